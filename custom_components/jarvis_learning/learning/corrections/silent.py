"""Reads what a person wanted from what they did to the devices."""

from collections.abc import Iterator

from ...core.house import House, common_area
from ...core.preference import Preference, WantedArea, WantedDevice, WantedValue
from ..outcomes import Reason
from ..outcomes.tracker import Closing


def silent_corrections(house: House, closing: Closing) -> Iterator[tuple[Preference, str | None]]:
    """Yield each correction with the area that it concerns."""
    outcome, finding = closing.outcome, closing.finding
    if finding.reason not in (Reason.UNDONE, Reason.ADJUSTED):
        return
    if target := _replaced(house, closing) or _narrowed(closing):
        yield target, outcome.area
    if finding.attribute and finding.value is not None and finding.entity_id:
        value = WantedValue(finding.attribute, finding.value)
        yield value, house.entity_area(finding.entity_id)


def _replaced(house: House, closing: Closing) -> Preference | None:
    """Return the room or device that was switched instead."""
    others = closing.replacement
    if (area := common_area(house, others)) and area != closing.outcome.area:
        return WantedArea(area)
    return WantedDevice(others[0]) if len(others) == 1 else None


def _narrowed(closing: Closing) -> Preference | None:
    """Return the one device that was left, when the request named none and the rest went back."""
    if not closing.outcome.open_target or len(closing.watch.tracks) < 2:
        return None
    left = [f for f in closing.findings if f.reason is not Reason.UNDONE or f.ends_a_use]
    if len(left) == 1 and left[0].entity_id and left[0].reason in (Reason.KEPT, Reason.ADJUSTED):
        return WantedDevice(left[0].entity_id)
    return None
