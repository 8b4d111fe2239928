"""What came before the present state of an entity that we did not listen to."""

from typing import cast

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import EventStateChangedData, State


def change_behind(state: State) -> EventStateChangedData | None:
    """Return the change that led to a state.

    It is known if the state's context began with it, and anyone listened, as the recorder does.
    """
    event = state.context.origin_event
    if event is None or event.event_type != EVENT_STATE_CHANGED:
        return None
    return cast(EventStateChangedData, event.data) if event.data["new_state"] is state else None
