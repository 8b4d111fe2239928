"""Counts and rolling scores by action type, area, period and person."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...core.clock import Period
from ...core.counters import Counters, rolling_score
from ...core.environment import Environment
from ...core.record import Record
from ...core.table import Role, Table
from .records import POINTS, Outcome, Reason, Verdict


@dataclass(frozen=True, slots=True, kw_only=True)
class OutcomeCounts(Record):
    """All outcomes so far of one person, action type, area and period."""

    action_type: str
    area: str | None
    period: Period
    reasons: Mapping[Reason, int]
    recent: Mapping[str, float]
    """The points of the latest outcomes that count, by their ids, which sort by time."""


@dataclass(frozen=True, slots=True)
class OutcomeSummary:
    """The figures for a set of outcomes."""

    reasons: Counter[Reason]
    score: float | None = None

    @property
    def outcomes(self) -> dict[str, int]:
        """The count of each verdict."""
        counts = dict.fromkeys(map(str, Verdict), 0)
        for reason, count in self.reasons.items():
            counts[reason.verdict] += count
        return counts

    @property
    def sample_size(self) -> int:
        """The number of outcomes that say something."""
        return self.reasons.total() - self.outcomes[Verdict.NEUTRAL]

    @property
    def success_rate(self) -> float | None:
        """The positive share, from 0 to 1."""
        size = self.sample_size
        return self.outcomes[Verdict.POSITIVE] / size if size else None


def summarise(cells: Sequence[OutcomeCounts]) -> OutcomeSummary:
    """Add up cells."""
    reasons: Counter[Reason] = Counter()
    for cell in cells:
        reasons.update(cell.reasons)
    return OutcomeSummary(reasons, rolling_score(cells))


class OutcomeStatistics:
    """Counts the results by reason."""

    def __init__(self, env: Environment, results: Table[Outcome]) -> None:
        """Create the table."""
        self.table = env.ledger.table("outcome_counts", OutcomeCounts, role=Role.SUMMARY)
        by = ("action_type", "area", "period")
        self._counts = Counters(
            env.ledger, self.table, "reasons", by, lambda o: POINTS.get(o.outcome)
        )
        self._counts.follow(results, lambda o: [o.reason])
        env.counters.append(self._counts)
        env.tallies.follow(results, lambda o: [f"outcome:{o.outcome}:{o.reason}"])

    def totals(self, person: str | None = None) -> OutcomeSummary:
        """Return the counts of a person, or of everyone, without a score. This is quick."""
        return OutcomeSummary(self._counts.totals(person))

    def summary(self, **wanted: str | None) -> OutcomeSummary:
        """Return the figures for a `person`, `area`, `period` or `action_type`; None is any."""
        return summarise(self._counts.cells(**wanted))
