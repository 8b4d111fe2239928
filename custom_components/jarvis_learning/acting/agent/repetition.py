"""Decides whether an answer is to give way to an escape."""

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ..request import Request, speech_of
from .escapes import RecentReplies, escapes, offered_in

_MISHEARD = (
    None,
    IntentResponseErrorCode.NO_INTENT_MATCH,
    IntentResponseErrorCode.NO_VALID_TARGETS,
)


def without_repetition(
    request: Request, recent: RecentReplies, result: conversation.ConversationResult
) -> conversation.ConversationResult:
    """Return the answer, or an escape if it would complete a loop or repeat a fallback text."""
    speech, error = speech_of(result), result.response.error_code
    if error is None and (request.has_acted or _has_tool_result(request)):
        return result
    # A reason stays true however often it is given, and an escape in English is no help.
    if request.agent_work.declined or not request.has_phrases:
        return result
    gives_up = error is not None or request.read_reply(speech).is_fallback
    if not gives_up and _may_be_said_again(request, speech):
        return result
    loops, conversation_id = request.parts.loops, request.chat_log.conversation_id
    in_a_loop = loops.would_loop(conversation_id, speech, request.language, failed=gives_up)
    if not (in_a_loop or (gives_up and recent.is_repeat(request, speech))):
        if gives_up:
            recent.note(request, speech)
        return result
    if error in _MISHEARD:
        wordings = escapes(request, recent.escapes(request))
    else:  # Other words would not mend a broken agent or device.
        wordings = [speech, *request.variants("still_broken", reason=speech)]
    reply = recent.take(request, wordings, escape=True)
    request.agent_work.escaped = in_a_loop is not None and reply != speech
    request.agent_work.offered = request.agent_work.offered or offered_in(request, reply)
    return request.answer(reply, error)


def _has_tool_result(request: Request) -> bool:
    return any(
        isinstance(content, conversation.ToolResultContent) and not content.result.error
        for content in request.chat_log.content[request.start :]
    )


def _may_be_said_again(request: Request, speech: str) -> bool:
    """Allow "yes" to two different questions, and an answer that was asked for again."""
    if len(speech.split()) <= 1 and not request.understanding.rephrase:
        return True
    return request.reading.asks_again and not request.reading.domains
