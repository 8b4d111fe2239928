"""Makes tagged entries out of texts. It changes nothing, so it may run in any thread."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ....core.environment import Environment
from ....language import words_of
from .lessons import read_lesson
from .records import (
    MAX_TAG_LENGTH,
    TAGS,
    Draft,
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
    Passage,
    Scope,
    digest,
)
from .wording import subject_of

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
        return self._worded(self._entry(draft, text), text)

    def reworded(self, entry: Entry, text: str) -> Entry:
        """Return an entry with another text. The tags that came from the old one follow."""
        new = replace(self._worded(entry, text), stale=False, confirmed=self._env.clock.now())
        if entry.document_id:  # Its tags are those of the whole document.
            return replace(new, fingerprint=entry.fingerprint or digest(entry.text))
        pinned = self._pinned(entry)
        found = {name: tag for name, tag in self._tags_in(new).items() if name not in pinned}
        return _tagged(new, found, pinned)

    def retagged(self, entry: Entry, tags: Mapping[str, str | None]) -> Entry:
        """Return an entry with tags that a person chose. An empty one means none."""
        return _tagged(entry, tags, tuple(sorted({*self._pinned(entry), *tags}))) if tags else entry

    def practice(self, draft: Draft, question: str, answer: str) -> Entry:
        """Return the entry for a turn that was liked."""
        return replace(self._entry(draft, question), question=question, answer=answer)

    def lesson(self, draft: Draft, question: str | None, text: str, document: str | None) -> Entry:
        """Return the entry for the right answer to a question."""
        entry = self._entry(draft, "\n".join(filter(None, (question, text))))
        return replace(entry, question=question, text=text, markdown=document)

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
            pinned=tuple(name for name in TAGS if getattr(draft, name)),
        )

    def _worded(self, entry: Entry, text: str) -> Entry:
        """Put a text in. A lesson's document is read for its parts."""
        if entry.type is not EntryType.LESSON:
            return replace(entry, text=text, question=None, answer=None)
        if parts := read_lesson(self._env.phrases, text):
            return replace(entry, text=parts[0], question=parts[1], markdown=text)
        return replace(entry, text=text, markdown=None)

    def _tags_in(self, entry: Entry) -> dict[str, str | None]:
        words, about = self._env.reader.words, entry.wording
        return {"subject": subject_of(about, words), "topic": self._area_in(about)}

    def _pinned(self, entry: Entry) -> tuple[str, ...]:
        """Where that was not stored, a tag was given if the text does not explain it."""
        if entry.pinned is not None:
            return entry.pinned
        return tuple(n for n, tag in self._tags_in(entry).items() if getattr(entry, n) != tag)

    def _area_in(self, text: str) -> str | None:
        if not (text := text[:_READ_FOR_AREAS]):
            return None
        language = self._env.reader.words.language_of(words_of(text)) or self._language
        areas = self._env.reader.read(text, language, self._vocabulary).areas
        return areas[0] if len(areas) == 1 else None


def _tagged(entry: Entry, tags: Mapping[str, str | None], pinned: tuple[str, ...]) -> Entry:
    subject, topic = tags.get("subject", entry.subject), tags.get("topic", entry.topic)
    return replace(entry, subject=_tag(subject), topic=_tag(topic), pinned=pinned)


def _tag(text: str | None) -> str | None:
    return " ".join((text or "").split())[:MAX_TAG_LENGTH] or None
