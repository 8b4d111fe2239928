"""An error, and the mitigation that several of a kind start."""

from dataclasses import dataclass
from enum import StrEnum
import re

from ....core.record import DAY, EntityId, Record, Timestamp, Transcript
from ....language import fold

ENTITY_ID = re.compile(r"(?=.{3,255}$)[a-z0-9_]+\.[a-z0-9_]+")


class ErrorType(StrEnum):
    """What went wrong."""

    TIMEOUT = "timeout"
    SERVICE_UNAVAILABLE = "service_unavailable"
    ENTITY_NOT_FOUND = "entity_not_found"


class Measure(StrEnum):
    """What is done about a pattern."""

    USE_FALLBACK = "use_fallback"
    NOTIFY_USER = "notify_user"
    AVOID_ENTITY = "avoid_entity"


MEASURES = {
    ErrorType.TIMEOUT: Measure.USE_FALLBACK,
    ErrorType.SERVICE_UNAVAILABLE: Measure.NOTIFY_USER,
    ErrorType.ENTITY_NOT_FOUND: Measure.AVOID_ENTITY,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Error(Record):
    """One thing that went wrong in a turn, however often it was tried."""

    error_type: ErrorType
    action_type: str
    entity_ids: tuple[EntityId, ...] = ()
    name: Transcript = None
    """What a person or a model called the thing that was not found."""
    agent_id: EntityId | None = None
    """The agent that failed, if it was an agent."""
    turn_id: str | None = None
    recovered: bool = False
    """What failed has worked since, so this starts no further mitigation."""
    by_member: bool = False
    """Only a member's word says so. It is counted, and leads to nothing."""

    def is_like(self, other: Error) -> bool:
        """Tell whether two errors are of one kind."""
        if self.error_type is not other.error_type:
            return False
        if self.error_type is ErrorType.ENTITY_NOT_FOUND:
            return self._missing == other._missing
        agents = {self.agent_id, other.agent_id} - {None}
        return self.action_type == other.action_type and len(agents) < 2

    @property
    def _missing(self) -> object:
        if self.entity_ids or self.name:
            return self.entity_ids or fold(self.name or "")
        # Without their names, nothing says that two turns missed the same thing.
        return self.action_type, self.turn_id


@dataclass(frozen=True, slots=True, kw_only=True)
class Mitigation(Record):
    """A measure that is in force. It is removed when it ends."""

    mitigation: Measure
    error_type: ErrorType
    action_type: str
    entity_ids: tuple[EntityId, ...] = ()
    agent_id: EntityId | None = None
    until: Timestamp
    evidence: tuple[str, ...] = ()
    """The ids of the errors that started it."""

    def __post_init__(self) -> None:
        """Refuse one that would not end, or that would take free text into a prompt."""
        if self.until - self.time > DAY + 1:
            raise ValueError("a mitigation lasts a day at most")
        if not all(map(ENTITY_ID.fullmatch, self.entity_ids)):
            raise ValueError("not an entity id")
