"""A rule, and the evidence that rules are drawn from."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from ...core.clock import Period
from ...core.preference import (
    Command,
    Preference,
    RulePreference,
    WantedArea,
    WantedCommands,
    WantedDevice,
    WantedValue,
    preference_in,
)
from ...core.record import EntityId, Record, Timestamp, Transcript
from ...devices.attributes import ATTRIBUTES
from ...language import fold
from ..evidence import EvidenceKind

LONGEST_PHRASE = 80
PHRASE_ACTION = "phrase"
"""The action type of every phrase, whatever its commands do."""


class RuleType(StrEnum):
    """What a rule names, unless it holds in one period only."""

    ROOM_PREFERENCE = "room_preference"
    PARAM_PREFERENCE = "param_preference"
    TIME_CONTEXT = "time_context"
    PHRASE = "phrase"


class RuleStatus(StrEnum):
    """What a rule may do."""

    ACTIVE = "active"
    APPROVED = "approved"
    DISABLED = "disabled"
    WITHDRAWN = "withdrawn"


class RuleOrigin(StrEnum):
    """How a rule came about."""

    LEARNED = "learned"
    TAUGHT = "taught"


class Approval(StrEnum):
    """How far an approval reaches. An earlier release's was for the Jarvis agent alone."""

    EARLIER = "earlier"
    CARRIED_OVER = "carried_over"
    """Today's evidence would make it too, so it acts everywhere. Nobody has been told yet."""
    DOUBTED = "doubted"
    """Today's evidence would not make it. Nobody has been told yet."""
    WAITING = "waiting"
    CURRENT = "current"


class Ending(StrEnum):
    """Why a rule was withdrawn."""

    CORRECTED = "corrected"
    UNDONE = "undone"
    """It lost its confidence in another way than by corrections."""
    EVIDENCE_GONE = "evidence_gone"
    EXPIRED = "expired"
    CROWDED_OUT = "crowded_out"
    REPLACED = "replaced"


@dataclass(frozen=True, slots=True)
class Choice:
    """What a person asked for, or what an action had: an area with its one entity, or a value."""

    area: str | None = None
    entity_id: EntityId | None = None
    value: float | None = None

    def agrees_with(self, preference: RulePreference) -> bool:
        """Tell whether it is, to a person, what a preference says."""
        match preference:
            case WantedArea(area):
                return self.area == area
            case WantedDevice(entity_id):
                return self.entity_id == entity_id
            case WantedValue(attribute, value):
                alike = ATTRIBUTES[attribute].at(value).alike
                return self.value is not None and abs(self.value - value) <= alike
            case WantedCommands():
                return False


def choice_of(preference: Preference) -> Choice:
    """Return the choice that asks for a preference."""
    match preference:
        case WantedArea(area):
            return Choice(area=area)
        case WantedDevice(entity_id):
            return Choice(entity_id=entity_id)
        case WantedValue(_, value):
            return Choice(value=value)


def are_alike(one: RulePreference, other: RulePreference) -> bool:
    """Tell whether two preferences on one question mean the same."""
    return one == other if isinstance(one, WantedCommands) else choice_of(one).agrees_with(other)


@dataclass(frozen=True, slots=True)
class Vote:
    """One piece of evidence, under the id of its correction or outcome."""

    id: str
    time: Timestamp
    kind: EvidenceKind
    choice: Choice


@dataclass(frozen=True, slots=True)
class Question:
    """What a request can leave open: its target (no attribute), or a value in an area."""

    person: str | None
    action_type: str
    attribute: str | None = None
    area: str | None = None
    direction: str | None = None
    phrase: str | None = None
    """The folded words whose meaning is open."""

    @property
    def is_about_the_target(self) -> bool:
        """Whether an area or a device answers it."""
        return self.attribute is None and self.phrase is None

    def answer(self, choice: Choice) -> Preference:
        """Return the preference that a correction's choice asks for."""
        if self.attribute is not None and choice.value is not None:
            return WantedValue(self.attribute, choice.value)
        return WantedDevice(choice.entity_id) if choice.entity_id else WantedArea(choice.area or "")


@dataclass(frozen=True, slots=True)
class Situation:
    """When and where a request is made."""

    period: Period | None = None
    spoken_in: str | None = None


@dataclass(frozen=True, slots=True)
class Scope:
    """When and where a rule holds."""

    periods: tuple[Period, ...]
    spoken_in: str | None = None
    """None stands for any place."""
    in_areas: bool = True
    """With no place: whether it also holds at devices that stand in an area."""

    def covers(self, situation: Situation) -> bool:
        """Tell whether it holds in a situation."""
        anywhere = self.spoken_in is None and self.in_areas
        is_there = anywhere or self.spoken_in == situation.spoken_in
        return is_there and situation.period in self.periods

    def contains(self, other: Scope) -> bool:
        """Tell whether it holds wherever and whenever another one does."""
        if other.spoken_in is None and other.in_areas and not self.in_areas:
            return False
        return all(self.covers(Situation(period, other.spoken_in)) for period in other.periods)

    def without(self, period: Period | None) -> Scope:
        """Return it for the other periods."""
        return replace(self, periods=tuple(other for other in self.periods if other != period))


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


