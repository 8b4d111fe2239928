"""Tells an automation that a person set off with a button or a remote.

The announcement of a run only describes its trigger, and the run's variables are out of reach when
the announcement is queued. So the description is compared with the automation's configuration.
"""

from collections.abc import Iterator, Mapping
import re
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant

from .core_names import automation_config
from .history import change_behind

type _Config = Mapping[str, Any]

_STATE = re.compile(r"state of (\S+)")
_EVENT = re.compile(r"event '(.+)'")
_MQTT = "mqtt topic"
_BUTTON_EVENTS = re.compile(
    r"(zha|deconz|hue)_event|zwave_js_value_notification|.*(button|keypress|\.click).*"
)
# The integrations' own identifiers, in a device trigger's type or an event's data.
_PRESSED = re.compile(
    r"button|btn|remote|press|click|push|release|hold|rotat|scene|single|double|triple|long|action"
)
# A doorbell is pressed by somebody who has no say in the house.
_SENSED = re.compile(
    r"motion|occupan|presence|vibrat|tilt|drop|fall|timed_off|attribute_updated|doorbell"
)


def is_button_run(hass: HomeAssistant, automation_id: str, source: str | None) -> bool:
    """Tell whether a run with this description of its trigger can only be a button's."""
    source = source or ""
    if changed := _STATE.fullmatch(source):
        return _is_press(hass, changed[1])
    config = automation_config(hass, automation_id)
    possible = [trigger for trigger in _triggers(config) if _may_be_behind(trigger, source)]
    return bool(possible) and all(_is_button(trigger, source) for trigger in possible)


def _is_press(hass: HomeAssistant, entity_id: str) -> bool:
    state = hass.states.get(entity_id)
    if state is None or state.domain != "event" or state.state == STATE_UNAVAILABLE:
        return False
    # A remote that comes back on the network shows its last press again.
    if (change := change_behind(state)) and (
        change["old_state"] is None or change["old_state"].state == STATE_UNAVAILABLE
    ):
        return False
    attributes = state.attributes
    return not _SENSED.search(f"{attributes.get(ATTR_DEVICE_CLASS)} {attributes.get('event_type')}")


def _triggers(config: _Config) -> Iterator[_Config]:
    listed = config.get("triggers") or config.get("trigger") or ()
    for trigger in [listed] if isinstance(listed, Mapping) else listed:
        if not isinstance(trigger, Mapping) or trigger.get("enabled") is False:
            continue
        if "triggers" in trigger:
            yield from _triggers(trigger)
        else:
            yield trigger


def _kind(trigger: _Config) -> str:
    return str(trigger.get("trigger") or trigger.get("platform"))


def _may_be_behind(trigger: _Config, source: str) -> bool:
    event = _EVENT.fullmatch(source)
    match _kind(trigger):
        case "device":  # It borrows another trigger's description; with an entity, a state's.
            borrowed = bool(event) or source.startswith(_MQTT) or not source
            return borrowed and "entity_id" not in trigger
        case "event":
            types = trigger.get("event_type") or ()
            return event is not None and event[1] in ([types] if isinstance(types, str) else types)
        case "mqtt":
            return source.startswith(_MQTT)
        case kind:
            return kind == "conversation" and not source


def _is_button(trigger: _Config, source: str) -> bool:
    if _kind(trigger) == "device":
        what = f"{trigger.get('type')} {trigger.get('subtype')}".lower()
        return bool(_PRESSED.search(what)) and not _SENSED.search(what)
    event = _EVENT.fullmatch(source)
    what = f"{source} {trigger.get('event_data')}".lower()
    return bool(event and _BUTTON_EVENTS.fullmatch(event[1])) and not _SENSED.search(what)
