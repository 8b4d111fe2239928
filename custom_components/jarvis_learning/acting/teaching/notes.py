"""Stores what someone asks to have remembered, and says what became of it."""

from homeassistant.components import conversation

from ...features.knowledge.engine import (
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
from ...language import fold, words_of
from ...language.folders import base_language
from ...runtime import Runtime
from ..moves import Job
from ..parts import ActingParts
from ..request import Request
from .explaining import has_model
from .parts import Lesson
from .replaced_notes import say_replaced
from .turn import say

LONGEST_NOTE = 500
_PHRASES = {
    EntryStatus.APPROVED: "remembered",
    EntryStatus.PENDING: "proposed",
    EntryStatus.DISABLED: "switched_off",
}


def may_be_a_note(parts: ActingParts, text: str, language: str) -> bool:
    """Tell "remember that we have guests" from "remember that we have to go", as no trigger can."""
    lexicon = parts.runtime.env.reader.words.lexicons.get(base_language(language))
    if lexicon is None or text.rstrip().endswith("?"):
        return False
    key = fold(text)
    return lexicon.matches("noting", key) and not lexicon.matches("duty", key)


def plan_note(request: Request) -> Job | None:
    """Return the move that stores a note."""
    if request.understanding.echo or not may_be_a_note(
        request.parts, request.given.text, request.language
    ):
        return None

    async def async_run() -> conversation.ConversationResult:
        request.agent_work.about_learning = True
        return request.answer(take_note(request))

    return Job(async_run=async_run, would_say=say(request, "noted"))


def take_note(request: Request) -> str:
    """Store the note in a sentence, and return the reply."""
    runtime, teaching = request.runtime, request.parts.teaching
    language = base_language(request.language)
    note = runtime.env.reader.words.note_in(request.given.text, language)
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
    is_repeat = stored.result is not Result.ADDED
    lesson = Lesson(note_id=stored.entry.id, is_repeat=is_repeat, awaits_approval=waits)
    teaching.lessons.note(request.speaker, lesson)
    return f"{speech} {say_replaced(request, stored.replaced)}".strip()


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
