"""All tables of one home, and what holds for every record alike."""

from collections.abc import Callable
from dataclasses import dataclass
import operator
from typing import Any

from .record import Record, Timestamp
from .renaming import entity_fields, renamed
from .signals import Signal
from .table import Changes, Journal, Role, Share, Table, without_overheard


@dataclass(frozen=True, slots=True)
class Announcement:
    """A bus event that is yet to be fired: `jarvis_learning_` + kind, with the record's item."""

    kind: str
    table: Table[Any]
    record: Record


class Ledger:
    """The meeting point of trackers, which change records, and storage, which saves them."""

    def __init__(self) -> None:
        """Start with no table."""
        self.tables: dict[str, Table[Any]] = {}
        self.restored: Signal[[]] = Signal()
        """Sent after records changed behind the trackers' backs: a load, import or rename.

        Trackers rebuild their indexes and set their alarms then.
        """
        self.erased: Signal[[str | None, Timestamp]] = Signal()
        """Sent with the person (None for all) and the time since which records were forgotten."""
        self.time_before: Callable[[Timestamp, float], Timestamp] = operator.sub
        """Gives the time that lies an age before another. Whatever expires is measured by it.

        Storage replaces it with one that leaves out the time which may not have passed.
        """
        self._journal = Journal({}, set(), set())
        self._announcements: list[Announcement] = []

    def table[R: Record](
        self,
        name: str,
        kind: type[R],
        *,
        role: Role = Role.EVENT,
        limit: int | Callable[[], int] | None = None,
        max_age: float | None = None,
        describe: Callable[[R, str], dict[str, Any]] | None = None,
        describe_for: Callable[[R, Callable[[str], bool]], dict[str, Any]] | None = None,
        shared: Callable[[R], bool] | None = None,
    ) -> Table[R]:
        """Create a table. Its name and its record's fields are part of the stored format."""
        bound = (lambda: limit) if isinstance(limit, int) else limit
        table = Table(
            name, kind, self._journal, role, bound, max_age, describe, describe_for, shared
        )
        self.tables[name] = table
        return table

    def announce[R: Record](self, kind: str, table: Table[R], record: R) -> None:
        """Have a bus event fired for a record, which need not be in the table."""
        self._announcements.append(Announcement(kind, table, record))

    @property
    def has_unsaved(self) -> bool:
        """Whether storage has anything to write."""
        return bool(self._journal.unsaved)

    def take_unsaved(self) -> Changes:
        """Hand storage what changed since it last asked."""
        changes, self._journal.unsaved = self._journal.unsaved, {}
        return changes

    @property
    def has_unpublished(self) -> bool:
        """Whether any table changed since the entities were last told."""
        return bool(self._journal.unpublished)

    def take_unpublished(self) -> tuple[frozenset[str], frozenset[Share]]:
        """Return the names of the tables that changed since the last call, and whose records."""
        changed = frozenset(self._journal.unpublished), frozenset(self._journal.whose)
        self._journal.unpublished.clear()
        self._journal.whose.clear()
        return changed

    @property
    def has_announcements(self) -> bool:
        """Whether an event is waiting."""
        return bool(self._announcements)

    def take_announcements(self) -> list[Announcement]:
        """Return the events that are waiting."""
        waiting, self._announcements = self._announcements, []
        return waiting

    def enforce_bounds(self, now: Timestamp) -> None:
        """Evict what is too old or too many."""
        for table in self.tables.values():
            if table.max_age is not None:
                table.expire(self.time_before(now, table.max_age))
            table.trim()

    def keep_transcripts(self, keep: bool) -> None:
        """Allow transcripts, or refuse new ones and erase those that are stored."""
        self._journal.keep_transcripts = keep
        if not keep:
            for table in self.tables.values():
                _rewrite(table, without_overheard)

    def rename_entity(self, old: str, new: str) -> None:
        """Make every record follow an entity to its new id."""
        for table in self.tables.values():
            if entity_fields(table.kind):
                _rewrite(table, lambda record: renamed(record, old, new))
        self.restored.send()


def _rewrite(table: Table[Any], change: Callable[[Any], Any]) -> None:
    for record in [after for before in table if (after := change(before)) is not before]:
        table.store(record)
