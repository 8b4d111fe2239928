"""Lets the house's own sentences go before ours."""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import HomeAssistant
from homeassistant.helpers.intent import INTENT_GET_STATE

from ..observe import core_names
from ..observe.recognition import async_load_grammars, recognition_of
from .request import Request

_LEFT_TO_TOOLS = (INTENT_GET_STATE, "HassMediaSearchAndPlay")


async def async_run_triggers(request: Request) -> conversation.ConversationResult | None:
    """Run the sentence triggers, ours included, which a model that is asked directly would miss."""
    speech = await core_names.async_run_triggers(request.hass, request.given, request.chat_log)
    if speech is None:
        return None
    result = request.answer(speech)
    result.continue_conversation = False
    return result


async def async_handle_locally(
    request: Request, agent_id: str
) -> conversation.ConversationResult | None:
    """Carry a command out as "Prefer handling commands locally" does in front of an agent."""
    return await async_answer_locally(request.hass, request.given, request.chat_log, agent_id)


async def async_answer_locally(
    hass: HomeAssistant,
    given: conversation.ConversationInput,
    chat_log: conversation.ChatLog,
    agent_id: str,
) -> conversation.ConversationResult | None:
    """Do the same with nothing of ours loaded."""
    state = hass.states.get(agent_id)
    features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
    has_tools = bool(features & conversation.ConversationEntityFeature.CONTROL)
    response = await core_names.async_run_intent(
        hass, given, chat_log, lambda match: has_tools and match.intent.name in _LEFT_TO_TOOLS
    )
    if response is None:
        return None
    return conversation.ConversationResult(response, chat_log.conversation_id)


async def async_is_custom_sentence(request: Request) -> bool:
    """Tell a sentence that has a meaning of its own in this house. Nothing is carried out."""
    return any(map(core_names.is_custom_sentence, await async_matches(request)))


async def async_matches(request: Request) -> list[RecognizeResult]:
    """Return what matches a sentence word for word. Nothing is carried out."""
    if request.matches is not None:
        return request.matches
    matches: list[RecognizeResult] = []

    def hold_back(match: RecognizeResult) -> bool:
        matches.append(match)
        return True

    await core_names.async_run_intent(request.hass, request.given, request.chat_log, hold_back)
    request.matches = matches
    return matches


async def async_recognise(request: Request) -> bool:
    """Let the built-in agent's grammar read the sentence, and tell whether it could."""
    matches, language = await async_matches(request), request.language
    await async_load_grammars(request.hass, [language])
    names, here = request.runtime.house.names, request.speaker.spoken_in
    if found := recognition_of(names, matches, request.given.text, language, here):
        request.recognise(found)
    return found is not None
