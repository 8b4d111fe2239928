"""Stores what someone asks to have remembered, by our own sentences or through a tool."""

from dataclasses import replace
from functools import partial

from homeassistant.components.conversation import ConversationInput

from ...acting.parts import ActingParts
from ...acting.request import Request, speech_of
from ...acting.teaching.explaining import has_model
from ...acting.teaching.parts import Lesson
from ...acting.teaching.planner import plan_teaching
from ...acting.teaching.turn import say
from ...language import words_of
from ...language.escaping import inert
from ...observe.core_names import register_trigger
from ...observe.triggers import chat_log_of
from ...runtime import Runtime
from .engine import (
    Draft,
    EntrySource,
    EntryStatus,
    EntryType,
    Kept,
    KnowledgeStore,
    Result,
    Scope,
    StoreFull,
)

LONGEST_NOTE = 500
_PHRASES = {
    EntryStatus.APPROVED: "remembered",
    EntryStatus.PENDING: "proposed",
    EntryStatus.DISABLED: "switched_off",
}


def async_setup(runtime: Runtime, parts: ActingParts) -> None:
    """Register "remember that ..." in every language."""
    entry = runtime.config_entry

    def register(language: str) -> None:
        sentences = runtime.env.reader.words.lexicons[language].remember
        respond = partial(_async_respond, parts, language)
        entry.async_on_unload(register_trigger(runtime.hass, sentences, respond))

    entry.async_on_unload(runtime.house.languages.for_each(register))


def result_of(stored: Kept | str) -> str:
    """Return the key of the phrase that says what became of a note."""
    if isinstance(stored, str):
        return stored
    in_force = stored.entry.status is EntryStatus.APPROVED
    return (
        "repeat" if in_force and stored.result is Result.REPEAT else _PHRASES[stored.entry.status]
    )


def remember(
    runtime: Runtime, store: KnowledgeStore, person: str | None, text: str, scope: Scope
) -> Kept | str:
    """Return the note, or the key of the phrase that says why there is none.

    Nothing said in a conversation is shared unapproved, not even by an administrator.
    """
    if not runtime.env.may_record(person):
        return "not_recording"
    if len(text) > LONGEST_NOTE or not (words := words_of(text)):
        return "not_stored"
    personal = not runtime.env.reader.words.listed("preferring").isdisjoint(words)
    kind = EntryType.PREFERENCE if personal else EntryType.EXAMPLE
    draft = Draft(type=kind, source=EntrySource.CONVERSATION, scope=scope, person=person)
    with runtime.changing():
        entry = store.drafter().note(draft, text.encode(errors="replace").decode())
        try:
            store.check_room([entry], trusted=False)
        except StoreFull:
            return "not_stored"
        return store.keep(entry)


async def _async_respond(
    parts: ActingParts, language: str, given: ConversationInput, _match: object
) -> str:
    """Make a rule or a name of the sentence if it states one, and else a note."""
    runtime, teaching = parts.runtime, parts.teaching
    await runtime.observer.async_settle()
    chat_log = chat_log_of(runtime.hass, given.conversation_id or "", given.text)
    request = Request(parts, replace(given, language=language), chat_log, in_place=True)
    is_persons = request.turn is None or runtime.observer.is_persons(request.turn)
    if is_persons and (job := plan_teaching(request)):
        request.begin()
        return speech_of(await job.async_run())
    note = runtime.env.reader.words.note_in(given.text, language)
    stored = remember(runtime, teaching.notes, request.speaker.person, note, Scope.PERSON)
    result, phrase = result_of(stored), runtime.env.phrases.say
    # Commands that are handled locally never meet a note.
    if result == "remembered" and (not has_model(request) or request.reading.domains):
        speech = say(request, "noted")
    else:
        speech = phrase("notes.repeat" if result == "repeat" else f"knowledge.{result}", language)
    if isinstance(stored, str):
        return speech
    waits = stored.entry.status is EntryStatus.PENDING and not stored.entry.repeats
    teaching.lessons.note(request.speaker, Lesson(note_id=stored.entry.id, awaits_approval=waits))
    replaced = "; ".join(inert(old.text, LONGEST_NOTE).rstrip(".") for old in stored.replaced)
    return f"{speech} {phrase('notes.replaces', language, text=replaced)}" if replaced else speech
