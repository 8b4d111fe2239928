"""Response quality."""

from .environment import Environment
from .outcomes import OutcomeTracker


class QualityTracker:
    """Response quality."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker) -> None:
        """Create the tables."""
