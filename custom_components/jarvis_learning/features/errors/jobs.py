"""Ends a mitigation as soon as its device is back, without waiting for the next command."""

from collections.abc import Callable

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event

from ...runtime import Runtime
from .engine import ErrorTracker


@callback
def async_setup(runtime: Runtime, errors: ErrorTracker) -> None:
    """Watch the entities of the mitigations in force."""
    watcher = _Watcher(runtime, errors)
    watcher.update()
    runtime.config_entry.async_on_unload(runtime.async_add_listener(watcher.update))
    runtime.config_entry.async_on_unload(watcher.stop)


class _Watcher:
    def __init__(self, runtime: Runtime, errors: ErrorTracker) -> None:
        self._runtime = runtime
        self._errors = errors
        self._watched: set[str] = set()
        self._unsubscribe: Callable[[], None] | None = None

    @callback
    def update(self) -> None:
        mitigations = self._errors.mitigations.table
        wanted = {entity_id for mitigation in mitigations for entity_id in mitigation.entity_ids}
        if wanted != self._watched:
            self.stop()
            self._watched = wanted
            hass = self._runtime.hass
            self._unsubscribe = async_track_state_change_event(hass, wanted, self._see)

    @callback
    def stop(self) -> None:
        if self._unsubscribe:
            self._unsubscribe()
            self._unsubscribe = None

    @callback
    def _see(self, event: Event[EventStateChangedData]) -> None:
        old, new = event.data["old_state"], event.data["new_state"]
        # While Home Assistant starts, every entity appears: that is no recovery.
        running = self._runtime.hass.state is CoreState.running
        was_away = old.state == STATE_UNAVAILABLE if old else running
        if was_away and new and new.state != STATE_UNAVAILABLE:
            with self._runtime.changing():
                self._errors.mitigations.entity_works(event.data["entity_id"])
