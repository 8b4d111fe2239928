"""The fix-it inbox."""

from .environment import Environment
from .outcomes import OutcomeTracker


class FixInbox:
    """The fix-it inbox."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker) -> None:
        """Create the tables."""
