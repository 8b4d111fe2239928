"""Says which of Assist's intents bring a device to a state."""

from dataclasses import dataclass, field
from typing import Any

from .aspects import distance
from .attributes import ASPECTS
from .domains import entry_of
from .values import DeviceState, Value

# The light intent takes a colour by its name only.
_HUES = {
    "red": 0,
    "orangered": 16,
    "orange": 39,
    "yellow": 60,
    "chartreuse": 90,
    "lime": 120,
    "springgreen": 150,
    "cyan": 180,
    "deepskyblue": 195,
    "dodgerblue": 210,
    "blue": 240,
    "blueviolet": 271,
    "magenta": 300,
    "deeppink": 328,
}


@dataclass(frozen=True, slots=True)
class Call:
    """One intent, without its target."""

    intent: str
    slots: dict[str, Any] = field(default_factory=dict)


def calls_for(domain: str, new_state: DeviceState) -> list[Call]:
    """Return the intents for a feasible state, in their order."""
    entry, power = entry_of(domain), new_state.get("power")
    calls: dict[str, Call] = {}
    for aspect, value in new_state.items():
        if aspect != "power" and (intent := entry.intent(aspect, value)):
            call = calls.setdefault(intent.name, Call(intent.name))
            if intent.slot:
                call.slots[intent.slot] = _slot_value(aspect, value)
    others = list(calls.values())
    switch = None if power is None else entry.intent("power", power)
    if switch is None or (power and others and entry.switched_by_value):
        return others
    return [Call(switch.name), *others] if power else [*others, Call(switch.name)]


def _slot_value(aspect: str, value: Value) -> Value:
    if aspect == "hue":
        return min(_HUES, key=lambda name: distance("hue", _HUES[name], value))
    return value if isinstance(value, str) or ASPECTS[aspect].in_degrees else round(value)
