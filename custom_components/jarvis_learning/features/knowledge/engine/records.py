"""An entry of the knowledge store, and who may be told of it."""

from dataclasses import dataclass
from enum import StrEnum
from hashlib import blake2b
from typing import override

from ....core.facts import MAX_TEXT_LENGTH
from ....core.record import EntityId, Record, Timestamp, Transcript

MAX_TAG_LENGTH = 255
TAGS = ("subject", "topic")
UNRATED = 0.5


def digest(*parts: str | None) -> str:
    """Return a short name that only these texts have."""
    return blake2b(repr(parts).encode(), digest_size=10).hexdigest()


class EntryType(StrEnum):
    """What an entry is."""

    GENERIC = "generic"
    EXAMPLE = "example"
    GOOD_PRACTICE = "good_practice"
    PREFERENCE = "preference"
    LESSON = "lesson"


class EntryStatus(StrEnum):
    """Only an approved entry is found or reaches a prompt."""

    PENDING = "pending"
    APPROVED = "approved"
    DISABLED = "disabled"


class Scope(StrEnum):
    """Whom an entry is for."""

    PERSON = "person"
    HOUSEHOLD = "household"


class EntrySource(StrEnum):
    """Where an entry came from."""

    SHIPPED = "shipped"
    UPLOAD = "upload"
    SERVICE = "service"
    CONVERSATION = "conversation"
    RULE = "rule"
    FEEDBACK = "feedback"


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry(Record):
    """One piece of knowledge. For the household, `person` is whose words it holds, if anyone's."""

    type: EntryType
    text: str = ""
    """For a lesson, the correct behaviour. Empty for a rule, or a good practice from a turn."""
    status: EntryStatus = EntryStatus.PENDING
    scope: Scope = Scope.HOUSEHOLD
    subject: str | None = None
    topic: str | None = None
    agent_id: EntityId | None = None
    source: EntrySource = EntrySource.SERVICE
    file_name: str | None = None
    document_id: str | None = None
    """The same for all passages of a file."""
    heading: str | None = None
    page: int | None = None
    question: Transcript = None
    answer: Transcript = None
    markdown: Transcript = None
    """A lesson as a document."""
    stale: bool = False
    stale_by: tuple[str, ...] = ()
    """While it is stale, the feedback that says so. With none, only a person ends that."""
    repeats: int = 0
    times_used: int = 0
    quality_score: float = UNRATED
    fingerprint: str = ""
    """What tells that its source has changed: its rule, or the file's text before an edit."""
    confirmed: Timestamp | None = None
    """When a person last rewrote it, or said it again."""
    pinned: tuple[str, ...] | None = None
    """The tags that were given, and so do not follow the text. None if that is not known."""
    replaced_by: str | None = None
    """The newer entry for which it was switched off."""
    speaker: str | None = None
    """Whose question it quotes, if not its author's."""

    def __post_init__(self) -> None:
        """Refuse what only a broken import could hold."""
        if self.scope is Scope.PERSON and self.person is None:
            raise ValueError("person: missing")
        if not 0 <= self.quality_score <= 1 or min(self.times_used, self.repeats) < 0:
            raise ValueError("a count or score is out of range")
        texts = (self.text, self.question, self.answer, self.markdown)
        if any(text and len(text) > 2 * MAX_TEXT_LENGTH for text in texts):
            raise ValueError("text: too long")
        tags = (self.subject, self.topic, self.file_name, self.heading)
        if any(tag and len(tag) > MAX_TAG_LENGTH for tag in tags):
            raise ValueError("a tag is too long")

    @property
    @override
    def touched(self) -> Timestamp:
        return self.time if self.confirmed is None else self.confirmed

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for entries that are the same to the letter: a password's case and signs count."""
        if self.source is EntrySource.RULE:
            return (self.id,)
        words = (self.heading, self.question, self.answer, self.text)
        place = (self.owner, self.agent_id, self.document_id, self.subject, self.topic)
        return (self.type, *words, *place)

    @property
    def owner(self) -> str | None:
        """The one person it is for, or None for everyone."""
        return self.person if self.scope is Scope.PERSON else None

    @property
    def is_shared(self) -> bool:
        """Whether everyone may read it."""
        return self.owner is None and self.status is EntryStatus.APPROVED

    @property
    def wording(self) -> str:
        """The words by which it is found."""
        parts = (self.heading, self.question, self.answer, self.text)
        return "\n".join(part for part in parts if part)


class Result(StrEnum):
    """What became of a text."""

    ADDED = "added"
    REPEAT = "repeat"
    DISABLED = "disabled"
    """It is there already, and stays switched off."""


@dataclass(frozen=True, slots=True)
class Kept:
    """An entry as it was stored, with all that its author has to be told."""

    entry: Entry
    result: Result = Result.ADDED
    replaced: tuple[Entry, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Draft:
    """What is to be added, before it has a text."""

    type: EntryType = EntryType.EXAMPLE
    source: EntrySource = EntrySource.SERVICE
    scope: Scope = Scope.HOUSEHOLD
    person: str | None = None
    trusted: bool = False
    """It comes from an administrator."""
    subject: str | None = None
    topic: str | None = None
    agent_id: str | None = None

    @property
    def is_personal(self) -> bool:
        """Whether it is for one person. With no person, it is the household's."""
        return self.scope is Scope.PERSON and self.person is not None


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of a document that is short enough for a prompt."""

    text: str
    heading: str | None = None
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Shelf:
    """What decides who finds an entry."""

    owner: str | None
    agent_id: str | None
    source: EntrySource
    stale: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class Audience:
    """Who is asking. Everyone finds the household's entries."""

    person: str | None = None
    everyone: bool = False
    """An administrator, who finds every person's entries."""
    agent_id: str | None = None
    for_model: bool = False
    """Leaves out what is stale or for another agent, and rules, which have their own section."""
    shipped: bool = True

    def admits(self, shelf: Shelf) -> bool:
        """Tell whether the entries of a shelf may be found."""
        if not self.everyone and shelf.owner not in (None, self.person):
            return False
        if shelf.source is EntrySource.SHIPPED:
            return self.shipped
        if self.for_model and (shelf.stale or shelf.source is EntrySource.RULE):
            return False
        return shelf.agent_id in (None, self.agent_id) or not (self.for_model or self.agent_id)


@dataclass(frozen=True, slots=True)
class Card:
    """An entry as the search index sees it."""

    id: str
    text: str
    tags: str
    shelf: Shelf
    impersonal: bool = False
    """It is from a household document, so its embedding may be kept in a file."""
