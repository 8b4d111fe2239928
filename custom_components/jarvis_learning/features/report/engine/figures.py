"""A week's figures, drawn from the hourly tallies."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from ....core.clock import Period
from ....core.preference import PreferenceKind
from ....language import Category
from ....learning.outcomes import Reason, Verdict

ENOUGH_DATA = 5
"""The sample size from which a rate is worth comparing."""
ERROR_TYPES = ("timeout", "service_unavailable", "entity_not_found")

_PATTERN = 2


@dataclass(frozen=True, slots=True)
class Share:
    """How many of a sample went well. The rate is from 0 to 1, and None without a sample."""

    good: int = 0
    sample_size: int = 0
    rate: float | None = None


@dataclass(frozen=True, slots=True)
class Pattern:
    """Corrections of one kind that pile up in one period, for one action type."""

    kind: PreferenceKind
    period: Period
    action_type: str
    count: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Figures:
    """The figures of the household or of one person. They hold no name and nobody's words."""

    actions: int = 0
    outcomes: Mapping[str, int] = field(default_factory=dict)
    thanked: int = 0
    kept: int = 0
    undone: int = 0
    no_effect: int = 0
    sample_size: int = 0
    success_rate: float | None = None
    previous_actions: int = 0
    previous_sample_size: int = 0
    previous_success_rate: float | None = None
    corrections: int = 0
    correction_patterns: tuple[Pattern, ...] = ()
    new_rules: int = 0
    withdrawn_rules: int = 0
    quality: Mapping[Category, Share] = field(default_factory=dict)
    errors: int = 0
    errors_by_type: Mapping[str, int] = field(default_factory=dict)
    conversations: int = 0
    loops: int = 0
    escapes: int = 0
    feedback_up: int = 0
    feedback_down: int = 0
    open_fixes: int = 0
    knowledge_gaps: int = 0

    def __post_init__(self) -> None:
        """Refuse a rate that is none."""
        rates = (self.success_rate, self.previous_success_rate)
        if not all(rate is None or 0 <= rate <= 1 for rate in rates):
            raise ValueError("a success rate must be from 0 to 1")

    @property
    def change(self) -> int | None:
        """Percentage points gained on the week before, if both weeks have enough data."""
        now, before = self.success_rate, self.previous_success_rate
        enough = min(self.sample_size, self.previous_sample_size) >= ENOUGH_DATA
        if now is None or before is None or not enough:
            return None
        return percent(now) - percent(before)


def percent(rate: float) -> int:
    """Return a rate in whole percent, with halves rounded up as people do."""
    return int(round(rate * 100, 6) + 0.5)


def figures_of(week: Counter[str], before: Counter[str]) -> Figures:
    """Return the figures for the tallies of a week and of the week before."""
    success, earlier = _success(week), _success(before)
    errors = {error_type: week[f"error:{error_type}"] for error_type in ERROR_TYPES}
    return Figures(
        actions=_total(week, "outcome:"),
        outcomes={verdict.value: _total(week, f"outcome:{verdict}:") for verdict in Verdict},
        thanked=_outcomes(week, Reason.THANKED),
        kept=_outcomes(week, Reason.KEPT),
        undone=_outcomes(week, Reason.UNDONE),
        no_effect=_outcomes(week, Reason.NO_EFFECT),
        sample_size=success.sample_size,
        success_rate=success.rate,
        previous_actions=_total(before, "outcome:"),
        previous_sample_size=earlier.sample_size,
        previous_success_rate=earlier.rate,
        corrections=_total(week, "correction:"),
        correction_patterns=_patterns(week),
        new_rules=week["rule:new"],
        withdrawn_rules=week["rule:withdrawn"],
        quality={c: share for c in Category if (share := _quality(week, c)).sample_size},
        errors=sum(errors.values()),
        errors_by_type=errors,
        conversations=week["conversation"],
        loops=week["loop"],
        escapes=week["escape"],
        feedback_up=week["feedback:up"],
        feedback_down=week["feedback:down"],
    )


def _total(counts: Counter[str], prefix: str) -> int:
    return sum(count for key, count in counts.items() if key.startswith(prefix))


def _outcomes(counts: Counter[str], reason: Reason) -> int:
    return counts[f"outcome:{reason.verdict}:{reason}"]


def _share(good: int, sample_size: int) -> Share:
    return Share(good, sample_size, round(good / sample_size, 4) if sample_size else None)


def _success(counts: Counter[str]) -> Share:
    telling = _total(counts, "outcome:") - _total(counts, f"outcome:{Verdict.NEUTRAL}:")
    return _share(_total(counts, f"outcome:{Verdict.POSITIVE}:"), telling)


def _quality(counts: Counter[str], category: Category) -> Share:
    prefix = f"quality:{category}:"
    return _share(counts[f"{prefix}success"], _total(counts, prefix) - counts[f"{prefix}neutral"])


def _patterns(counts: Counter[str]) -> tuple[Pattern, ...]:
    found = [
        Pattern(kind, period, key.removeprefix(prefix), count)
        for kind in PreferenceKind
        for period in Period
        for key, count in sorted(counts.items())
        if count >= _PATTERN and key.startswith(prefix := f"correction:{kind}:{period}:")
    ]
    return tuple(sorted(found, key=lambda pattern: -pattern.count)[:3])
