"""Knows the volumes that were turned down so that a satellite could listen."""

from collections import deque
from collections.abc import Callable

from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered

from ..core.record import Timestamp
from ..devices.aspects import is_near
from ..devices.values import share

_BEFORE_THE_REQUEST = 15
_REMEMBERED = 64


def volume_of(state: State | None) -> float | None:
    """Return a player's volume in percent."""
    return share(state.attributes.get("volume_level")) if state else None


class Ducking:
    """The last drops in volume. It hears media players only."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Listen to nothing yet."""
        self._hass = hass
        self._drops: deque[tuple[str, Timestamp, float]] = deque(maxlen=_REMEMBERED)

    @callback
    def async_start(self) -> Callable[[], None]:
        """Start listening, and return the function that ends this."""
        players = TrackStates(all_states=False, entities=set(), domains={"media_player"})
        return async_track_state_change_filtered(self._hass, players, self._on_change).async_remove

    def levels_before(self, entity_id: str, request: Timestamp) -> tuple[float, ...]:
        """Return the levels that a player dropped from just before a request."""
        return tuple(
            level
            for player, time, level in self._drops
            if player == entity_id and time >= request - _BEFORE_THE_REQUEST
        )

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        old, new = volume_of(event.data["old_state"]), volume_of(event.data["new_state"])
        if old is not None and new is not None and new < old and not is_near("volume", old, new):
            self._drops.append((event.data["entity_id"], event.time_fired_timestamp, old))
