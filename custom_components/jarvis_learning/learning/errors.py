"""Error patterns."""

from .environment import Environment
from .outcomes import OutcomeTracker
from .prompt import PromptBuilder


class ErrorTracker:
    """Error patterns."""

    def __init__(self, env: Environment, outcomes: OutcomeTracker, prompt: PromptBuilder) -> None:
        """Create the tables."""
