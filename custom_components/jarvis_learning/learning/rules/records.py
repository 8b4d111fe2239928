"""A rule, and the evidence that rules are drawn from."""

from dataclasses import dataclass
from enum import StrEnum

from ..attributes import ATTRIBUTES
from ..clock import Period
from ..record import EntityId, Record, Timestamp


class RuleType(StrEnum):
    """What a rule names, unless it holds in one period only."""

    ROOM_PREFERENCE = "room_preference"
    PARAM_PREFERENCE = "param_preference"
    TIME_CONTEXT = "time_context"


class RuleStatus(StrEnum):
    """What a rule may do."""

    ACTIVE = "active"
    APPROVED = "approved"
    DISABLED = "disabled"
    WITHDRAWN = "withdrawn"
    """Only ever seen in the event of a rule that is gone."""


class VoteKind(StrEnum):
    """What a person did about a choice."""

    CORRECTED_TO = "corrected_to"
    THANKED = "thanked"
    KEPT = "kept"
    REJECTED = "rejected"


@dataclass(frozen=True, slots=True)
class Choice:
    """An area, an entity or a value."""

    area: str | None = None
    entity_id: EntityId | None = None
    value: float | None = None


@dataclass(frozen=True, slots=True)
class Vote:
    """One piece of evidence, under the id of its correction or outcome."""

    id: str
    time: Timestamp
    kind: VoteKind
    choice: Choice


@dataclass(frozen=True, slots=True)
class Question:
    """What a request can leave open: its target (no attribute), or a value in an area."""

    person: str | None
    action_type: str
    attribute: str | None = None
    area: str | None = None
    direction: str | None = None


@dataclass(frozen=True, slots=True)
class Situation:
    """When and where a request is made. As a rule's scope, None stands for any."""

    period: Period | None = None
    spoken_in: str | None = None

    def covers(self, other: Situation) -> bool:
        """Tell whether this scope holds in another situation."""
        return self.period in (None, other.period) and self.spoken_in in (None, other.spoken_in)


@dataclass(frozen=True, slots=True, kw_only=True)
class _Answer(Record):
    action_type: str
    attribute: str | None = None
    area: str | None = None
    """For a value, the area that it is wanted in."""
    direction: str | None = None
    """For a position, whether it is wanted on opening (`on`) or on closing (`off`)."""
    period: Period | None = None
    spoken_in: str | None = None

    def __post_init__(self) -> None:
        """Refuse an attribute that has no template."""
        if self.attribute is not None and self.attribute not in ATTRIBUTES:
            raise ValueError("attribute: unknown")

    @property
    def question(self) -> Question:
        """What is left open."""
        return Question(self.person, self.action_type, self.attribute, self.area, self.direction)

    @property
    def situation(self) -> Situation:
        """When and where."""
        return Situation(self.period, self.spoken_in)


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit(_Answer):
    """The latest evidence on one question in one situation, oldest first."""

    votes: tuple[Vote, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule(_Answer):
    """A wish that holds for requests that leave it open. `time` is when it was learned."""

    to_area: str | None = None
    to_entity: EntityId | None = None
    value: float | None = None
    confidence: float
    status: RuleStatus = RuleStatus.ACTIVE
    evidence: tuple[str, ...]
    confirmed: Timestamp
    mistakes_before: int = 0
    mistakes_after: int = 0
    followed: int = 0
    """Actions since then that did as it says and were left so."""

    @property
    def touched(self) -> Timestamp:
        """A rule ages from its last confirmation."""
        return self.confirmed

    @property
    def choice(self) -> Choice:
        """What is wanted."""
        return Choice(self.to_area, self.to_entity, self.value)

    @property
    def type(self) -> RuleType:
        """The rule's public type."""
        if self.period is not None:
            return RuleType.TIME_CONTEXT
        return RuleType.PARAM_PREFERENCE if self.attribute else RuleType.ROOM_PREFERENCE
