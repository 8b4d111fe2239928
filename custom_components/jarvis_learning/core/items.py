"""A record as services, events and the panel show it."""

from datetime import UTC, datetime
from typing import Any

from .codec import encode, fields_of_type
from .house import House
from .record import Record, Timestamp
from .table import Table, without_transcripts


def iso_time(time: Timestamp) -> str:
    """Return a time in ISO 8601."""
    return datetime.fromtimestamp(time, UTC).isoformat()


def as_item[R: Record](
    table: Table[R], record: R, house: House, language: str, *, transcripts: bool = True
) -> dict[str, Any]:
    """Return the record's fields, with readable times and the person's entity id."""
    if not transcripts:
        record = without_transcripts(record)
    item: dict[str, Any] = encode(record)
    for name in fields_of_type(table.kind, Timestamp):
        if item[name] is not None:
            item[name] = iso_time(item[name])
    if record.person is not None:
        # A deleted person keeps the bare id, so that their records never look like the household's.
        item["person"] = house.person_entity_id(record.person) or record.person
    if table.describe is not None:
        item |= table.describe(record, language)
    return item
