"""Reads what a sentence sets, and to what value."""

from collections.abc import Collection
from dataclasses import dataclass

from ..devices import ATTRIBUTES, entry_of
from .directions import read_direction
from .lexicon import Lexicon
from .readings import Direction
from .term import Term, roles_at
from .values import SMALL_NUMBER, read_quantity

_UNIT_ATTRIBUTES = {"degrees": "temperature", "kelvin": "color_temperature"}
_LARGEST = max(attribute.highest for attribute in ATTRIBUTES.values())
_SETTING_ROLES = frozenset({"direction", "particle", "number", "level", "attribute"})
_STEPS = (Direction.UP, Direction.DOWN)
_SKIPS = (Direction.NEXT, Direction.PREVIOUS)


@dataclass(frozen=True, slots=True)
class Slots:
    """What a sentence asks of a device."""

    direction: Direction | None
    relative: bool
    attribute: str | None
    value: float | None
    unit: str | None
    step: float | None = None
    scale: str | None = None


NO_SLOTS = Slots(None, relative=False, attribute=None, value=None, unit=None)


def read_slots(
    terms: list[Term], roles: set[str], domains: Collection[str], lexicon: Lexicon
) -> Slots:
    """Return the direction, attribute and value."""
    if roles.isdisjoint(_SETTING_ROLES):
        return NO_SLOTS
    direction = read_direction(terms, lexicon)
    said = read_quantity(terms, quantities(terms), direction)
    value, unit, stepped = said.value, said.unit, said.step is not None
    direction = direction or said.way
    attribute = _named_attribute(terms, unit, domains)
    if attribute is None and (value is not None or direction in _STEPS):
        attribute = default_attribute(domains, unit, value)
    if value is not None and not (in_range(attribute, value) and _suits(attribute, value, unit)):
        value = None
    stepping = (direction in _STEPS or (stepped and direction is not None)) and value is None
    if attribute == "position" and not stepped and not roles & {"little", "more"}:
        stepping = False  # "Blinds up" means all the way.
    relative = (stepping or direction in _SKIPS) and "task" not in roles
    step = said.step if value is None and "task" not in roles else None
    return Slots(direction, relative, attribute, value, unit, step, said.scale)


def _suits(attribute: str | None, value: float, unit: str | None) -> bool:
    """Tell that a blind has no position in degrees, and that "speed 3" is no percentage."""
    if unit is None:
        return attribute != "speed" or not 0 < value <= SMALL_NUMBER
    if unit == "percent":
        return attribute not in _UNIT_ATTRIBUTES.values()
    return attribute == _UNIT_ATTRIBUTES.get(unit, attribute)


def default_attribute(
    domains: Collection[str], unit: str | None, value: float | None
) -> str | None:
    """Return the attribute that a bare number sets in these domains."""
    if _have_whites(domains) and value and in_range("color_temperature", value):
        return "color_temperature"
    attributes = {entry_of(domain).usual for domain in domains} - {None}
    if unit == "percent":
        attributes.discard("temperature")
    return attributes.pop() if len(attributes) == 1 else None


def _have_whites(domains: Collection[str]) -> bool:
    return any("color_temperature" in entry_of(domain).aspects for domain in domains)


def in_range(attribute: str | None, value: float) -> bool:
    """Return whether the attribute can take the value."""
    if (known := ATTRIBUTES.get(attribute or "")) is None:
        return abs(value) <= _LARGEST
    return known.lowest <= value <= known.highest


def quantities(terms: list[Term]) -> list[int]:
    """Return the places of the numbers and levels."""
    numbers = (index for index, term in enumerate(terms) if term.meaning.number is not None)
    return [index for index in numbers if is_quantity(terms, index)]


def is_quantity(terms: list[Term], index: int) -> bool:
    """Tell "one percent" from "the other one"."""
    if "pronoun" not in terms[index].roles:
        return True
    after = roles_at(terms, index + 1)
    return bool(after & {"unit", "duration"} or roles_at(terms, index - 1) & {"to", "by"})


def _named_attribute(terms: list[Term], unit: str | None, domains: Collection[str]) -> str | None:
    if unit in _UNIT_ATTRIBUTES and not any(entry_of(domain).opens for domain in domains):
        return _UNIT_ATTRIBUTES[unit]
    named = [term.meaning.attribute for term in terms if term.meaning.attribute]
    if "color_temperature" in named or ("temperature" in named and _have_whites(domains)):
        return "color_temperature"
    return named[-1] if named else None
