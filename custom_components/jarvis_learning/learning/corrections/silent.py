"""Reads what a person wanted from what they did to the devices."""

from collections.abc import Iterator

from ...core.house import House, common_area
from ...language import Correction, CorrectionKind
from ..outcomes import Reason
from ..outcomes.tracker import Closing


def silent_corrections(house: House, closing: Closing) -> Iterator[tuple[Correction, str | None]]:
    """Yield each correction with the area that it concerns."""
    outcome, finding = closing.outcome, closing.finding
    if finding.reason not in (Reason.UNDONE, Reason.ADJUSTED):
        return
    if target := _replaced(house, closing) or _narrowed(closing):
        yield target, outcome.area
    if finding.reason is Reason.ADJUSTED and finding.attribute and finding.entity_id:
        value = Correction(CorrectionKind.VALUE, attribute=finding.attribute, value=finding.value)
        yield value, house.entity_area(finding.entity_id)


def _replaced(house: House, closing: Closing) -> Correction | None:
    """Return the room or device that was switched instead."""
    others = closing.replacement
    if (area := common_area(house, others)) and area != closing.outcome.area:
        return Correction(CorrectionKind.ROOM, area=area)
    return Correction(CorrectionKind.ENTITY, entity_id=others[0]) if len(others) == 1 else None


def _narrowed(closing: Closing) -> Correction | None:
    """Return the one device that was left, when the request named none and the rest went back."""
    if not closing.outcome.open_target or len(closing.watch.tracks) < 2:
        return None
    left = [f for f in closing.findings if f.reason is not Reason.UNDONE or f.ends_a_use]
    if len(left) == 1 and left[0].reason in (Reason.KEPT, Reason.ADJUSTED):
        return Correction(CorrectionKind.ENTITY, entity_id=left[0].entity_id)
    return None
