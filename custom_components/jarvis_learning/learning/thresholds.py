"""Adaptive thresholds."""

from .environment import Environment


class Thresholds:
    """Adaptive thresholds."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
