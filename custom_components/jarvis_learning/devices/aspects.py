"""Compares the parts of a device's state as a person would."""

from .attributes import aspect_of
from .values import ANY_VALUE, DeviceState, Value

_EXACT_SHARE = 0.3
# No room is set to more degrees Celsius than this, or to fewer degrees Fahrenheit.
_SURELY_FAHRENHEIT = 38


def as_number(value: Value | None) -> float | None:
    """Return the value if it is a number."""
    return None if value is None or isinstance(value, bool | str) else value


def own_move(aspect: str, value: Value | None) -> float:
    """Return how far a thermostat moves by itself: 0.5 °C or 1 °F."""
    if not aspect_of(aspect).in_degrees or (degrees := as_number(value)) is None:
        return 0.0
    return 1.01 if degrees > _SURELY_FAHRENHEIT else 0.51


def distance(aspect: str, first: Value | None, second: Value | None) -> float:
    """Return how far apart two values are. Unlike values that are no numbers are infinitely far."""
    one, other = as_number(first), as_number(second)
    if one is None or other is None:
        return 0.0 if first == second else float("inf")
    apart = abs(one - other)
    return min(apart, 360 - apart) if aspect == "hue" else apart


def is_exactly(aspect: str, first: Value | None, second: Value | None) -> bool:
    """Tell whether two values differ by no more than a conversion of units explains."""
    return distance(aspect, first, second) <= aspect_of(aspect).noise * _EXACT_SHARE


def is_near(aspect: str, first: Value | None, second: Value | None, slack: float = 0) -> bool:
    """Tell whether a person would call two values the same."""
    return distance(aspect, first, second) <= max(aspect_of(aspect).noise, slack)


def fulfils(state: DeviceState, wanted: DeviceState) -> bool:
    """Tell whether a state is all that a command asked for."""
    return all(
        value != ANY_VALUE and is_near(aspect, state.get(aspect), value)
        for aspect, value in wanted.items()
    )


def approaches(old: DeviceState, new: DeviceState, wanted: DeviceState) -> bool:
    """Tell whether a report is a step towards what a command asked for."""
    return any(
        old.get(aspect) != new.get(aspect)
        if value == ANY_VALUE
        else distance(aspect, new.get(aspect), value) < distance(aspect, old.get(aspect), value)
        for aspect, value in wanted.items()
    )
