"""Says what Home Assistant's intents can do to an entity."""

from homeassistant.core import State

from ..devices import ANY_VALUE, DeviceState, Value, entry_of


def feasible(state: State, new_state: DeviceState) -> DeviceState:
    """Return the part of a state that an intent can give this entity."""
    return {aspect: value for aspect, value in new_state.items() if _can(state, aspect, value)}


def has_intent(domain: str, aspect: str, value: Value) -> bool:
    """Tell whether Assist has an intent for this at all."""
    return value != ANY_VALUE and entry_of(domain).intent(aspect, value) is not None


def _can(state: State, aspect: str, value: Value) -> bool:
    intent = entry_of(state.domain).intent(aspect, value)
    return value != ANY_VALUE and intent is not None and intent.suits(state.attributes)
