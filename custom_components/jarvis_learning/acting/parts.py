"""What acting is handed."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from ..core.facts import Delivery
from ..features.errors.engine import ErrorTracker
from ..features.fixes.engine import FixInbox
from ..features.loops.engine import LoopTracker
from ..learning.dialogue import Dialogue
from ..learning.phrases import PhraseFinder, PhraseLearning
from ..learning.prompt import PromptBuilder, PromptRequest
from ..learning.rules import RuleBook
from ..runtime import Runtime
from .teaching.parts import TeachingParts


@dataclass(frozen=True, slots=True)
class ActingParts:
    """What was said and learned. The last four serve the Jarvis agent alone."""

    runtime: Runtime
    dialogue: Dialogue
    rules: RuleBook
    teaching: TeachingParts
    phrases: PhraseFinder
    phrase_learning: PhraseLearning
    fixes: FixInbox
    async_matches_loosely: Callable[[str, str], Awaitable[bool]]
    prompt: PromptBuilder
    loops: LoopTracker
    errors: ErrorTracker
    async_retrieve: Callable[[PromptRequest, Delivery, int], Awaitable[Delivery | None]]
