"""What this feature is handed, and what it retrieves for a sentence."""

from dataclasses import dataclass

from ...core.facts import Delivery
from ...learning.prompt import PromptRequest
from ..errors.engine import ErrorTracker
from .engine import Audience, KnowledgeStore
from .library import Library

_RETRIEVED = 3
_SEARCHED = 6
_NEAR_THE_BEST = 0.6


@dataclass(frozen=True, slots=True)
class KnowledgeParts:
    """The store, its search index, and the errors that show where knowledge is missing."""

    store: KnowledgeStore
    library: Library
    errors: ErrorTracker

    async def async_retrieve(self, request: PromptRequest, given: Delivery, limit: int) -> Delivery:
        """Return the entries that fit the sentence and that the prompt does not have yet."""
        store = self.store
        if not (request.text and store.has_texts):
            return Delivery()
        audience = Audience(
            person=request.person, agent_id=request.agent_id, for_model=True, shipped=False
        )
        found, _ = await self.library.async_search(request.text, audience, _SEARCHED, live=True)
        best = [
            one.entry
            for one in found
            if one.relevant and one.score >= _NEAR_THE_BEST * found[0].score
        ]
        new = [entry for entry in best[:_RETRIEVED] if entry.id not in given.knowledge_ids]
        part = store.section.retrieved(new, request.language, limit)
        store.usage.looked_up(
            request.person, given.knowledge_ids + part.knowledge_ids, request.text
        )
        return part
