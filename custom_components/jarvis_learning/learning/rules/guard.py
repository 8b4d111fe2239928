"""Tells the wishes that may never be learned or applied."""

from ...core.house import House
from ..corrections import StoredCorrection
from .records import Rule

_GUARDED_WORDS = frozenset({"lock", "unlock", "alarm", "valve", "siren", "garage", "gate", "door"})


def is_guarded(house: House, wish: Rule | StoredCorrection) -> bool:
    """Tell a rule or correction about guarded devices, as the house is now."""
    if not _GUARDED_WORDS.isdisjoint(wish.action_type.split("_")):
        return True
    worked = wish.entity_ids if isinstance(wish, StoredCorrection) else ()
    named = [*worked, *filter(None, [wish.to_entity])]
    if any(map(house.is_guarded, named)):
        return True
    if (area := wish.to_area or (None if named else wish.area)) is None:
        return False
    there = house.exposed_entities(wish.action_type.removeprefix("set_"), area)
    return bool(there) and all(map(house.is_guarded, there))
