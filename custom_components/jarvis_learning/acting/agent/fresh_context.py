"""Gives a model the corrections and knowledge that fit one sentence."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.const import CONF_LLM_HASS_API
from homeassistant.helpers import chat_session
from homeassistant.helpers.llm import LLM_API_ASSIST

from ...core.facts import MAX_TEXT_LENGTH, Delivery
from ...learning.prompt import TOTAL_LENGTH, PromptRequest, joined
from ..request import Request
from ..safety import optional


async def async_fresh_context(request: Request, agent_id: str, agent: object) -> Delivery:
    """Return what the agent's Assist prompt lacks; everything, if it has no such prompt."""
    prompt, speaker = request.parts.prompt, request.speaker
    standing = PromptRequest(
        person=speaker.person,
        spoken_in=speaker.spoken_in,
        period=request.env.period(),
        language=request.language,
        agent_id=agent_id,
    )
    asked = replace(standing, text=request.given.text[:MAX_TEXT_LENGTH])
    if uses_assist(agent):
        given = prompt.build(standing)
        fresh = prompt.corrections_for(asked, given, _room_after(given))
    else:
        given, fresh = Delivery(), prompt.build(asked)
    known, passages = joined(given, fresh), None
    with optional("search the knowledge"):
        room = _room_after(known)
        passages = await request.parts.async_retrieve(asked, known, room)
    return joined(fresh, passages)


class ExtraPrompts:
    """Keeps a caller's own extra prompt apart from ours, which holds for one sentence only."""

    def __init__(self) -> None:
        """Start with no conversation."""
        self._theirs: dict[str, str | None] = {}

    def with_ours(self, request: Request, ours: str) -> str | None:
        """Return the `extra_system_prompt` for this turn."""
        chat_log, given = request.chat_log, request.given.extra_system_prompt
        key = chat_log.conversation_id
        if key not in self._theirs:
            if not ours or (session := chat_session.current_session.get()) is None:
                return given
            self._theirs[key] = chat_log.extra_system_prompt
            session.async_on_cleanup(lambda: self._forget(key))
        theirs = self._theirs[key] = given or self._theirs[key]
        if prompt := "\n".join(filter(None, (theirs, ours))):
            return prompt
        # An empty prompt keeps the last one, unless that is gone. It does force a rebuild.
        had_ours, chat_log.extra_system_prompt = chat_log.extra_system_prompt, None
        return "" if had_ours else None

    def _forget(self, conversation_id: str) -> None:
        del self._theirs[conversation_id]


def _room_after(given: Delivery) -> int:
    return max(TOTAL_LENGTH - len(given.text) - 1, 0)


def uses_assist(agent: object) -> bool:
    """Tell an agent that gets our prompt through the Assist API."""
    chosen = getattr(getattr(agent, "subentry", None), "data", {}).get(CONF_LLM_HASS_API)
    if chosen:
        return LLM_API_ASSIST in ([chosen] if isinstance(chosen, str) else chosen)
    features = getattr(agent, "supported_features", None) or 0
    return bool(features & conversation.ConversationEntityFeature.CONTROL)
