"""Ends a mitigation as soon as its device is back, without waiting for the next command."""

from collections.abc import Callable

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, Event, EventStateChangedData, callback
from homeassistant.helpers.event import async_track_state_change_event

from ...coordinator import LearningCoordinator


@callback
def async_setup(coordinator: LearningCoordinator) -> None:
    """Watch the entities of the mitigations in force."""
    watcher = _Watcher(coordinator)
    watcher.update()
    coordinator.config_entry.async_on_unload(coordinator.async_add_listener(watcher.update))
    coordinator.config_entry.async_on_unload(watcher.stop)


class _Watcher:
    def __init__(self, coordinator: LearningCoordinator) -> None:
        self._coordinator = coordinator
        self._watched: set[str] = set()
        self._unsubscribe: Callable[[], None] | None = None

    @callback
    def update(self) -> None:
        mitigations = self._coordinator.learner.errors.mitigations.table
        wanted = {entity_id for mitigation in mitigations for entity_id in mitigation.entity_ids}
        if wanted != self._watched:
            self.stop()
            self._watched = wanted
            hass = self._coordinator.hass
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
        running = self._coordinator.hass.state is CoreState.running
        was_away = old.state == STATE_UNAVAILABLE if old else running
        if was_away and new and new.state != STATE_UNAVAILABLE:
            with self._coordinator.changing() as learner:
                learner.errors.mitigations.entity_works(event.data["entity_id"])
