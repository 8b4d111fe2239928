"""Knows what Redis holds, and turns changes into the commands that bring it up to date.

It encodes records, so it runs in the executor, one call at a time.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import batched, chain
import math
from typing import Any

from ...core.record import Record, Timestamp
from ...core.table import Changes
from ..format import RecordCodec
from .address import Address
from .layout import OTHER_TABLES, place_of
from .ownership import INDEX, MARKER, count_field
from .protocol import Command
from .views import VIEWS, Value, View

type _Edits = Mapping[str, Record | None]

_ARGUMENTS = 100
_SLACK = 60
"""A key that is about to expire may have done so by the clock of Redis."""
_MOST_LIST_EDITS = 200
"""Redis searches a list for each edit, so beyond this many it is quicker to write it anew."""


class Mirror:
    """Valid only while every transaction that it planned has succeeded."""

    def __init__(
        self, address: Address, codec: RecordCodec, max_ages: Mapping[str, float | None]
    ) -> None:
        """Start with a Redis that holds nothing."""
        self._address = address
        self._codec = codec
        self._max_ages = max_ages
        self._lists: dict[str, dict[str, Record]] = defaultdict(dict)
        self._views = {table: _DrawnView(view) for table, view in VIEWS.items()}
        self._lasting: dict[str, set[str]] = defaultdict(set)
        self._indexed: set[str] = set()
        self._hashes: dict[str, set[str]] = defaultdict(set)
        self._drawn_until: dict[str, Timestamp] = {}

    def replace_all(
        self, tables: Mapping[str, Sequence[Record]], old: Iterable[bytes], now: Timestamp
    ) -> list[Command]:
        """Return the commands that delete the `old` keys and write every table."""
        names = {place_of(table).key for table in tables}
        names.update(name.decode(errors="replace") for name in old)
        commands = [
            *self._spread("DEL", None, map(self._address.key, names)),
            *self._spread("SREM", INDEX, names),
        ]
        for table, records in tables.items():
            if records:
                commands += self._edit(table, {record.id: record for record in records}, now)
        return commands + self._counts(tables)

    def is_for_later_release(self, name: bytes) -> bool:
        """Tell whether a key holds a table that this release does not know."""
        text = name.decode(errors="replace")
        return text.startswith(OTHER_TABLES) and text[len(OTHER_TABLES) :] not in self._max_ages

    def apply(self, changes: Changes, now: Timestamp) -> list[Command]:
        """Return the commands for some changes."""
        tables: dict[str, dict[str, Record | None]] = defaultdict(dict)
        for (table, record_id), record in changes.items():
            tables[table][record_id] = record
        steps = [step for table, edits in tables.items() for step in self._edit(table, edits, now)]
        return steps + self._counts(tables)

    def checks(self, now: Timestamp) -> list[tuple[Command, int]]:
        """Return reads, each with the least that it gives unless Redis has dropped a key."""
        key = self._address.key
        checks: list[tuple[Command, int]] = [(("SCARD", key(INDEX)), len(self._indexed))]
        for table in (*self._lists, *self._hashes):
            if size := self._size(table):
                place = place_of(table)
                checks.append((("LLEN" if place.is_list else "HLEN", key(place.key)), size))
        drawn = (name for name, until in self._drawn_until.items() if until > now + _SLACK)
        batches = batched(map(key, drawn), _ARGUMENTS, strict=False)
        checks.extend((("EXISTS", *some), len(some)) for some in batches)
        return checks

    def lengths(self, changes: Changes) -> dict[str, int]:
        """Return how long the lists that these changes touch must be afterwards."""
        tables = {table for table, _ in changes} & self._lists.keys()
        return {self._address.key(place_of(t).key): len(self._lists[t]) for t in tables}

    def _size(self, table: str) -> int:
        return len(self._lists.get(table) or self._hashes.get(table, ()))

    def _counts(self, tables: Iterable[str]) -> list[Command]:
        """Note how many records there are, so that a restore can tell what is missing."""
        fields = [part for table in tables for part in (count_field(table), self._size(table))]
        return [("HSET", self._address.key(MARKER), *fields)] if fields else []

    def _edit(self, table: str, edits: _Edits, now: Timestamp) -> Iterator[Command]:
        place = place_of(table)
        yield from (self._edit_list if place.is_list else self._edit_hash)(table, place.key, edits)
        yield from self._index(place.key)
        yield from self._lifetime(table, self._address.key(place.key), edits)
        if view := self._views.get(table):
            for name, value in view.follow(edits):
                yield from self._set(name, value, now)

    def _edit_hash(self, table: str, name: str, edits: _Edits) -> Iterator[Command]:
        self._hashes[table].difference_update(edits)
        self._hashes[table].update(key for key, new in edits.items() if new)
        pairs = ((key, self._codec.write(table, new)) for key, new in edits.items() if new)
        yield from self._spread("HSET", name, chain.from_iterable(pairs))
        yield from self._spread("HDEL", name, (key for key, new in edits.items() if not new))

    def _lifetime(self, table: str, key: str, edits: _Edits) -> Iterator[Command]:
        lasting = self._lasting[table]
        lasting.difference_update(edits)
        lasting.update(record.id for record in edits.values() if record and not record.expires)
        if lasting:
            yield ("PERSIST", key)
        elif max_age := self._max_ages[table]:
            # No record outlives this, because each is younger than the write that stored it.
            yield ("EXPIRE", key, math.ceil(max_age))

    def _edit_list(self, table: str, name: str, edits: _Edits) -> Iterator[Command]:
        key, held, write = self._address.key(name), self._lists[table], self._codec.write
        changed = [(held[id_], new) for id_, new in edits.items() if id_ in held]
        added = [new for id_, new in edits.items() if new and id_ not in held]
        _apply(held, edits)
        if len(changed) > _MOST_LIST_EDITS:
            yield ("DEL", key)
            changed, added = [], list(held.values())
        for old, new in changed:
            # Revised records are near the head and evicted ones at the tail.
            stored = write(table, old)
            if new:
                yield ("LINSERT", key, "AFTER", stored, write(table, new))
            yield ("LREM", key, 1 if new else -1, stored)
        yield from self._spread("LPUSH", name, (write(table, record) for record in added))

    def _set(self, name: str, value: Value | None, now: Timestamp) -> Iterator[Command]:
        key = self._address.key(name)
        if value is None or (value.until is not None and value.until <= now):
            self._indexed.discard(name)
            self._drawn_until.pop(name, None)
            yield from (("DEL", key), ("SREM", self._address.key(INDEX), name))
            return
        self._drawn_until[name] = math.inf if value.until is None else value.until
        if isinstance(value.content, Mapping):
            yield from (("DEL", key), ("HSET", key, *chain.from_iterable(value.content.items())))
        else:
            yield ("SET", key, value.content)
        if value.until is not None:
            yield ("PEXPIRE", key, math.ceil((value.until - now) * 1000))
        yield from self._index(name)

    def _index(self, name: str) -> Iterator[Command]:
        if name not in self._indexed:
            self._indexed.add(name)
            yield ("SADD", self._address.key(INDEX), name)

    def _spread(
        self, verb: str, name: str | None, arguments: Iterable[str | bytes]
    ) -> Iterator[Command]:
        start = (verb, self._address.key(name)) if name else (verb,)
        return ((*start, *some) for some in batched(arguments, _ARGUMENTS, strict=False))


class _DrawnView:
    """A view's records by group, and the keys that were last drawn from each group."""

    def __init__(self, view: View[Any]) -> None:
        self._view = view
        self._group_of: dict[str, Hashable] = {}
        self._groups: dict[Hashable, dict[str, Record]] = defaultdict(dict)
        self._drawn: dict[Hashable, dict[str, Value]] = {}

    def follow(self, edits: _Edits) -> Iterator[tuple[str, Value | None]]:
        """Yield each key that changes, with None if it goes."""
        touched: set[Hashable] = set()
        for record_id, record in edits.items():
            if record_id in self._group_of:
                touched.add(group := self._group_of.pop(record_id))
                del self._groups[group][record_id]
            if record:
                touched.add(group := self._view.group(record))
                self._group_of[record_id] = group
                self._groups[group][record_id] = record
        for group in touched:
            yield from self._redraw(group)

    def _redraw(self, group: Hashable) -> Iterator[tuple[str, Value | None]]:
        before, after = self._drawn.pop(group, {}), {}
        if records := list(self._groups[group].values()):
            after = self._drawn[group] = dict(self._view.draw(records))
        else:
            del self._groups[group]
        yield from ((name, None) for name in before.keys() - after.keys())
        yield from ((name, value) for name, value in after.items() if before.get(name) != value)


def _apply(held: dict[str, Record], edits: _Edits) -> None:
    for record_id, record in edits.items():
        if record:
            held[record_id] = record
        else:
            held.pop(record_id, None)
