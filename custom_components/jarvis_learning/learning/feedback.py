"""Feedback."""

from .environment import Environment
from .knowledge import KnowledgeStore
from .prompt import PromptBuilder
from .quality import QualityTracker


class FeedbackTracker:
    """Feedback."""

    def __init__(
        self,
        env: Environment,
        quality: QualityTracker,
        knowledge: KnowledgeStore,
        prompt: PromptBuilder,
    ) -> None:
        """Create the tables."""
