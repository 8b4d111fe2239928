"""Loops."""

from .environment import Environment


class LoopTracker:
    """Loops."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
