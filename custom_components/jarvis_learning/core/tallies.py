"""Counts by hour and person, so that a week's figures stay exact when a list overflows."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from .ledger import Ledger
from .record import DAY, HOUR, Record, Timestamp
from .table import Role, Table


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally(Record):
    """What happened to one person in the hour that starts at `time`."""

    counts: Mapping[str, int]


class Tallies:
    """Counts under keys such as `outcome:positive:kept`. A key holds no entity id or free text."""

    def __init__(self, ledger: Ledger) -> None:
        """Create the table."""
        self.table = ledger.table("tallies", Tally, role=Role.SUMMARY, max_age=60 * DAY)
        self.followed: list[tuple[Table[Any], Callable[[Any], Iterable[str]]]] = []

    def add(self, time: Timestamp, person: str | None, keys: Iterable[str], step: int = 1) -> None:
        """Count each key once more, or with a negative step once less."""
        hour = time - time % HOUR
        tally_id = f"{hour:.0f}:{person or ''}"
        old = self.table.get(tally_id)
        counts = dict(old.counts) if old else {}
        for key in keys:
            if (count := counts.pop(key, 0) + step) > 0:
                counts[key] = count
        if counts:
            self.table.store(Tally(id=tally_id, time=hour, person=person, counts=counts))
        else:
            self.table.discard(tally_id)

    def follow[R: Record](self, table: Table[R], keys_of: Callable[[R], Iterable[str]]) -> None:
        """Count a table's records: revised and forgotten ones are taken back, evicted ones stay."""

        def recount(old: R | None, new: R | None) -> None:
            before = (old.time, old.person, tuple(keys_of(old))) if old else None
            after = (new.time, new.person, tuple(keys_of(new))) if new else None
            if before != after:
                if before:
                    self.add(*before, step=-1)
                if after:
                    self.add(*after)

        self.followed.append((table, keys_of))
        table.changed.connect(recount)

    def between(self, start: Timestamp, end: Timestamp) -> dict[str | None, Counter[str]]:
        """Return each person's counts for the hours that begin after `start`, up to `end`."""
        totals: dict[str | None, Counter[str]] = {}
        for tally in self.table:
            if start < tally.time <= end:
                totals.setdefault(tally.person, Counter()).update(tally.counts)
        return totals
