"""What this feature is handed."""

from dataclasses import dataclass

from ..knowledge.engine import KnowledgeStore
from .engine import FeedbackTracker


@dataclass(frozen=True, slots=True)
class FeedbackParts:
    """The tracker, and the store that holds the lessons."""

    tracker: FeedbackTracker
    knowledge: KnowledgeStore
