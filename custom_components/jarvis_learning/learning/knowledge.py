"""Knowledge."""

from .environment import Environment
from .outcomes import OutcomeTracker
from .prompt import PromptBuilder
from .rules import RuleBook


class KnowledgeStore:
    """Knowledge."""

    def __init__(
        self, env: Environment, outcomes: OutcomeTracker, rules: RuleBook, prompt: PromptBuilder
    ) -> None:
        """Create the tables."""
