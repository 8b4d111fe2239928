"""An outcome, and the observation that leads to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..clock import Period
from ..facts import Origin, Setting, Target
from ..record import EntityId, Record


class Verdict(StrEnum):
    """Whether an action was right."""

    POSITIVE = "positive"
    PARTIAL = "partial"
    NEGATIVE = "negative"
    NEUTRAL = "neutral"


class Reason(StrEnum):
    """Why an action got its verdict."""

    THANKED = "thanked"
    KEPT = "kept"
    ADJUSTED = "adjusted"
    UNDONE = "undone"
    CORRECTED = "corrected"
    COMPLAINED = "complained"
    NO_CHANGE = "no_change"
    NO_EFFECT = "no_effect"
    AUTOMATION = "automation"
    ROUTINE = "routine"
    SUPERSEDED = "superseded"
    SOMEONE_ELSE = "someone_else"
    UNAVAILABLE = "unavailable"
    UNOBSERVABLE = "unobservable"

    @property
    def verdict(self) -> Verdict:
        """The verdict that this reason gives."""
        return _VERDICTS.get(self, Verdict.NEUTRAL)


_VERDICTS = {
    Reason.THANKED: Verdict.POSITIVE,
    Reason.KEPT: Verdict.POSITIVE,
    Reason.ADJUSTED: Verdict.PARTIAL,
    Reason.UNDONE: Verdict.NEGATIVE,
    Reason.CORRECTED: Verdict.NEGATIVE,
    Reason.COMPLAINED: Verdict.NEGATIVE,
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Outcome(Record):
    """The verdict on one action. It has the action's id and time."""

    action_type: str
    entity_ids: tuple[EntityId, ...] = ()
    area: str | None = None
    spoken_in: str | None = None
    period: Period
    outcome: Verdict = Verdict.NEUTRAL
    reason: Reason = Reason.UNOBSERVABLE
    final: bool = False
    revised: bool = False
    """A person put the verdict right."""
    automation: EntityId | None = None
    """The automation that took over."""
    attribute: str | None = None
    value: float | None = None
    """What a person adjusted the attribute to."""
    values: Mapping[str, float] = field(default_factory=dict)
    """The attributes as the action left them."""
    turn_id: str | None = None
    direction: str | None = None
    open_target: bool = False
    """The request named no room or device."""
    open_value: bool = False
    """The request named no value."""
    rule_ids: tuple[str, ...] = ()
    """The rules that were in the prompt."""
    applied_rule_ids: tuple[str, ...] = ()
    """The rules that the Jarvis agent applied."""


@dataclass(frozen=True, slots=True)
class Report:
    """An entity's setting some seconds after the action; None if it was unavailable."""

    after: float
    setting: Setting | None
    origin: Origin


@dataclass(frozen=True, slots=True)
class Track:
    """What one entity did during the window."""

    target: Target
    reports: tuple[Report, ...] = ()


@dataclass(frozen=True, slots=True)
class Statement:
    """What a person said about an action, and in which turn."""

    reason: Reason
    turn_id: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Watch(Record):
    """A pending observation. The verdict follows from this record alone."""

    draft: Outcome
    window: float
    speaker: str | None = None
    """The speaker's person id, else their user id."""
    tracks: tuple[Track, ...]
    statements: tuple[Statement, ...] = ()


@dataclass(frozen=True, slots=True)
class Finding:
    """What the devices say about an action, or about one of its entities."""

    reason: Reason
    settled: bool = True
    """False for what only the end of the window can confirm, such as `kept`."""
    after: float = 0
    entity_id: str | None = None
    automation: str | None = None
    attribute: str | None = None
    value: float | None = None
    values: Mapping[str, float] = field(default_factory=dict)
