"""Holds a spoken value against the house: its temperature scale and its devices' ranges."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.facts import Failure, Turn
from ..core.house import House
from ..core.preference import Preference, WantedValue
from ..devices import ATTRIBUTES, domain_of
from ..language import Reading


def in_house_scale(reading: Reading, house: House) -> Reading:
    """Return the reading with its temperature as the house's thermostats show it."""
    value, scale = reading.value, house.temperature_unit
    if value is None or reading.scale in (None, scale):
        return reading
    # Thermostats go by whole degrees Fahrenheit, and by half degrees Celsius.
    converted = round(value * 1.8 + 32) if scale == "°F" else round((value - 32) / 1.8 * 2) / 2
    return replace(reading, value=float(converted), scale=scale)


def is_possible(meant: Preference, acted_on: Sequence[str], house: House) -> bool:
    """Tell whether the devices have such a value at all, and go that far."""
    if not isinstance(meant, WantedValue) or meant.attribute not in ATTRIBUTES or not acted_on:
        return True
    name, value = meant.attribute, meant.value
    able = [entity for entity in acted_on if domain_of(entity) in ATTRIBUTES[name].domains]
    ranges = filter(None, (house.value_range(entity_id, name) for entity_id in able))
    return bool(able) and all(lowest <= value <= highest for lowest, highest in ranges)


def was_refused(reading: Reading, turn: Turn) -> bool:
    """Tell a value that an agent tried to set, and could not."""
    calls = turn.tool_calls
    tools_failed = bool(calls) and all(call.failure is Failure.FAILED for call in calls)
    we_failed = turn.failure is not None and turn.agent_work is not None and turn.agent_work.handled
    return reading.value is not None and (tools_failed or we_failed)
