"""An outcome, and the observation that leads to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ...core.clock import Period
from ...core.facts import Origin, Target
from ...core.record import EntityId, Record
from ...devices import DeviceState
from ..evidence import REACTION_SECONDS, EvidenceKind, Strength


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

    @property
    def strength(self) -> Strength:
        """How strong it is as evidence, where nothing more is known."""
        if self in (Reason.THANKED, Reason.CORRECTED, Reason.COMPLAINED):
            return Strength.SPOKEN
        return Strength.SILENT if self in _VERDICTS else Strength.NONE


_VERDICTS = {
    Reason.THANKED: Verdict.POSITIVE,
    Reason.KEPT: Verdict.POSITIVE,
    Reason.ADJUSTED: Verdict.PARTIAL,
    Reason.UNDONE: Verdict.NEGATIVE,
    Reason.CORRECTED: Verdict.NEGATIVE,
    Reason.COMPLAINED: Verdict.NEGATIVE,
}
_EVIDENCE_KINDS = {
    Reason.THANKED: EvidenceKind.THANKED,
    Reason.KEPT: EvidenceKind.KEPT,
    Reason.UNDONE: EvidenceKind.REJECTED,
    Reason.COMPLAINED: EvidenceKind.REJECTED,
}
POINTS = {Verdict.POSITIVE: 1.0, Verdict.PARTIAL: 0.5, Verdict.NEGATIVE: 0.0}


@dataclass(frozen=True, slots=True)
class Judgement:
    """The parts of an outcome that a person's verdict replaces."""

    reason: Reason
    evidence: Strength | None
    attribute: str | None = None
    value: float | None = None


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
    evidence: Strength | None = None
    """Left out, it follows from the reason."""
    final: bool = False
    revised: bool = False
    """A person put the verdict right."""
    original: Judgement | None = None
    """What was observed, before a person put it right."""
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
    named_place: bool = False
    """The request said where, so a correction says nothing about requests that do not."""
    request_id: str | None = None
    """For a repair, the action that was corrected first."""
    open_value: bool = False
    """The request named no value."""
    rule_ids: tuple[str, ...] = ()
    """The rules that were in the prompt."""
    applied_rule_ids: tuple[str, ...] = ()
    """The rules that the Jarvis agent applied."""

    def __post_init__(self) -> None:
        """Fill in the strength of an outcome that was stored without one."""
        if self.evidence is None:
            object.__setattr__(self, "evidence", self.reason.strength)

    @property
    def teaches(self) -> bool:
        """Whether anything may be concluded from it."""
        return self.evidence is not Strength.NONE

    @property
    def is_mistake(self) -> bool:
        """Whether a person showed that they wanted something else."""
        return self.teaches and self.outcome in (Verdict.NEGATIVE, Verdict.PARTIAL)

    @property
    def evidence_kind(self) -> EvidenceKind | None:
        """What it says about the place and the values that the action had."""
        return _EVIDENCE_KINDS.get(self.reason) if self.teaches else None


@dataclass(frozen=True, slots=True)
class Report:
    """An entity's setting some seconds after the action; None if it was unavailable."""

    after: float
    setting: DeviceState | None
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

    @property
    def was_objected_to(self) -> bool:
        """Whether anyone said a word against the action."""
        return any(statement.reason is not Reason.THANKED for statement in self.statements)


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

    @property
    def is_put_back(self) -> bool:
        """Whether a person ended what the action began, wholly or in part, and set no value."""
        return self.reason is Reason.UNDONE or (
            self.reason is Reason.ADJUSTED and self.attribute is None
        )

    @property
    def ends_a_use(self) -> bool:
        """Whether it was put back too late for a reaction."""
        return self.is_put_back and self.after >= REACTION_SECONDS
