"""What every stored record has, and the field types that get special treatment."""

from dataclasses import dataclass
import itertools
import secrets

type Timestamp = float
"""Seconds since the epoch. Shown to users in ISO 8601."""

type Transcript = str | None
"""What someone said or wrote. Never in events, and dropped when transcripts are off."""

type EntityId = str
"""Follows the entity when it is renamed, so it must never be part of a record's id."""

DAY = 86400.0
HOUR = 3600.0

_sequence = itertools.count()


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    """One stored item. Records are immutable, so any thread may read them."""

    id: str
    time: Timestamp
    person: str | None = None
    """The stable id of the person it belongs to, or None for the household."""

    @property
    def touched(self) -> Timestamp:
        """The time that the record's age counts from."""
        return self.time

    @property
    def expires(self) -> bool:
        """Whether the age bound of its table applies to it."""
        return True

    @property
    def keeps_transcripts(self) -> bool:
        """Whether its words were given to be kept, and stay when transcripts are off."""
        return False


def new_id(time: Timestamp) -> str:
    """Return an id that sorts by time, then by creation, and is unique across installations."""
    return f"{max(int(time * 1000), 0):011x}{next(_sequence) & 0xFFFFFF:06x}{secrets.token_hex(3)}"
