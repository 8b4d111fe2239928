"""What is kept about thresholds: approved values, proposals and the audit trail."""

from dataclasses import dataclass
from enum import StrEnum

from ....core.record import Record
from .limits import Threshold, check_bounds

MIN_REACTIONS = 20
_CLEAR_SHARE = 0.7


@dataclass(frozen=True, slots=True)
class Evidence:
    """The reactions to what a threshold governs."""

    welcome: int = 0
    unwelcome: int = 0

    @property
    def total(self) -> int:
        """The number of reactions."""
        return self.welcome + self.unwelcome

    @property
    def direction(self) -> int:
        """1 for more restraint, -1 for less, and 0 for too few or mixed reactions."""
        if self.total < MIN_REACTIONS:
            return 0
        if max(self.welcome, self.unwelcome) / self.total < _CLEAR_SHARE:
            return 0
        return 1 if self.unwelcome > self.welcome else -1


class Cause(StrEnum):
    """Why a threshold changed."""

    AUTOMATIC = "automatic"
    APPROVED = "approved"
    ROLLBACK = "rollback"


class ProposalStatus(StrEnum):
    """What became of a proposal."""

    PENDING = "pending"
    APPROVED = "approved"
    REJECTED = "rejected"
    SUPERSEDED = "superseded"
    """The threshold or the evidence changed before anyone decided."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Move(Record):
    """A threshold from one value to another."""

    threshold: Threshold
    old: float
    new: float
    evidence: Evidence = Evidence()

    def __post_init__(self) -> None:
        """Refuse a value past the bounds."""
        check_bounds(self.threshold, self.old, self.new)


@dataclass(frozen=True, slots=True, kw_only=True)
class Adjustment(Move):
    """A line of the audit trail."""

    cause: Cause
    version: int = 0
    """The version of the approved value that was in force afterwards."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Proposal(Move):
    """A move that waits for an administrator."""

    status: ProposalStatus = ProposalStatus.PENDING


@dataclass(frozen=True, slots=True, kw_only=True)
class Decisions(Record):
    """What administrators decided about the threshold that is the record's id."""

    values: tuple[float, ...] = ()
    """The approved values that were not rolled back. The last is in force."""
    version: int = 0
    """Rises with each approval and each rollback of one."""
    last_id: str = ""
    """An id made at the last decision. Reactions with earlier ids have had their say."""

    def __post_init__(self) -> None:
        """Refuse an unknown threshold, and a value past the bounds."""
        check_bounds(Threshold(self.id), *self.values)


@dataclass(frozen=True, slots=True, kw_only=True)
class AnalysisRun(Record):
    """When the thresholds were last analysed."""
