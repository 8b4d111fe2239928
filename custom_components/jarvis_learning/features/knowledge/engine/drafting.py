"""Makes tagged entries out of texts. It changes nothing, so it may run in any thread."""

from collections.abc import Iterable
from dataclasses import replace

from ....core.environment import Environment
from ....language import words_of
from .lessons import read_lesson
from .records import (
    MAX_TAG_LENGTH,
    Draft,
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
    Passage,
    Scope,
)
from .wording import fingerprint, subject_of

_READ_FOR_AREAS = 120


class Drafter:
    """Takes the house's names once, in the event loop."""

    def __init__(self, env: Environment) -> None:
        """Remember the names."""
        self._env = env
        self._vocabulary = env.house.vocabulary
        self._language = env.house.language

    def note(self, draft: Draft, text: str) -> Entry:
        """Return the entry for one short text."""
        return self.reworded(self._entry(draft, text), text)

    def reworded(self, entry: Entry, text: str) -> Entry:
        """Return an entry with another text. A lesson's document is read for its parts."""
        if entry.type is not EntryType.LESSON:
            entry = replace(entry, text=text, question=None, answer=None)
        elif parts := read_lesson(self._env.phrases, text):
            entry = replace(entry, text=parts[0], question=parts[1], markdown=text)
        else:
            entry = replace(entry, text=text, markdown=None)
        return replace(entry, fingerprint=fingerprint(entry.wording))

    def practice(self, draft: Draft, question: str, answer: str) -> Entry:
        """Return the entry for a turn that was liked. The same question again is a repeat."""
        entry = self._entry(draft, question)
        return replace(entry, question=question, answer=answer, fingerprint=fingerprint(question))

    def passages(
        self,
        draft: Draft,
        passages: Iterable[Passage],
        file_name: str | None = None,
        document_id: str | None = None,
    ) -> list[Entry]:
        """Return an entry for each passage. What a file's name says holds for all of them."""
        title = (file_name or "").rpartition(".")[0].replace("_", " ")
        draft = replace(
            draft,
            subject=draft.subject or subject_of(title, self._env.reader.words),
            topic=draft.topic or self._area_in(title),
        )
        entries = []
        for passage in passages:
            wording = "\n".join(filter(None, (passage.heading, passage.text)))
            entry = self._entry(draft, wording)
            entries.append(
                replace(
                    entry,
                    text=passage.text,
                    subject=entry.subject or _tag(title.casefold()),
                    heading=_tag(passage.heading),
                    page=passage.page,
                    file_name=_tag(file_name),
                    document_id=document_id,
                    fingerprint=fingerprint(wording),
                )
            )
        return entries

    def _entry(self, draft: Draft, about: str) -> Entry:
        personal = draft.is_personal
        # What an administrator gives the household is the household's, and outlives their `forget`.
        given = draft.trusted and not personal and draft.source is not EntrySource.FEEDBACK
        return Entry(
            id=self._env.new_id(),
            time=self._env.clock.now(),
            person=None if given else draft.person,
            type=draft.type,
            status=EntryStatus.APPROVED if personal or draft.trusted else EntryStatus.PENDING,
            scope=Scope.PERSON if personal else Scope.HOUSEHOLD,
            subject=_tag(draft.subject) or subject_of(about, self._env.reader.words),
            topic=_tag(draft.topic) or self._area_in(about),
            agent_id=draft.agent_id,
            source=draft.source,
        )

    def _area_in(self, text: str) -> str | None:
        if not (text := text[:_READ_FOR_AREAS]):
            return None
        language = self._env.reader.words.language_of(words_of(text)) or self._language
        areas = self._env.reader.read(text, language, self._vocabulary).areas
        return areas[0] if len(areas) == 1 else None


def _tag(text: str | None) -> str | None:
    return " ".join((text or "").split())[:MAX_TAG_LENGTH] or None
