"""What this feature is handed."""

from dataclasses import dataclass

from ..notifications.engine import NotificationTracker, gather_evidence
from .engine import Analysis, Thresholds


@dataclass(frozen=True, slots=True)
class ThresholdParts:
    """The thresholds, and the notifications whose reactions move them."""

    thresholds: Thresholds
    notifications: NotificationTracker

    def analyze(self) -> Analysis:
        """Let the thresholds follow the reactions to notifications."""
        return self.thresholds.analyze(gather_evidence(self.notifications, self.thresholds))
