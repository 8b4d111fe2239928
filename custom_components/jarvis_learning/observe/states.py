"""Describes a state as a person would: what is set, not what is measured."""

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ..devices import DeviceState, entry_of


def device_state(state: State | None) -> DeviceState | None:
    """Return what an entity is set to, or None if it is unavailable."""
    if state is None or state.state == STATE_UNAVAILABLE:
        return None
    if state.state == STATE_UNKNOWN:
        return {}
    return entry_of(state.domain).describe(state.state, state.attributes)
