"""Finds what a correction puts right, given the turn before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..core.preference import Preference, WantedArea, WantedDevice, WantedTarget, WantedValue
from ..devices import domain_of
from .mentions import prefer, usable
from .readings import Alternative, Category, NamedEntity, Reading
from .rephrases import directions_differ
from .slots import default_attribute, in_range
from .vocabulary import Vocabulary


@dataclass(frozen=True, slots=True)
class _Before:
    """What the previous turn did or, if that is not known, asked for."""

    entities: Collection[str]
    areas: Collection[str]
    domains: Collection[str]
    is_fact: bool


def find_correction(
    previous: Reading | None,
    current: Reading,
    vocabulary: Vocabulary,
    acted_on: Sequence[str],
) -> Preference | None:
    """Return what the current sentence puts right."""
    alternative = current.alternative
    if alternative is None or not (alternative.marked or acted_on or _is_command(previous)):
        return None
    before = _before(previous, vocabulary, acted_on)
    if previous and _is_another_request(previous, current, before):
        return None
    named_no_kind = previous and previous.around_name and not before.domains
    if named_no_kind and alternative.marked and len(current.entities) == 1:
        return WantedDevice(current.entities[0])  # "The office blind" for "the shady thing".
    target = _entity(current, alternative, before) or _room(current, before)
    if target and not (current.value is not None and _repeats(target, previous)):
        return target
    if current.value is not None:
        return _value(previous, current, alternative, before)
    return _insisted(current, alternative, before) if alternative.marked else None


def _is_command(previous: Reading | None) -> bool:
    if previous is None or previous.is_question:
        return False
    sets = previous.direction or previous.value is not None or previous.domains
    return previous.category is Category.DEVICE_COMMAND and bool(sets)


def _before(previous: Reading | None, vocabulary: Vocabulary, acted_on: Sequence[str]) -> _Before:
    entities = acted_on or (previous.entities if previous else ())
    known = filter(None, map(vocabulary.entity, entities))
    areas = {entity.area for entity in known if entity.area}
    if acted_on or previous is None:
        domains = {domain_of(entity_id) for entity_id in acted_on}
        return _Before(entities, areas, domains, is_fact=bool(acted_on))
    return _Before(entities, previous.areas or areas, previous.domains, is_fact=False)


def _is_another_request(previous: Reading, current: Reading, before: _Before) -> bool:
    """Tell "no, turn it off" and "no, close the blinds" from "no, the bedroom"."""
    other_kind = bool(current.domains) and current.domains.isdisjoint(before.domains)
    if current.value is not None:
        return other_kind and bool(before.domains)
    if current.direction and previous.direction is None:
        return other_kind
    return directions_differ(previous, current)


def _entity(current: Reading, alternative: Alternative, before: _Before) -> WantedDevice | None:
    """Return the one other entity that the words mean."""
    candidates: Sequence[NamedEntity] = alternative.candidates
    if not alternative.specific:
        # "No, the heating" picks a device only if it changes the kind of device.
        if not before.domains or not current.domains.isdisjoint(before.domains):
            return None
        if current.areas or len(candidates) > 1:
            places = current.areas or before.areas
            candidates = [entity for entity in candidates if entity.area in places]
    elif _was_meant(alternative, before) and (_room(current, before) or not current.areas):
        return None
    candidates = usable(prefer(candidates, lambda e: e.area in current.areas))
    candidates = prefer(candidates, lambda e: e.entity_id not in before.entities)
    candidates = prefer(candidates, lambda e: e.area in before.areas)
    candidates = prefer(candidates, lambda e: domain_of(e.entity_id) in before.domains)
    candidates = prefer(candidates, lambda e: e.entity_id in current.entities)
    ids = {entity.entity_id for entity in candidates}
    if len(ids) != 1 or list(ids) == list(before.entities):
        return None
    return WantedDevice(ids.pop())


def _was_meant(alternative: Alternative, before: _Before) -> bool:
    """Return whether the previous turn already went to an entity of this name."""
    own = {entity.entity_id for entity in alternative.candidates}
    return bool(before.entities) and own.issuperset(before.entities)


def _room(current: Reading, before: _Before) -> WantedArea | None:
    """Return the one other area; after the whole house, any area is another."""
    several = len(before.areas) > 1
    areas = prefer(current.areas, lambda area: area not in before.areas)
    if len(areas) != 1 or (areas[0] in before.areas and not several):
        return None
    return WantedArea(areas[0])


def _repeats(target: WantedTarget, previous: Reading | None) -> bool:
    if previous is None:
        return False
    match target:
        case WantedArea(area):
            return area in previous.areas
        case WantedDevice(entity_id):
            return entity_id in previous.entities


def _value(
    previous: Reading | None, current: Reading, alternative: Alternative, before: _Before
) -> Preference | None:
    value = current.value
    attribute = current.attribute or _inherited(previous, alternative, before, value)
    if value is None or not in_range(attribute, value):
        return None
    if alternative.may_be_a_count and (previous is None or previous.value is None):
        return None
    if previous and not alternative.marked and previous.value == value:
        return None
    if attribute is None and (before.domains or (previous and previous.value is None)):
        return None
    return WantedValue(attribute or "", value)


def _inherited(
    previous: Reading | None, alternative: Alternative, before: _Before, value: float | None
) -> str | None:
    """Return the attribute that a bare number takes from the turn before."""
    attribute = previous.attribute if previous else None
    if alternative.unit == "percent" and attribute in ("temperature", "color_temperature"):
        attribute = None
    if attribute and value is not None and in_range(attribute, value):
        return attribute
    return default_attribute(before.domains, alternative.unit, value)


def _insisted(current: Reading, alternative: Alternative, before: _Before) -> Preference | None:
    """Return the target of "I said the bedroom", unless it is known to have been hit."""
    if before.is_fact or current.direction:
        return None
    if alternative.specific and len(current.entities) == 1:
        return WantedDevice(current.entities[0])
    if len(current.areas) == 1:
        return WantedArea(current.areas[0])
    return None
