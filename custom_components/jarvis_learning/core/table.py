"""A bounded collection of one kind of record."""

from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from .codec import transcript_fields, well_formed
from .members import is_own_call
from .record import Record, Timestamp
from .signals import Signal

EVERYONE = "*"
"""In place of a person, when anyone's records may have changed."""
_SHARES = 10
_SMALLEST_SHARE = 5

type Changes = dict[tuple[str, str], Record | None]
"""The latest version of each changed record by table name and id. None means removed."""
type Share = tuple[str, str | None]
"""A table's name, and the person whose records in it are meant."""


class Role(Enum):
    """What a table's records are, which decides how they are forgotten."""

    EVENT = auto()
    """Something that happened at the record's time. `forget` with `since` removes it."""
    CONCLUSION = auto()
    """Drawn from events, and shown to people as a record of its own, such as a rule."""
    SUMMARY = auto()
    """Counts and other bookkeeping. Its tracker takes a removed event back out."""
    SETUP = auto()
    """Not learned, so never forgotten."""

    @property
    def counts_as_record(self) -> bool:
        """Whether `forget` and an import include it in the number that they report."""
        return self in (Role.EVENT, Role.CONCLUSION)


@dataclass(slots=True)
class Journal:
    """What the tables of one ledger share."""

    unsaved: Changes
    unpublished: set[str]
    whose: set[Share]
    """Whose records are among the unpublished changes."""
    keep_transcripts: bool = True


@dataclass(eq=False, repr=False)
class Table[R: Record]:
    """Records by id, oldest first. Trackers get their tables from `Ledger.table`."""

    name: str
    kind: Any
    _journal: Journal
    role: Role
    limit: Callable[[], int] | None
    max_age: float | None
    describe: Callable[[R, str], dict[str, Any]] | None
    """Gives the keys that a record's item has besides its fields, in a language."""
    describe_for: Callable[[R, Callable[[str], bool]], dict[str, Any]] | None
    """Gives the keys that depend on which people the reader may see."""
    shared: Callable[[R], bool] | None
    """Tells which records every member may read, besides their own."""

    def __post_init__(self) -> None:
        """Start empty."""
        self.changed: Signal[[R | None, R | None]] = Signal()
        """Sent with the old and the new record on `put` and `remove`, but not on eviction."""
        self.evicted: Signal[[R]] = Signal()
        """Sent when a record leaves because of the table's bounds."""
        self.translate: Callable[[R, str], R] = lambda record, _language: record
        """Gives a record whose text is ours in the language that a reader asks for."""
        self._records: OrderedDict[str, R] = OrderedDict()

    def __len__(self) -> int:
        """Return the number of records."""
        return len(self._records)

    def __iter__(self) -> Iterator[R]:
        """Iterate from the oldest record."""
        return iter(self._records.values())

    def __reversed__(self) -> Iterator[R]:
        """Iterate from the newest record."""
        return reversed(self._records.values())

    def follow(self, listener: Callable[[R | None, R | None], None]) -> None:
        """Connect a listener to `changed`, and tell it of an eviction as of a removal."""
        self.changed.connect(listener)
        self.evicted.connect(lambda old: listener(old, None))

    def get(self, record_id: str | None) -> R | None:
        """Return a record, if it is there."""
        return None if record_id is None else self._records.get(record_id)

    def put(self, record: R, *, renew: bool = False) -> R:
        """Add or replace a record, and return it as stored. `renew` makes it the newest."""
        record = _storable(record if self._journal.keep_transcripts else without_overheard(record))
        old = self._records.get(record.id)
        if old is not None and old == record:
            return old
        self.store(record)
        if renew:
            self._records.move_to_end(record.id)
        self.changed.send(old, record)
        if old is None:
            self._make_room(record.person)
        return record

    def remove(self, record_id: str) -> R | None:
        """Remove a record, so that what was learned from it follows."""
        if (old := self.discard(record_id)) is not None:
            self.changed.send(old, None)
        return old

    def remove_where(self, condition: Callable[[R], bool]) -> int:
        """Remove the records that meet a condition, and return their number."""
        ids = [record.id for record in self if condition(record)]
        return sum(self.remove(record_id) is not None for record_id in ids)

    def store(self, record: R) -> None:
        """Save a record without telling any tracker."""
        self._records[record.id] = record
        self._note(record, record)

    def discard(self, record_id: str) -> R | None:
        """Delete a record without telling any tracker."""
        if (old := self._records.pop(record_id, None)) is not None:
            self._note(old, None)
        return old

    def load(self, records: Iterable[R]) -> None:
        """Add records that are saved already, and put all in the order of their age."""
        self.adopt(in_order(self._records | {record.id: record for record in records}))

    def adopt(self, records: OrderedDict[str, R]) -> None:
        """Hold exactly these records, which are saved already and `in_order`."""
        self._records = records
        self._journal.unpublished.add(self.name)
        self._journal.whose.add((self.name, EVERYONE))

    def trim(self) -> None:
        """Evict the oldest records beyond the limit."""
        if self.limit is not None:
            for _ in range(len(self._records) - self.limit()):
                self.evict(next(iter(self._records)))

    def expire(self, oldest: Timestamp) -> None:
        """Evict what was last touched before a time."""
        for record_id in [r.id for r in self if r.touched < oldest and r.expires]:
            self.evict(record_id)

    def evict(self, record_id: str) -> None:
        """Remove a record for a bound, so that what was learned from it stays."""
        if (old := self.discard(record_id)) is not None:
            self.evicted.send(old)

    def _make_room(self, person: str | None) -> None:
        """Let a member's calls push out their own records, once they have their share."""
        if is_own_call(person) and self.limit is not None and len(self) > self.limit():
            own = [record.id for record in self if record.person == person]
            if len(own) > max(self.limit() // _SHARES, _SMALLEST_SHARE):
                self.evict(own[0])
        self.trim()

    def _note(self, subject: R, record: R | None) -> None:
        self._journal.unsaved[self.name, subject.id] = record
        self._journal.unpublished.add(self.name)
        self._journal.whose.add((self.name, subject.person))


def in_order[R: Record](records: Mapping[str, R]) -> OrderedDict[str, R]:
    """Return records by id, oldest first."""
    ordered = sorted(records.values(), key=lambda record: (record.touched, record.id))
    return OrderedDict((record.id, record) for record in ordered)


def _storable[R: Record](record: R) -> R:
    mended: dict[str, Any] = {
        name: whole
        for name in transcript_fields(type(record))
        if (text := getattr(record, name)) and (whole := well_formed(text)) != text
    }
    return replace(record, **mended) if mended else record


def without_transcripts[R: Record](record: R) -> R:
    """Return the record without what anyone said; the same object if it holds none."""
    held: dict[str, Any] = {
        name: None for name in transcript_fields(type(record)) if getattr(record, name) is not None
    }
    return replace(record, **held) if held else record


def without_overheard[R: Record](record: R) -> R:
    """Return the record as it may be stored while transcripts are off."""
    return record if record.keeps_transcripts else without_transcripts(record)
