"""Tells the preferences that may never be learned or applied."""

from ...core.house import House
from ...devices import DOMAINS, domain_in
from ..corrections import StoredCorrection
from .commands import all_targets
from .records import Rule

# An automation names its action types freely, as in "unlock_front_door".
_GUARDED_WORDS = frozenset({"unlock"}).union(
    (domain.partition("_")[0] for domain, entry in DOMAINS.items() if entry.guarded),
    *(entry.guarded_classes for entry in DOMAINS.values()),
)


def is_guarded(house: House, record: Rule | StoredCorrection) -> bool:
    """Tell a rule or correction about guarded devices, as the house is now."""
    if not _GUARDED_WORDS.isdisjoint(record.action_type.split("_")):
        return True
    worked = (
        record.entity_ids
        if isinstance(record, StoredCorrection)
        else all_targets(house, record.commands)
    )
    named = [*worked, *filter(None, [record.to_entity])]
    if any(map(house.is_guarded, named)):
        return True
    if (area := record.to_area or (None if named else record.area)) is None:
        return False
    there = house.exposed_entities(domain_in(record.action_type), area)
    return bool(there) and all(map(house.is_guarded, there))
