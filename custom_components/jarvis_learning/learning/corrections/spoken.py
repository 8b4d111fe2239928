"""Turns the words of a correction into what is stored about an action."""

from collections.abc import Iterator
from dataclasses import replace

from ...core.facts import Heard, Said
from ...core.house import House
from ...core.preference import Preference, WantedArea, WantedDevice, WantedValue
from ...devices import ATTRIBUTES, domain_in, domain_of, entry_of
from ...devices.aspects import as_number, is_exactly
from ...language import Reading
from ..outcomes import Outcome
from ..spoken_values import is_possible


def best_match(actions: list[Outcome], meant: Preference) -> Outcome | None:
    """Return the one of a turn's actions that a correction is about."""
    match meant:
        case WantedDevice(entity_id):
            alike = [a for a in actions if domain_in(a.action_type) == domain_of(entity_id)]
            actions = alike or actions
        case WantedValue(attribute) if attribute in ATTRIBUTES:
            able = [a for a in actions if any(_has(e, attribute) for e in a.entity_ids)]
            actions = able or [a for a in actions if not a.entity_ids]
        case WantedValue() | WantedArea():
            pass
    return actions[0] if actions else None


def changes_anything(action: Outcome, meant: Preference, subject: Said | None) -> bool:
    """Tell a correction from words that ask for what was done anyway."""
    match meant:
        case WantedArea(area):
            return area != action.area
        case WantedDevice(entity_id):
            return (entity_id,) != action.entity_ids
        case WantedValue():
            return _is_another_value(meant, subject)


def spoken_corrections(
    house: House, action: Outcome, meant: Preference, heard: Heard
) -> Iterator[tuple[Outcome, Preference]]:
    """Yield what was meant, with the action as it is to be filed. A place may bring a value."""
    reading, domain = heard.understanding.reading, domain_in(action.action_type)
    if isinstance(meant, WantedValue):
        yield action, meant
        return
    if not _stands_in(domain, meant, reading):
        yield replace(action, named_place=True), meant
        return
    yield action, meant
    attribute = reading.attribute or entry_of(domain).usual
    if attribute and reading.value is not None and heard.understanding.subject:
        value = WantedValue(attribute, reading.value)
        area = meant.area if isinstance(meant, WantedArea) else house.entity_area(meant.entity_id)
        there = house.exposed_entities(domain, area) if area else []
        is_new = _is_another_value(value, heard.understanding.subject)
        if there and is_new and is_possible(value, there, house):
            yield replace(action, area=area), value


def _stands_in(domain: str, meant: WantedArea | WantedDevice, reading: Reading) -> bool:
    """Tell "no, the bedroom" and a lamp's plug from "no, the bedroom window" after a light."""
    if isinstance(meant, WantedArea):
        return not reading.domains or domain in reading.domains
    other = domain_of(meant.entity_id)
    return other == domain or entry_of(other).relay or entry_of(domain).relay


def _has(entity_id: str, attribute: str) -> bool:
    return domain_of(entity_id) in ATTRIBUTES[attribute].domains


def _is_another_value(meant: WantedValue, subject: Said | None) -> bool:
    if (attribute := ATTRIBUTES.get(meant.attribute)) is None:
        return False
    if subject and subject.turn.failure and not subject.turn.actions:
        return False  # There was no device for a value to go to.
    done = [t for a in (subject.turn.actions if subject else ()) for t in a.targets]
    asked = [as_number(target.wanted.get(meant.attribute)) for target in done]
    return attribute.lowest <= meant.value <= attribute.highest and not any(
        is_exactly(meant.attribute, meant.value, value) for value in asked
    )
