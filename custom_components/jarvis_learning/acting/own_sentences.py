"""Lets the house's own sentences go before ours."""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.helpers.intent import INTENT_GET_STATE

from .request import Request

_LEFT_TO_TOOLS = (INTENT_GET_STATE, "HassMediaSearchAndPlay")


async def async_run_triggers(request: Request) -> conversation.ConversationResult | None:
    """Run the sentence triggers, ours included, which a model that is asked directly would miss."""
    speech = await conversation.async_handle_sentence_triggers(
        request.hass, request.given, request.chat_log
    )
    if speech is None:
        return None
    result = request.answer(speech)
    result.continue_conversation = False
    return result


async def async_handle_locally(
    request: Request, agent_id: str
) -> conversation.ConversationResult | None:
    """Carry a command out as "Prefer handling commands locally" does in front of an agent."""
    state = request.hass.states.get(agent_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    has_tools = bool(features & conversation.ConversationEntityFeature.CONTROL)
    response = await conversation.async_handle_intents(
        request.hass,
        request.given,
        request.chat_log,
        intent_filter=lambda match: has_tools and match.intent.name in _LEFT_TO_TOOLS,
    )
    if response is None:
        return None
    return conversation.ConversationResult(response, request.chat_log.conversation_id)


async def async_is_custom_sentence(request: Request) -> bool:
    """Tell a sentence that has a meaning of its own in this house. Nothing is carried out."""
    matches: list[RecognizeResult] = []

    def hold_back(match: RecognizeResult) -> bool:
        matches.append(match)
        return True

    await conversation.async_handle_intents(
        request.hass, request.given, request.chat_log, intent_filter=hold_back
    )
    return any((match.intent_metadata or {}).get(METADATA_CUSTOM_SENTENCE) for match in matches)
