"""What counts as evidence, and how much. A false lesson costs more than a missed one."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import StrEnum
from typing import Protocol

from ..core.record import DAY, Timestamp

REACTION_SECONDS = 20
"""Putting a device back is a reaction for so long. After that it is the end of a short use."""
ELSEWHERE_SECONDS = 15
"""Another device that is switched so close to an undo was wanted in its place."""
LATE_UNDOS_FOR_A_ROUTINE = 3
ROUTINE_LASTS = 30 * DAY
CORRECTIONS_FOR_A_RULE = 2
PLACES_FOR_EVERYWHERE = 3
_SILENT_DAYS_FOR_A_PLACE = 3


class Strength(StrEnum):
    """How a person showed what they think of an action."""

    SPOKEN = "spoken"
    SILENT = "silent"
    """By what they did to the device, or by leaving it."""
    NONE = "none"
    """Life went on, or a machine explains it."""


class EvidenceKind(StrEnum):
    """What a person did about a place, a device or a value."""

    CORRECTED_TO = "corrected_to"
    CHANGED_TO = "changed_to"
    """A silent correction."""
    THANKED = "thanked"
    KEPT = "kept"
    REJECTED = "rejected"

    @property
    def is_correction(self) -> bool:
        """Whether it says what was wanted instead."""
        return self in (EvidenceKind.CORRECTED_TO, EvidenceKind.CHANGED_TO)


GAIN = {
    EvidenceKind.CORRECTED_TO: 0.4,
    EvidenceKind.CHANGED_TO: 0.4,
    EvidenceKind.THANKED: 0.2,
    EvidenceKind.KEPT: 0.1,
}
"""Support closes this share of the gap to full confidence, so two corrections give 0.64."""
LEFT_BY_A_CORRECTION = 0.65
"""A rule that has been kept twice outlives one slip."""
LOSS = {EvidenceKind.THANKED: 0.15, EvidenceKind.KEPT: 0.03}
"""What being content with something else costs. People often let a mistake pass."""
HOUSEHOLD_LOSS = {EvidenceKind.THANKED: 0.15, EvidenceKind.KEPT: 0.05}
"""Where speakers cannot be told apart, it may as well be someone else who is content."""
LOSS_WHEN_REJECTED = 0.2


class _Piece(Protocol):
    @property
    def kind(self) -> EvidenceKind: ...

    @property
    def time(self) -> Timestamp: ...


def suffices(
    corrections: Sequence[_Piece], *, for_a_place: bool, day_of: Callable[[Timestamp], date]
) -> bool:
    """Tell whether like corrections are enough for a new rule."""
    if len(corrections) < CORRECTIONS_FOR_A_RULE:
        return False
    if not for_a_place or any(piece.kind is EvidenceKind.CORRECTED_TO for piece in corrections):
        return True
    # Off here and on there is also what walking to the next room looks like.
    return len({day_of(piece.time) for piece in corrections}) >= _SILENT_DAYS_FOR_A_PLACE