@dataclass(frozen=True, slots=True, kw_only=True)
class Habit(_Answer):
    """The latest evidence on one question in one situation, oldest first."""

    votes: tuple[Vote, ...]

    @property
    def situation(self) -> Situation:
        """When and where."""
        return Situation(self.period, self.spoken_in)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rule(_Answer):
    """A preference that holds for requests that leave it open. `time` is when it was learned."""

    except_periods: tuple[Period, ...] = ()
    """With no `period`: those in which it does not hold."""
    in_areas: bool = True
    to_area: str | None = None
    to_entity: EntityId | None = None
    value: float | None = None
    phrase: Transcript = None
    commands: tuple[Command, ...] = ()
    overrides: bool = False
    """The phrase is a working command, which people corrected."""
    for_off: bool = False
    """It was taught by corrections of "off" alone, so "off" goes to its target and no further."""
    confidence: float
    status: RuleStatus = RuleStatus.ACTIVE
    origin: RuleOrigin = RuleOrigin.LEARNED
    taught_in: str | None = None
    """The area in which it was taught by voice."""
    approval: Approval = Approval.EARLIER
    evidence: tuple[str, ...]
    confirmed: Timestamp
    mistakes_before: int = 0
    mistakes_after: int = 0
    followed: int = 0
    """Actions since then that did as it says and were left so."""

    def __post_init__(self) -> None:
        """Refuse a rule that names nothing."""
        super().__post_init__()
        if not self.commands:
            preference_in(self)

    @property
    def question(self) -> Question:
        """What is left open."""
        if self.commands:
            return Question(self.person, PHRASE_ACTION, phrase=fold(self.phrase or ""))
        return super().question

    @property
    def keeps_transcripts(self) -> bool:
        """A taught phrase is a name that somebody chose."""
        return self.origin is RuleOrigin.TAUGHT

    @property
    def touched(self) -> Timestamp:
        """A rule ages from its last confirmation."""
        return self.confirmed

    @property
    def expires(self) -> bool:
        """What a person approved stays."""
        return self.status is not RuleStatus.APPROVED

    @property
    def acts_in_place(self) -> bool:
        """Whether it acts in pipelines that do not use the Jarvis agent."""
        reaches = self.approval in (Approval.CARRIED_OVER, Approval.CURRENT)
        return reaches and self.status is RuleStatus.APPROVED

    def completes_in_place(self, situation: Situation) -> bool:
        """Tell whether it may complete a command here, in any pipeline."""
        return self.acts_in_place and not self.commands and self.scope.covers(situation)

    @property
    def awaits_sorting(self) -> bool:
        """Whether an earlier release approved it, and nothing is decided about that yet."""
        return self.status is RuleStatus.APPROVED and self.approval is Approval.EARLIER

    @property
    def scope(self) -> Scope:
        """When and where it holds."""
        periods = (self.period,) if self.period else _all_but(self.except_periods)
        return Scope(periods, self.spoken_in, self.in_areas)

    def within(self, scope: Scope) -> Rule:
        """Return it with another scope."""
        only = scope.periods[0] if len(scope.periods) == 1 else None
        return replace(
            self,
            period=only,
            except_periods=() if only else tuple(p for p in Period if p not in scope.periods),
            spoken_in=scope.spoken_in,
            in_areas=scope.in_areas,
        )

    def makes_redundant(self, other: Rule) -> bool:
        """Tell whether it answers for another one, which is no exception for its own place."""
        is_exception = other.spoken_in != self.spoken_in and other.preference != self.preference
        return other.id != self.id and self.scope.contains(other.scope) and not is_exception

    @property
    def precedence(self) -> tuple[object, ...]:
        """Sorts a person's own rule first, then the narrowest, the approved and the newest."""
        width = (self.spoken_in is None, self.period is None)
        return (self.person is None, sum(width), self.status is not RuleStatus.APPROVED, -self.time)

    @property
    def preference(self) -> RulePreference:
        """What is wanted."""
        return WantedCommands(self.phrase, self.commands) if self.commands else preference_in(self)

    @property
    def type(self) -> RuleType:
        """The rule's public type."""
        match self.preference:
            case WantedCommands():
                return RuleType.PHRASE
            case _ if self.period is not None:
                return RuleType.TIME_CONTEXT
            case WantedArea() | WantedDevice():
                return RuleType.ROOM_PREFERENCE
            case WantedValue():
                return RuleType.PARAM_PREFERENCE


@dataclass(frozen=True, slots=True, kw_only=True)
class WithdrawnRule(Rule):
    """A rule that ended by itself, under its own id."""

    reason: Ending
    withdrawn: Timestamp
    previous_status: RuleStatus

    @property
    def touched(self) -> Timestamp:
        """The list is in the order of withdrawal."""
        return self.withdrawn


@cache
def _all_but(periods: tuple[Period, ...]) -> tuple[Period, ...]:
    return tuple(period for period in Period if period not in periods)
