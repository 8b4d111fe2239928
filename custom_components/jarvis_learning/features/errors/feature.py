"""Errors in Home Assistant: their service, sensor and issue, and the watch for recovery."""

from collections.abc import Callable, Iterator
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CoreState, Event, EventStateChangedData, callback
from homeassistant.helpers import (
    area_registry as ar,
    config_validation as cv,
    entity_registry as er,
)
from homeassistant.helpers.event import async_track_state_change_event
import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME
from ...api.repair_issues import Issue, IssueSource
from ...api.request import Request, Response, Service
from ...api.sensor_description import LearningSensorDescription, without
from ...runtime import Runtime
from .engine import ErrorTracker, ErrorType, Measure


async def _record_error(request: Request, errors: ErrorTracker) -> Response:
    data, person = request.data, request.acting_person()
    async with request.runtime.storing():
        mitigation = errors.record(
            data["error_type"], data["action_type"], data.get("entity_id"), person
        )
    return {"mitigation": mitigation.mitigation.value if mitigation else None}


SERVICES = (
    Service(
        "record_error",
        {
            vol.Required("error_type"): vol.Coerce(ErrorType),
            vol.Required("action_type"): ACTION_TYPE,
            vol.Optional("entity_id"): vol.All(NAME, cv.entity_id),
        },
        _record_error,
    ),
)

SENSORS: tuple[LearningSensorDescription[ErrorTracker], ...] = (
    LearningSensorDescription(
        key="errors",
        topics=frozenset({"errors", "tallies"}),
        value_fn=lambda errors, _: errors.summary()["total"],
        attributes_fn=lambda _runtime, errors, _: without(errors.summary(), "total", "mitigations"),
    ),
)

_NAMES_SHOWN = 5


def _outages(runtime: Runtime, errors: ErrorTracker) -> Iterator[Issue]:
    for mitigation in errors.mitigations.active(Measure.NOTIFY_USER):
        ids = mitigation.entity_ids or filter(None, [mitigation.agent_id])
        names = [runtime.house.entity_name(entity_id) or entity_id for entity_id in ids]
        shown = ", ".join(names[:_NAMES_SHOWN]) + (", …" if names[_NAMES_SHOWN:] else "")
        action_type = mitigation.action_type
        yield Issue(mitigation.id, {"name": shown or action_type, "action_type": action_type})


SOURCES = (
    IssueSource(
        translation_key="service_unavailable", topics=frozenset({"mitigations"}), find=_outages
    ),
)


@callback
def async_setup(runtime: Runtime, errors: ErrorTracker) -> None:
    """Watch the entities and names of the mitigations in force."""
    watcher = _Watcher(runtime, errors)
    watcher.update()
    runtime.config_entry.async_on_unload(runtime.async_add_listener(watcher.update))
    runtime.config_entry.async_on_unload(watcher.stop)

    async def follow_names(_event: Event[Any]) -> None:
        await runtime.house.async_refresh()
        with runtime.changing():
            errors.mitigations.end_known_names()

    @callback
    def misses_a_name(_data: Any) -> bool:
        return bool(errors.mitigations.about_names())

    events: tuple[Any, ...] = (er.EVENT_ENTITY_REGISTRY_UPDATED, ar.EVENT_AREA_REGISTRY_UPDATED)
    for event in events:
        stop = runtime.hass.bus.async_listen(event, follow_names, misses_a_name)
        runtime.config_entry.async_on_unload(stop)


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
