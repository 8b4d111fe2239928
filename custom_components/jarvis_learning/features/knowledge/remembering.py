"""Stores what someone asks to have remembered, by our own sentences or through a tool."""

from functools import partial

from homeassistant.components.conversation import ConversationInput

from ...language import words_of
from ...observe.core_names import register_trigger
from ...runtime import Runtime
from .engine import Draft, EntrySource, EntryStatus, EntryType, Scope, StoreFull
from .parts import KnowledgeParts

LONGEST_NOTE = 500
_PHRASES = {
    EntryStatus.APPROVED: "remembered",
    EntryStatus.PENDING: "proposed",
    EntryStatus.DISABLED: "switched_off",
}


def async_setup(runtime: Runtime, parts: KnowledgeParts) -> None:
    """Register "remember that ..." in every language."""
    for language, lexicon in runtime.env.reader.words.lexicons.items():
        respond = partial(_async_respond, runtime, parts, language)
        runtime.config_entry.async_on_unload(
            register_trigger(runtime.hass, lexicon.remember, respond)
        )


def remember(
    runtime: Runtime,
    parts: KnowledgeParts,
    person: str | None,
    text: str,
    scope: Scope = Scope.PERSON,
) -> str:
    """Store a note, and return the key of the phrase that says what became of it.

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
        entry = parts.store.drafter().note(draft, text.encode(errors="replace").decode())
        try:
            parts.store.check_room([entry], trusted=False)
        except StoreFull:
            return "not_stored"
        return _PHRASES[parts.store.add(entry).status]


async def _async_respond(
    runtime: Runtime,
    parts: KnowledgeParts,
    language: str,
    user_input: ConversationInput,
    _result: object,
) -> str:
    user_id = user_input.context.user_id
    speaker = runtime.speaker(user_id, user_input.device_id, user_input.satellite_id)
    note = runtime.env.reader.words.note_in(user_input.text, language)
    result = remember(runtime, parts, speaker.person, note)
    return runtime.env.phrases.say(f"knowledge.{result}", language)
