"""Notification feedback."""

from .environment import Environment
from .thresholds import Thresholds


class NotificationTracker:
    """Notification feedback."""

    def __init__(self, env: Environment, thresholds: Thresholds) -> None:
        """Create the tables."""
