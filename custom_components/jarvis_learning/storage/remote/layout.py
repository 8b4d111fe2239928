"""The key that holds each table. A restore reads these keys and no others."""

from dataclasses import dataclass
from typing import Final

OTHER_TABLES: Final = "records:"


@dataclass(frozen=True, slots=True)
class Place:
    """A list of records, newest first, or a hash of records by id."""

    key: str
    is_list: bool = False


_PLACES = {
    "outcomes": Place("outcome:results", is_list=True),
    "corrections": Place("correction_memory:entries", is_list=True),
    "rules": Place("correction_memory:rules"),
    "exchanges": Place("response_quality:history", is_list=True),
    "errors": Place("errors:recent", is_list=True),
    "reports": Place("self_report:history", is_list=True),
    "adjustments": Place("adaptive:adjustments", is_list=True),
}


def place_of(table: str) -> Place:
    """Return where a table's records are."""
    return _PLACES.get(table) or Place(f"{OTHER_TABLES}{table}")
