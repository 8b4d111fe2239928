"""The layout of an export, and reading one with every field checked."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ....core.codec import DecodeError, decode, encode
from ....core.items import iso_time
from ....core.record import Record, Timestamp
from ....core.table import Table
from .people import Identity, with_person

FORMAT = 1
"""Rises with the format of stored records."""

_INTEGRATION = "jarvis_learning"


class BadExport(Exception):
    """What is wrong with an export, as the key and the details of a message."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details


@dataclass(frozen=True, slots=True)
class Export:
    """An export whose frame has been checked, but not yet its records."""

    settings: dict[str, Any]
    people: Mapping[str, Identity]
    tables: dict[str, list[Any]]

    def deleted_people(self) -> set[str]:
        """Return who has records, but was no longer in the house that wrote them."""
        rows = (row for table in self.tables.values() for row in table if isinstance(row, dict))
        owners = (row.get("person") for row in rows)
        return {person for person in owners if isinstance(person, str)} - self.people.keys()

    def records(
        self, tables: Mapping[str, Table[Any]], people: Mapping[str, str], private: Collection[str]
    ) -> dict[str, list[Record]]:
        """Return the records under this house's person ids, without the `private` ones.

        A record is private if it belongs to such a person or names such an entity.
        """
        for name in self.tables.keys() - tables.keys():
            if self.tables[name]:
                raise BadExport("import_unknown_table", table=name)
        return {
            name: _read_table(table, self.tables.get(name, []), people, private)
            for name, table in tables.items()
        }


def as_export(
    tables: Mapping[str, Sequence[Record]],
    people: Mapping[str, Identity],
    settings: Mapping[str, Any],
    now: Timestamp,
) -> dict[str, Any]:
    """Return an export as JSON values. It names only the people whom it needs."""
    owners = {record.person for records in tables.values() for record in records}
    named = {*settings.get("speakers", {}).values()}
    named.update(settings.get("privacy", {}).get("excluded_persons", ()))
    return {
        "integration": _INTEGRATION,
        "format": FORMAT,
        "exported": iso_time(now),
        "settings": settings,
        "people": {k: encode(v) for k, v in people.items() if k in owners or v.entity_id in named},
        "tables": {name: [encode(record) for record in table] for name, table in tables.items()},
    }


def read_export(content: Any) -> Export:
    """Check the frame of an export, or of the response that held one."""
    for wrapper in ("service_response", "data"):
        if isinstance(content, dict) and "format" not in content and wrapper in content:
            content = content[wrapper]
    if not isinstance(content, dict) or type(version := _whole(content.get("format"))) is not int:
        raise BadExport("import_not_export", field="format")
    if content.get("integration") != _INTEGRATION or version < 1:
        raise BadExport("import_not_export", field="integration" if version > 0 else "format")
    if version > FORMAT:
        raise BadExport("import_newer_format", found=version, known=FORMAT)
    return Export(
        settings=_part(content.get("settings") or {}, "settings", dict),
        people={
            person: _identity(identity)
            for person, identity in _part(content.get("people") or {}, "people", dict).items()
        },
        tables={
            name: _part(rows, f"tables.{name}", list)
            for name, rows in _part(content.get("tables"), "tables", dict).items()
        },
    )


def _part(value: Any, field: str, kind: type) -> Any:
    if not isinstance(value, kind):
        raise BadExport("import_not_export", field=field)
    return value


def _identity(data: Any) -> Identity:
    try:
        return decode(Identity, data)
    except DecodeError:
        raise BadExport("import_not_export", field="people") from None


def _read_table(
    table: Table[Any], rows: list[Any], people: Mapping[str, str], private: Collection[str]
) -> list[Record]:
    records: dict[str, Record] = {}
    for number, row in enumerate(rows, 1):
        place = {"table": table.name, "number": number, "id": _id_of(row)}
        try:
            record: Record = _read_record(table, row, people)
        except DecodeError as err:
            raise BadExport("import_bad_record", problem=err, **place) from None
        if private and (record.person in private or _names_entity(row, private)):
            continue
        if records.setdefault(record.id, record) != record:
            raise BadExport("import_record_twice", **place)
    return list(records.values())


def _read_record(table: Table[Any], row: Any, people: Mapping[str, str]) -> Any:
    try:
        record = decode(table.kind, row)
    except DecodeError:
        record = decode(table.kind, row := _whole(row))
    if people:
        record = decode(table.kind, with_person(table.name, row, people))
    return record


def _whole(value: Any) -> Any:
    """Return JSON values with 3 for 3.0, as some programs write every number."""
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _id_of(row: Any) -> str:
    record_id = row.get("id") if isinstance(row, dict) else None
    return record_id if isinstance(record_id, str) else "?"


def _names_entity(value: Any, private: Collection[str]) -> bool:
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return any(_names_entity(item, private) for item in value)
    return isinstance(value, str) and "." in value and value in private
