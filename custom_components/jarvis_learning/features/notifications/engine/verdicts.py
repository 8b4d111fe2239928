"""Decides whether a notification may go out now."""

from dataclasses import dataclass
from enum import StrEnum
import math

from ....core.record import HOUR, Timestamp
from ...thresholds.engine import Threshold, Thresholds
from .records import Kind, Mode, NotificationScore
from .scoring import QUIET_SECONDS, is_quiet, score_of, stretch


class Ground(StrEnum):
    """Why a notification is allowed or held back."""

    ALLOWED = "allowed"
    CRITICAL = "critical"
    TRIAL = "trial"
    """A quiet event type gets another chance."""
    COOLDOWN = "cooldown"
    QUIET = "quiet"
    LOW_CONFIDENCE = "low_confidence"
    SMALL_DEVIATION = "small_deviation"


@dataclass(frozen=True, slots=True, kw_only=True)
class NotificationRequest:
    """What an automation would like to announce."""

    event_type: str
    person: str | None = None
    kind: Kind = Kind.NOTICE
    confidence: float | None = None
    deviation_percent: float | None = None
    recipient: str | None = None


@dataclass(frozen=True, slots=True)
class Decision:
    """The answer to a request."""

    reason: Ground
    retry_after: int = 0
    """Seconds until waiting has helped. 0 if it is allowed, or if waiting does not help."""
    mode: Mode | None = None
    notification_id: str | None = None

    @property
    def allowed(self) -> bool:
        """Whether the notification may go out."""
        return self.reason in (Ground.ALLOWED, Ground.CRITICAL, Ground.TRIAL)


def decide(
    request: NotificationRequest, past: NotificationScore, thresholds: Thresholds, now: Timestamp
) -> Decision:
    """Weigh a request against the thresholds and against how its event type has fared."""
    if request.kind is Kind.CRITICAL:
        return Decision(Ground.CRITICAL)
    if shortfall := _shortfall(request, thresholds):
        return Decision(shortfall)
    if quiet := is_quiet(past.recent):
        if wait := _remaining(past.time, QUIET_SECONDS, now):
            return Decision(Ground.QUIET, wait)
    elif past.sent is not None:
        cooldown = _cooldown(request.kind, thresholds) * stretch(score_of(past.recent))
        if wait := _remaining(past.sent, cooldown, now):
            return Decision(Ground.COOLDOWN, wait)
    return Decision(Ground.TRIAL if quiet else Ground.ALLOWED, mode=_mode(request, thresholds))


def _remaining(start: Timestamp, length: float, now: Timestamp) -> int:
    if start - now > length:
        return 0  # The clock was wrong then, which must not silence anything for good.
    return max(math.ceil(round(start + length - now, 3)), 0)


def _shortfall(request: NotificationRequest, thresholds: Thresholds) -> Ground | None:
    if request.kind is Kind.ANTICIPATION and request.confidence is not None:
        enough = request.confidence >= thresholds.value(Threshold.MIN_CONFIDENCE)
        return None if enough else Ground.LOW_CONFIDENCE
    if request.kind is Kind.ENERGY and request.deviation_percent is not None:
        enough = abs(request.deviation_percent) >= thresholds.value(Threshold.ENERGY_ANOMALY)
        return None if enough else Ground.SMALL_DEVIATION
    return None


def _cooldown(kind: Kind, thresholds: Thresholds) -> float:
    if kind is Kind.INSIGHT:
        return thresholds.value(Threshold.INSIGHT_COOLDOWN) * HOUR
    return thresholds.value(Threshold.BASE_COOLDOWN)


def _mode(request: NotificationRequest, thresholds: Thresholds) -> Mode | None:
    if request.kind is not Kind.ANTICIPATION or request.confidence is None:
        return None
    if request.confidence >= thresholds.value(Threshold.SUGGEST):
        return Mode.SUGGEST
    return Mode.ASK if request.confidence >= thresholds.value(Threshold.ASK) else None
