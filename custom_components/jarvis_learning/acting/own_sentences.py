"""Lets the house's own sentences go before ours."""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.conversation.const import METADATA_CUSTOM_SENTENCE

from .request import Request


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
