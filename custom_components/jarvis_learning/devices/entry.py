"""The form of a domain's entry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .values import Data, DeviceState, Value, number

type Read = Callable[[str, Data], Value | None]
"""Reads one aspect from a state and its attributes."""


def attribute(name: str, convert: Callable[[Any], Value | None] = number) -> Read:
    """Read an aspect from one of the state's attributes."""
    return lambda _, data: None if data.get(name) is None else convert(data[name])


def state_in(*states: str, unless: str = "") -> Read:
    """Read an aspect as yes or no. The state `unless` says neither."""
    return lambda state, _: None if state == unless else state in states


@dataclass(frozen=True, slots=True)
class Intent:
    """One of Assist's intents, and what an entity needs to follow it."""

    name: str
    slot: str | None = None
    feature: int = 0
    color_modes: tuple[str, ...] = ()

    def suits(self, data: Data) -> bool:
        """Tell from an entity's attributes whether it can."""
        if self.color_modes:
            return not set(self.color_modes).isdisjoint(data.get("supported_color_modes") or ())
        return not self.feature or bool(data.get("supported_features", 0) & self.feature)


@dataclass(frozen=True, slots=True)
class Control:
    """How one domain shows an aspect, and how Assist sets it."""

    read: Read
    set_by: Intent | None = None
    set_to: Mapping[Value, Intent] = field(default_factory=dict)
    """The values that have an intent of their own."""


@dataclass(frozen=True, slots=True)
class Domain:
    """All that is known about a kind of device."""

    aspects: Mapping[str, Control] = field(default_factory=dict)
    """What is set, not what is measured. None at all: its state says when it was last used."""
    services: Mapping[str, DeviceState] = field(default_factory=dict)
    """What a service asks for by its name alone, besides `turn_on` and `turn_off`."""
    toggles: Mapping[str, str] = field(default_factory=dict)
    """The services that flip an aspect, besides `toggle`."""
    usual: str | None = None
    """The attribute that a bare number sets."""
    named: bool = False
    """Each language has words for it. The others are spoken of as devices."""
    switched_by_value: bool = False
    """A value turns it on, and while it is off it has none."""
    worked_together: bool = False
    """Naming the kind means all of them in a room. Nobody means every plug or every player."""
    roams: bool = False
    """Its area is where it is parked, not where it is to work."""
    runs_others: bool = False
    passive: bool = False
    """It is asked about, and never worked."""
    guarded: bool = False
    guarded_classes: tuple[str, ...] = ()
    relay: bool = False
    """It may be wired to anything, so its names decide whether it is guarded."""

    @property
    def opens(self) -> bool:
        """Whether it opens and closes where others go on and off."""
        return "position" in self.aspects

    @property
    def plays(self) -> bool:
        """Whether it plays media."""
        return "playing" in self.aspects

    @property
    def intent_names(self) -> set[str]:
        """The intents with which Assist works it."""
        controls = self.aspects.values()
        return {known.name for c in controls for known in (c.set_by, *c.set_to.values()) if known}

    def describe(self, state: str, data: Data) -> DeviceState:
        """Return a state as a person would describe it."""
        if self.switched_by_value and state != "on":
            return {"power": False}
        values = ((name, control.read(state, data)) for name, control in self.aspects.items())
        return {name: value for name, value in values if value is not None}

    def switched(self, *, on: bool) -> DeviceState:
        """Return "on" or "off" in this domain's own terms."""
        return {"position": 100 if on else 0} if self.opens else {"power": on}

    def intent(self, aspect: str, value: Value) -> Intent | None:
        """Return the intent that sets an aspect to a value, if Assist has one."""
        control = self.aspects.get(aspect)
        return control.set_to.get(value, control.set_by) if control else None
