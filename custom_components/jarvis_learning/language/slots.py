"""Reads what a sentence sets, and to what value."""

from collections.abc import Collection
from dataclasses import dataclass

from .directions import read_direction
from .lexicon import Lexicon
from .mentions import ATTRIBUTE_DOMAINS
from .readings import Direction
from .term import PADDING, Term, roles_at

_DOMAIN_ATTRIBUTES = {
    domain: attribute for attribute, domain in reversed(ATTRIBUTE_DOMAINS.items())
} | {"valve": "position", "water_heater": "temperature"}
_UNIT_ATTRIBUTES = {"degrees": "temperature", "kelvin": "color_temperature"}
_RANGES = {"temperature": (-40, 250), "color_temperature": (1000, 10000)}
_SETTING_ROLES = frozenset({"direction", "particle", "number", "level", "attribute"})
_PERCENT = (0, 100)
_STEPS = (Direction.UP, Direction.DOWN)
_SKIPS = (Direction.NEXT, Direction.PREVIOUS)


@dataclass(frozen=True, slots=True)
class Setting:
    """What a sentence asks of a device."""

    direction: Direction | None
    relative: bool
    attribute: str | None
    value: float | None
    unit: str | None


NO_SETTING = Setting(None, relative=False, attribute=None, value=None, unit=None)


def read_setting(
    terms: list[Term], roles: set[str], domains: Collection[str], lexicon: Lexicon
) -> Setting:
    """Return the direction, attribute and value."""
    if roles.isdisjoint(_SETTING_ROLES):
        return NO_SETTING
    direction = read_direction(terms, lexicon)
    value, unit, stepped = None, None, False
    if "number" in roles or "level" in roles:
        value, unit, stepped = _read_value(terms, direction)
    attribute = _named_attribute(terms, unit, domains)
    if attribute is None and (value is not None or direction in _STEPS):
        attribute = default_attribute(domains, unit, value)
    if value is not None and not in_range(attribute, value):
        value = None
    stepping = direction in _STEPS and value is None
    if attribute == "position" and not stepped and not roles & {"little", "more"}:
        stepping = False  # "Blinds up" means all the way.
    relative = (stepping or direction in _SKIPS) and "task" not in roles
    return Setting(direction, relative, attribute, value, unit)


def default_attribute(
    domains: Collection[str], unit: str | None, value: float | None
) -> str | None:
    """Return the attribute that a bare number sets in these domains."""
    if "light" in domains and value and in_range("color_temperature", value):
        return "color_temperature"
    attributes = {_DOMAIN_ATTRIBUTES.get(domain) for domain in domains} - {None}
    if unit == "percent":
        attributes.discard("temperature")
    return attributes.pop() if len(attributes) == 1 else None


def in_range(attribute: str | None, value: float) -> bool:
    """Return whether the attribute can take the value."""
    if attribute is None:
        return abs(value) <= _RANGES["color_temperature"][1]
    lowest, highest = _RANGES.get(attribute, _PERCENT)
    return lowest <= value <= highest


def _read_value(
    terms: list[Term], direction: Direction | None
) -> tuple[float | None, str | None, bool]:
    """Return the last value and its unit, and whether a number was only a step."""
    value, unit, stepped = None, None, False
    for index, term in enumerate(terms):
        if term.meaning.number is None or not is_quantity(terms, index):
            continue
        before, after = roles_at(terms, index - 1), roles_at(terms, index + 1)
        said = terms[index + 1].meaning.unit if "unit" in after else None
        if term.ruled_out or _is_time(before, after, direction):
            unit = unit or said
        elif "by" in before or _is_step(terms, index, direction):
            unit, stepped = said or unit, True
        elif "level" in term.roles or not after & {"device", "room"} or "to" in before:
            value, unit = term.meaning.number, said or unit
    return value, unit, stepped


def _is_time(before: frozenset[str], after: frozenset[str], direction: Direction | None) -> bool:
    """Tell "for 7 minutes" and "on at 7" from "heating at 21"."""
    if after & {"duration", "clock"}:
        return True
    return "at" in before and "unit" not in after and direction in (Direction.ON, Direction.OFF)


def is_quantity(terms: list[Term], index: int) -> bool:
    """Tell "one percent" from "the other one"."""
    if "pronoun" not in terms[index].roles:
        return True
    after = roles_at(terms, index + 1)
    return bool(after & {"unit", "duration"} or roles_at(terms, index - 1) & {"to", "by"})


def _is_step(terms: list[Term], index: int, direction: Direction | None) -> bool:
    if direction not in _STEPS or "level" in terms[index].roles:
        return False
    before = [t for t in terms[max(index - 3, 0) : index] if not t.roles & PADDING]
    return not any("to" in term.roles for term in before[-2:])


def _named_attribute(terms: list[Term], unit: str | None, domains: Collection[str]) -> str | None:
    if unit in _UNIT_ATTRIBUTES and "cover" not in domains:
        return _UNIT_ATTRIBUTES[unit]
    named = [term.meaning.attribute for term in terms if term.meaning.attribute]
    if "color_temperature" in named or ("temperature" in named and "light" in domains):
        return "color_temperature"
    return named[-1] if named else None
