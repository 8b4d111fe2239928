"""Counts and rolling scores by action type, area, period and person."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
import heapq

from ...core.clock import Period
from ...core.environment import Environment
from ...core.record import Record
from ...core.table import Role, Table
from .records import POINTS, Outcome, Reason, Verdict

SCORED_RESULTS = 20
_DECAY = 0.9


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


def rolling_score(points: Iterable[tuple[str, float]]) -> float | None:
    """Return the mean of the latest points, each weighing a tenth less than the one after it."""
    latest = heapq.nlargest(SCORED_RESULTS, points)
    weights = [_DECAY**age for age in range(len(latest))]
    total = sum(weight * value for weight, (_, value) in zip(weights, latest, strict=True))
    return round(total / sum(weights), 4) if latest else None


def summarise(cells: Iterable[OutcomeCounts]) -> OutcomeSummary:
    """Add up cells."""
    reasons: Counter[Reason] = Counter()
    points: list[tuple[str, float]] = []
    for cell in cells:
        reasons.update(cell.reasons)
        points.extend(cell.recent.items())
    return OutcomeSummary(reasons, rolling_score(points))


class OutcomeStatistics:
    """Follows the results. A revised or forgotten one is taken back; an evicted one stays."""

    def __init__(self, env: Environment, results: Table[Outcome]) -> None:
        """Create the table."""
        self.table = env.ledger.table("outcome_counts", OutcomeCounts, role=Role.SUMMARY)
        self._totals: dict[str | None, Counter[Reason]] = {}
        results.changed.connect(self._recount)
        env.ledger.restored.connect(self._add_up)
        env.tallies.follow(results, lambda o: [f"outcome:{o.outcome}:{o.reason}"])

    def totals(self, person: str | None = None) -> OutcomeSummary:
        """Return the counts of a person, or of everyone, without a score. This is quick."""
        if person is not None:
            return OutcomeSummary(Counter(self._totals.get(person)))
        return OutcomeSummary(sum(self._totals.values(), Counter()))

    def summary(self, **wanted: str | None) -> OutcomeSummary:
        """Return the figures for a `person`, `area`, `period` or `action_type`; None is any."""
        filters = [(name, value) for name, value in wanted.items() if value is not None]
        return summarise(
            cell for cell in self.table if all(getattr(cell, k) == v for k, v in filters)
        )

    def _recount(self, old: Outcome | None, new: Outcome | None) -> None:
        if old and new and old.reason is new.reason:
            return
        if old:
            self._count(old, -1)
        if new:
            self._count(new, 1)

    def _count(self, outcome: Outcome, step: int) -> None:
        parts = (outcome.action_type, outcome.area, outcome.period, outcome.person)
        cell_id = "|".join(part or "" for part in parts)
        cell = self.table.get(cell_id)
        reasons = dict(cell.reasons) if cell else {}
        recent = dict(cell.recent) if cell else {}
        if (count := reasons.pop(outcome.reason, 0) + step) < 0:
            return
        if count:
            reasons[outcome.reason] = count
        self._totals.setdefault(outcome.person, Counter())[outcome.reason] += step
        recent.pop(outcome.id, None)
        if step > 0 and outcome.outcome in POINTS:
            recent[outcome.id] = POINTS[outcome.outcome]
            if len(recent) > SCORED_RESULTS:
                del recent[min(recent)]
        if not reasons:
            self.table.discard(cell_id)
            return
        self.table.store(
            OutcomeCounts(
                id=cell_id,
                time=max(outcome.time, cell.time if cell else 0),
                person=outcome.person,
                action_type=outcome.action_type,
                area=outcome.area,
                period=outcome.period,
                reasons=reasons,
                recent=recent,
            )
        )

    def _add_up(self) -> None:
        self._totals = {}
        for cell in self.table:
            self._totals.setdefault(cell.person, Counter()).update(cell.reasons)
