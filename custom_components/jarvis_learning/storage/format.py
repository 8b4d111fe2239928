"""The stored form of a record, which is the same in the files and in Redis."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import json
import secrets
from typing import Any, Final

import orjson

from ..core.codec import decode, encode, field_types
from ..core.record import Record, Timestamp

FORMAT_VERSION: Final = 1
"""Goes up only when an older release would misread the data. New tables and fields do not."""

type Records = dict[str, dict[str, Record]]
"""Records by table name and id."""


class NewerFormatError(Exception):
    """The data was written by a later release."""

    def __init__(self, version: int) -> None:
        """Name the format that was found."""
        super().__init__(f"format {version}")
        self.version = version


@dataclass(frozen=True, slots=True, kw_only=True)
class Erasure:
    """A request to forget, which a restore that is still to come must honour."""

    person: str | None
    """A digest of the person's id, or None for everyone."""
    since: Timestamp


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """How the local copy stands to Redis. It is saved together with the records."""

    installation: str = field(default_factory=lambda: secrets.token_hex(8))
    link: str | None = None
    """The Redis configuration that this installation has joined."""
    joined: Timestamp = 0
    """Of two installations, the one that joined later may write."""
    displaced: bool = False
    incomplete: bool = False
    """Records were lost to damage, and Redis may still have them."""
    erasing: bool = False
    """Redis may still hold what was erased here."""
    erasures: tuple[Erasure, ...] = ()


def dumps(value: Any) -> bytes:
    """Return a record, or plain values, as one line of JSON."""
    try:
        return orjson.dumps(value, default=encode, option=orjson.OPT_NON_STR_KEYS)
    except TypeError:  # Half a surrogate pair in one text must not hold up every write.
        return json.dumps(encode(value), ensure_ascii=False).encode()


class RecordCodec:
    """Reads and writes records, and carries along what only a later release understands."""

    def __init__(self, kinds: Mapping[str, type[Record]]) -> None:
        """`kinds` gives the record class of each known table."""
        self.kinds = kinds
        self.unknown_records: dict[tuple[str, str], Any] = {}
        self._unknown_fields: dict[tuple[str, str], dict[str, Any]] = {}

    def read(self, table: str, data: Any) -> Record | None:
        """Return the record, or None if its table is unknown. Raises `DecodeError`."""
        kind: type = self.kinds.get(table, Record)
        record: Record = decode(kind, data)
        if table not in self.kinds:
            self.unknown_records[table, record.id] = data
            return None
        if unknown := data.keys() - field_types(kind).keys():
            self._unknown_fields[table, record.id] = {name: data[name] for name in sorted(unknown)}
        return record

    def write(self, table: str, record: Record) -> bytes:
        """Return a record as JSON."""
        unknown = self._unknown_fields.get((table, record.id))
        return dumps(encode(record) | unknown if unknown else record)

    def drop_unknown(self) -> None:
        """Let go of what this release cannot read, because it may hold what must be erased."""
        self.unknown_records = {}
        self._unknown_fields = {}
