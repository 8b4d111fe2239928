"""Finds what a person switched in place of an action that they undid."""

from ...core.facts import Change, OriginKind
from ...core.house import House
from ...devices import aspect_of, domain_of
from ...devices.aspects import fulfils
from ..evidence import ELSEWHERE_SECONDS
from .records import Finding, Reason, Watch


def find_replacement(house: House, watch: Watch, finding: Finding) -> tuple[str, ...]:
    """Return the domain's other entities that the speaker switched the same way by hand."""
    if finding.reason is not Reason.UNDONE or finding.ends_a_use:
        return ()
    target = watch.tracks[0].target
    wanted = {name: value for name, value in target.wanted.items() if aspect_of(name).switches}
    if not wanted:
        return ()
    undone = watch.time + finding.after
    start, end = max(watch.time, undone - ELSEWHERE_SECONDS), undone + ELSEWHERE_SECONDS
    return tuple(
        change.entity_id
        for change in house.switched_between(domain_of(target.entity_id), start, end)
        if change.entity_id not in watch.draft.entity_ids
        and _by_the_speaker(change, watch)
        and fulfils(change.setting or {}, wanted)
    )


def _by_the_speaker(change: Change, watch: Watch) -> bool:
    origin = change.origin
    if origin.kind is OriginKind.USER:
        return watch.speaker is None or origin.who in (None, watch.speaker)
    return origin.kind is OriginKind.DEVICE
