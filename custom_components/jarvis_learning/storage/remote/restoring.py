"""Reads all records from Redis, and joins them with what was learned here meanwhile."""

from collections import OrderedDict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
import hashlib
from typing import Any

import orjson

from ...core.codec import field_types
from ...core.record import Record
from ...core.table import Role, Table, in_order
from ..format import Erasure, RecordCodec, Standing, dumps
from .address import Address
from .layout import place_of
from .ownership import MARKER, count_field
from .protocol import Client, Command, transaction

_PATIENCE = 60.0


@dataclass(slots=True)
class Fetched:
    """The records of each table, oldest first, and the entries that could not be read."""

    records: dict[str, OrderedDict[str, Record]] = field(default_factory=dict)
    damaged: list[bytes] = field(default_factory=list)


async def async_fetch(
    client: Client, address: Address, tables: Sequence[str]
) -> tuple[dict[str, Any], int]:
    """Return the entries of each table as they are at one moment, and how many are missing."""
    reads: list[Command] = [
        ("LRANGE", address.key(p.key), 0, -1) if p.is_list else ("HVALS", address.key(p.key))
        for p in map(place_of, tables)
    ]
    reads.append(("HMGET", address.key(MARKER), *map(count_field, tables)))
    exchange = await client.async_exchange([("UNWATCH",), *transaction(reads)], _PATIENCE)
    *replies, counts = exchange[-1]
    missing = sum(
        max(int(count) - (len(reply) if isinstance(reply, list) else 0), 0)
        for count, reply in zip(counts, replies, strict=True)
        if count and count.isdigit()
    )
    return dict(zip(tables, replies, strict=True)), missing


def decode_all(entries: dict[str, Any], codec: RecordCodec) -> Fetched:
    """Turn entries into records, and let go of them. This runs in the executor."""
    fetched = Fetched()
    while entries:
        table, reply = entries.popitem()
        records: list[Record] = []
        for entry in [str(reply).encode()] if isinstance(reply, Exception) else reply:
            try:
                records += filter(None, [codec.read(table, orjson.loads(entry))])
            except ValueError:
                text = entry.decode(errors="replace")
                fetched.damaged.append(dumps({"table": table, "entry": text}) + b"\n")
        fetched.records[table] = in_order({record.id: record for record in records})
    return fetched


def digest(person: str | None, standing: Standing) -> str | None:
    """Return what stands for a forgotten person until their records in Redis are gone too."""
    return person and hashlib.sha256(f"{standing.installation}{person}".encode()).hexdigest()


def to_load(
    table: Table[Any],
    fetched: Iterable[Record],
    standing: Standing,
    removed: Container[tuple[str, str]],
) -> Iterator[Record]:
    """Yield what the table takes from Redis. `removed` names what was deleted here meanwhile."""
    erasures = () if table.role is Role.SETUP else standing.erasures
    for theirs in fetched:
        if erasures and any(_covers(erasure, table, theirs, standing) for erasure in erasures):
            continue
        if (ours := table.get(theirs.id)) is None:
            if not (standing.incomplete and (table.name, theirs.id) in removed):
                yield theirs
        elif table.role in (Role.CONCLUSION, Role.SUMMARY) and not standing.incomplete:
            yield _added_up(ours, theirs)
        elif theirs.touched > ours.touched:
            yield theirs


def _covers(erasure: Erasure, table: Table[Any], record: Record, standing: Standing) -> bool:
    in_time = record.time >= erasure.since and (not erasure.since or table.role is Role.EVENT)
    return in_time and erasure.person in (None, digest(record.person, standing))


def _added_up(ours: Record, theirs: Record) -> Record:
    """Join two summaries of different events: counts add up, and otherwise the later one holds."""
    earlier, later = sorted((theirs, ours), key=lambda record: record.touched)
    joined: dict[str, Any] = {}
    kind: type = type(later)
    for name, hint in field_types(kind).items():
        old, new = getattr(earlier, name), getattr(later, name)
        if isinstance(old, Mapping) and isinstance(new, Mapping):
            joined[name] = {**old, **new}
            if getattr(hint, "__args__", ())[-1:] == (int,):
                joined[name] |= {key: old[key] + new[key] for key in old.keys() & new.keys()}
    return replace(later, **joined)
