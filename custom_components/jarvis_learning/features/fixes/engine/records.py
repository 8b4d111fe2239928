"""A failed request, a row of like ones, and what became of a row."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from ....core.record import EntityId, Record, Timestamp, Transcript


class Problem(StrEnum):
    """Why a request failed."""

    NOT_UNDERSTOOD = "not_understood"
    UNKNOWN_NAME = "unknown_name"
    NOT_DONE = "not_done"
    """Nothing carried out a command, and the reply did not own up to that."""
    NO_EFFECT = "no_effect"
    """The device did not follow."""


class FixStatus(StrEnum):
    """Where a row stands."""

    OPEN = "open"
    APPLIED = "applied"
    DISMISSED = "dismissed"
    RESOLVED = "resolved"
    """The request has worked since, without our doing."""


@dataclass(frozen=True, slots=True, kw_only=True)
class FailedRequest(Record):
    """One failure. It has its turn's id, unless a device was at fault."""

    fix_id: str
    """The row that it belongs to."""
    problem: Problem
    text: Transcript = None
    name: Transcript = None
    """The words that the house has nothing for."""
    gist: Transcript = None
    """What is equal for like requests."""
    language: str
    entity_id: EntityId | None = None
    """The entity that the request is known to be about."""
    device_id: str | None = None
    """The device that was spoken to."""
    by_model: bool = False
    meant_entity: EntityId | None = None
    meant_area: str | None = None
    """What a successful rephrase went to."""
    rephrase_id: str | None = None
    may_offer: bool = True
    """False once we have offered to learn its words, or a model has understood them."""

    @property
    def signature(self) -> tuple[str | None, ...]:
        """What the requests of one row share."""
        known = None if self.gist else self.entity_id or self.meant_entity
        return self.problem, self.gist, known


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """What applying a fix changed in Home Assistant's registries."""

    entity_id: EntityId | None = None
    area: str | None = None
    alias: str | None = None
    """A name of the house now, so it is kept even when transcripts are not."""
    named: bool = False
    """The entity had no name for Assist, and was given its own."""
    exposed: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Decision(Record):
    """What became of a row. It has the row's id."""

    status: FixStatus
    edits: tuple[Edit, ...] = ()
    settled_id: str = ""
    """The last request before the latest edit. Only later ones reopen the row and count."""


@dataclass(frozen=True, slots=True)
class Fix:
    """A row of the inbox."""

    id: str
    status: FixStatus
    requests: tuple[FailedRequest, ...]
    """The oldest first; never empty."""

    @property
    def count(self) -> int:
        """How often it failed."""
        return len(self.requests)

    @property
    def problem(self) -> Problem:
        """Why it failed."""
        return self.requests[-1].problem

    @property
    def time(self) -> Timestamp:
        """When it last failed."""
        return self.requests[-1].time

    @property
    def entity_id(self) -> str | None:
        """The entity that it is known to be about."""
        return self.requests[-1].entity_id

    @property
    def examples(self) -> list[FailedRequest]:
        """One request for each wording that is kept, the most frequent first."""
        worded = [request for request in reversed(self.requests) if request.text]
        latest = {request.text: request for request in reversed(worded)}
        return [latest[text] for text, _ in Counter(r.text for r in worded).most_common()]

    @property
    def text(self) -> str | None:
        """The most frequent wording."""
        return examples[0].text if (examples := self.examples) else None

    @property
    def name(self) -> str | None:
        """The words that the house has nothing for."""
        return next((request.name for request in reversed(self.requests) if request.name), None)
