"""What this feature is handed."""

from collections.abc import Callable
from dataclasses import dataclass

from ...core.record import Timestamp
from ..fixes.engine import FixInbox


@dataclass(frozen=True, slots=True)
class RecordParts:
    """The inbox, whose rows are groups of records, and the ways to forget many records."""

    fixes: FixInbox
    forget_person: Callable[[str], int]
    forget_since: Callable[[Timestamp, str | None], int]
    forget_everything: Callable[[], int]
