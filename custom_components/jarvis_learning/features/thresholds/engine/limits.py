"""The thresholds, and the bounds that nothing moves them past."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from types import MappingProxyType


class Threshold(StrEnum):
    """A number that governs notifications. A higher one always means more restraint."""

    INSIGHT_COOLDOWN = "insight_cooldown_hours"
    MIN_CONFIDENCE = "anticipation_min_confidence"
    BASE_COOLDOWN = "feedback_base_cooldown_seconds"
    ENERGY_ANOMALY = "energy_anomaly_percent"
    ASK = "anticipation_ask_threshold"
    SUGGEST = "anticipation_suggest_threshold"


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """How a threshold may move."""

    lowest: float
    default: float
    highest: float
    step: float
    automatic: bool = False
    """It may move without an administrator's approval."""

    def clamp(self, value: float) -> float:
        """Return the nearest value within the bounds, without a sum's rounding error."""
        value = round(min(max(self.lowest, value), self.highest), 4)
        return int(value) if value.is_integer() else value


LIMITS: Mapping[Threshold, Limits] = MappingProxyType(
    {
        Threshold.INSIGHT_COOLDOWN: Limits(lowest=2, default=4, highest=8, step=1, automatic=True),
        Threshold.MIN_CONFIDENCE: Limits(
            lowest=0.5, default=0.6, highest=0.8, step=0.05, automatic=True
        ),
        Threshold.BASE_COOLDOWN: Limits(
            lowest=120, default=300, highest=600, step=60, automatic=True
        ),
        Threshold.ENERGY_ANOMALY: Limits(lowest=15, default=30, highest=50, step=5),
        Threshold.ASK: Limits(lowest=0.5, default=0.6, highest=0.7, step=0.05),
        Threshold.SUGGEST: Limits(lowest=0.7, default=0.8, highest=0.9, step=0.05),
    }
)


def check_bounds(threshold: Threshold, *values: float) -> None:
    """Refuse a value past the threshold's bounds."""
    limits = LIMITS[threshold]
    if not all(limits.lowest <= value <= limits.highest for value in values):
        raise ValueError(f"{threshold} must be from {limits.lowest} to {limits.highest}")
