"""The limits on uploads, and the error for a file that we do not take."""

from collections.abc import Callable
from dataclasses import dataclass

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 20 * MEGABYTE
MAX_INFLATED_BYTES = 50 * MEGABYTE
MAX_TEXT_BYTES = 15 * MEGABYTE
"""More text than this would not fit into an empty store."""
MAX_PAGES = 1000

type OnProgress = Callable[[float], None]


class Refusal(Exception):
    """Carries the key and the values of a translated message."""

    def __init__(self, key: str, **values: object) -> None:
        """Name the cause."""
        super().__init__(key)
        self.key = key
        self.values = values


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph or a heading of a document."""

    text: str
    level: int = 0
    """A heading's level, from 1; 0 for a paragraph."""
    page: int | None = None
    header: str = ""
    """For a row of a table, the table's first row."""


def check_pages(pages: int) -> None:
    """Refuse a document that is too long."""
    if pages > MAX_PAGES:
        raise Refusal("document_too_many_pages", pages=pages, limit=MAX_PAGES)


def check_inflated(size: int, limit: int = MAX_INFLATED_BYTES) -> None:
    """Refuse a document that unpacks to too much."""
    if size > limit:
        raise Refusal("document_inflates", limit=limit // MEGABYTE)


def check_text(size: int) -> None:
    """Refuse more text than there could be room for."""
    if size > MAX_TEXT_BYTES:
        raise Refusal("document_too_much_text", limit=MAX_TEXT_BYTES // MEGABYTE)
