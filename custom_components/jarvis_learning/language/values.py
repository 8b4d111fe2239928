"""Tells a value from the other numbers: steps, times, counts, labels and other measures."""

from dataclasses import dataclass

from .readings import Direction
from .term import PADDING, Term, roles_at, traits_at

# Up to here a number with no unit is as likely to count things, or to tell the time.
SMALL_NUMBER = 12
_WAYS = {"more": Direction.UP, "less": Direction.DOWN}
_SCALES = {"celsius": "°C", "fahrenheit": "°F"}
_COUNTED = frozenset({"device", "room", "unknown", "word", "lookup", "metric", "chat", "when"})


@dataclass(slots=True)
class Quantity:
    """What the numbers of a sentence amount to."""

    value: float | None = None
    step: float | None = None
    way: Direction | None = None
    """Which way the step goes."""
    unit: str | None = None
    scale: str | None = None


def read_quantity(terms: list[Term], places: list[int], direction: Direction | None) -> Quantity:
    """Return the last value and the last step among the numbers at these places."""
    found = Quantity()
    ways = [way for term in terms for trait, way in _WAYS.items() if trait in term.traits]
    way = direction if direction in _WAYS.values() else next(iter(ways), None)
    for index in places:
        term, number = terms[index], terms[index].meaning.number or 0.0
        unit = terms[index + 1].meaning.unit if "unit" in roles_at(terms, index + 1) else None
        if term.ruled_out or _is_time(terms, index, direction):
            found.unit = found.unit or unit
        elif _is_step(terms, index, way):
            found.step, found.way, found.unit = abs(number), way, unit or found.unit
        elif "level" in term.roles or _is_absolute(terms, index, has_unit=unit is not None):
            found.value, found.unit = number, unit or found.unit
            named = traits_at(terms, index + 1) | traits_at(terms, index + 2)
            found.scale = next((s for trait, s in _SCALES.items() if trait in named), None)
    return found


def _is_time(terms: list[Term], index: int, direction: Direction | None) -> bool:
    """Tell "for 7 minutes", "7 am" and "on at 7" from "heating at 21"."""
    after = roles_at(terms, index + 1)
    if after & {"duration", "clock"} or "counts" in traits_at(terms, index + 1):
        return True
    if "at" not in roles_at(terms, index - 1) or "unit" in after or "level" in terms[index].roles:
        return False
    names_what = any(term.roles & {"device", "attribute", "room"} for term in terms)
    return direction in (Direction.ON, Direction.OFF) or not names_what


def _is_step(terms: list[Term], index: int, way: Direction | None) -> bool:
    """Tell "by 10", "10 percent less", "2 degrees too warm" and "half as bright"."""
    if "by" in roles_at(terms, index - 1) or "compares" in traits_at(terms, index - 1):
        return True
    following = index + 1 + ("unit" in roles_at(terms, index + 1))
    after, traits = roles_at(terms, following), traits_at(terms, following)
    if "excess" in after or not traits.isdisjoint(_WAYS):
        return True
    if "level" in terms[index].roles:
        return "likens" in traits and "attribute" in roles_at(terms, following + 1)
    before = [t for t in terms[max(index - 3, 0) : index] if not t.roles & PADDING]
    return way is not None and not any("to" in term.roles for term in before[-2:])


def _is_absolute(terms: list[Term], index: int, *, has_unit: bool) -> bool:
    """Tell "to 20" from "under 20", "20 euros", "lamp 2" and "all two"."""
    before, traits = roles_at(terms, index - 1), traits_at(terms, index - 1)
    if "to" in before:
        return True
    if "bound" in traits or ("preposition" in before and "roughly" not in traits):
        return has_unit and "bound" not in traits
    if has_unit:
        return True
    if roles_at(terms, index + 1) & _COUNTED or before & {"all", "other"}:
        return False
    if "device" in before and terms[index - 1].meaning.domain != "climate":
        return False
    is_label = before & {"article", "device", "room", "here", "unknown"} or "label" in traits
    return not is_label or abs(terms[index].meaning.number or 0) > SMALL_NUMBER
