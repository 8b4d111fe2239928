"""Registers the "remember that ..." sentences that are ours whoever is asked."""

from dataclasses import replace
from functools import partial

from homeassistant.components.conversation import ConversationInput

from ...acting.parts import ActingParts
from ...acting.request import Request, speech_of
from ...acting.teaching.notes import take_note
from ...acting.teaching.planner import plan_teaching
from ...observe.triggers import chat_log_of, register_standing
from ...runtime import Runtime


def async_setup(runtime: Runtime, parts: ActingParts) -> None:
    """Register "remember that ..." in every language."""
    entry = runtime.config_entry

    def register(language: str) -> None:
        sentences = runtime.env.reader.words.lexicons[language].remember
        respond = partial(_async_respond, parts, language)
        entry.async_on_unload(register_standing(runtime.hass, sentences, respond))

    entry.async_on_unload(runtime.house.languages.for_each(register))


async def _async_respond(
    parts: ActingParts, language: str, given: ConversationInput, _match: object
) -> str:
    """Make a rule or a name of the sentence if it states one, and else a note."""
    runtime = parts.runtime
    await runtime.observer.async_settle()
    chat_log = chat_log_of(runtime.hass, given.conversation_id or "", given.text)
    request = Request(parts, replace(given, language=language), chat_log, in_place=True)
    is_persons = request.turn is None or runtime.observer.is_persons(request.turn)
    if is_persons and (job := plan_teaching(request)):
        request.begin()
        return speech_of(await job.async_run())
    return take_note(request)
