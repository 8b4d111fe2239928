"""Knowledge in a conversation: our sentences, the tools, and retrieval for a request."""

from homeassistant.helpers import llm

from ...coordinator import LearningCoordinator
from ...core.facts import Delivery
from ...learning.prompt import PromptRequest
from . import remembering
from .engine import Audience
from .tools import FeedbackTool, RememberTool, SearchTool

_RETRIEVED = 3
_SEARCHED = 6
_NEAR_THE_BEST = 0.6


def async_setup(coordinator: LearningCoordinator) -> None:
    """Register our sentences."""
    remembering.async_setup(coordinator)


def tools(coordinator: LearningCoordinator) -> list[llm.Tool]:
    """Return the tools for LLM agents."""
    rating = [FeedbackTool(coordinator)] if coordinator.settings.feedback.enabled else []
    return [SearchTool(coordinator), RememberTool(coordinator), *rating]


async def async_retrieve(
    coordinator: LearningCoordinator, request: PromptRequest, given: Delivery, limit: int
) -> Delivery:
    """Return the entries that fit the request's sentence and that the prompt does not have yet."""
    store = coordinator.learner.knowledge
    if not (request.text and store.has_texts):
        return Delivery()
    audience = Audience(
        person=request.person, agent_id=request.agent_id, for_model=True, shipped=False
    )
    found, _ = await coordinator.library.async_search(request.text, audience, _SEARCHED, live=True)
    best = [
        one.entry for one in found if one.relevant and one.score >= _NEAR_THE_BEST * found[0].score
    ]
    new = [entry for entry in best[:_RETRIEVED] if entry.id not in given.knowledge_ids]
    part = store.section.retrieved(new, request.language, limit)
    store.usage.looked_up(request.person, given.knowledge_ids + part.knowledge_ids, request.text)
    return part
