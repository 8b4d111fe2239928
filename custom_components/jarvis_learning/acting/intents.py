"""Says which of Home Assistant's intents bring an entity to a setting."""

from dataclasses import dataclass, field
from typing import Any

from homeassistant.components.climate import ClimateEntityFeature
from homeassistant.components.cover import CoverEntityFeature
from homeassistant.components.fan import FanEntityFeature
from homeassistant.components.light import (
    ATTR_SUPPORTED_COLOR_MODES,
    brightness_supported,
    color_supported,
    color_temp_supported,
)
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State
from homeassistant.helpers.intent import INTENT_SET_POSITION, INTENT_TURN_OFF, INTENT_TURN_ON

from ..devices import ANY_VALUE, DeviceState, Value
from ..devices.aspects import distance

# Scripts, scenes and buttons are left out: nobody can tell whether one unlocks a door.
_SWITCHABLE = frozenset(
    {"light", "switch", "input_boolean", "fan", "climate", "media_player", "humidifier"}
    | {"water_heater"}
)
# A domain's aspect, the intent that sets it, and the intent's slot.
_SETTERS = {
    ("light", "brightness"): ("HassLightSet", "brightness"),
    ("light", "color_temperature"): ("HassLightSet", "temperature"),
    ("light", "hue"): ("HassLightSet", "color"),
    ("cover", "position"): (INTENT_SET_POSITION, "position"),
    ("fan", "speed"): ("HassFanSetSpeed", "percentage"),
    ("climate", "temperature"): ("HassClimateSetTemperature", "temperature"),
    ("climate", "fan_mode"): ("HassClimateSetFanMode", "fan_mode"),
    ("media_player", "volume"): ("HassSetVolume", "volume_level"),
    ("humidifier", "humidity"): ("HassHumidifierSetpoint", "humidity"),
    ("humidifier", "mode"): ("HassHumidifierMode", "mode"),
}
_COMMANDS: dict[tuple[str, str, Value], str] = {
    ("cover", "position", 100): INTENT_TURN_ON,
    ("cover", "position", 0): INTENT_TURN_OFF,
    ("media_player", "playing", True): "HassMediaUnpause",
    ("media_player", "playing", False): "HassMediaPause",
    ("media_player", "muted", True): "HassMediaPlayerMute",
    ("media_player", "muted", False): "HassMediaPlayerUnmute",
    ("vacuum", "cleaning", True): "HassVacuumStart",
    ("vacuum", "home", True): "HassVacuumReturnToBase",
    ("lawn_mower", "cleaning", True): "HassLawnMowerStartMowing",
    ("lawn_mower", "home", True): "HassLawnMowerDock",
}
_FEATURES: dict[tuple[str, str], int] = {
    ("cover", "position"): CoverEntityFeature.SET_POSITION,
    ("fan", "speed"): FanEntityFeature.SET_SPEED,
    ("climate", "temperature"): ClimateEntityFeature.TARGET_TEMPERATURE,
    ("media_player", "volume"): MediaPlayerEntityFeature.VOLUME_SET,
}
_POWER_FEATURES: dict[tuple[str, Value], int] = {
    ("media_player", True): MediaPlayerEntityFeature.TURN_ON,
    ("media_player", False): MediaPlayerEntityFeature.TURN_OFF,
    ("climate", True): ClimateEntityFeature.TURN_ON,
    ("climate", False): ClimateEntityFeature.TURN_OFF,
}
_LIGHT_ABILITIES = {
    "brightness": brightness_supported,
    "color_temperature": lambda modes: color_temp_supported(modes) or color_supported(modes),
    "hue": color_supported,
}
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
_TURNS_ON = frozenset({"HassLightSet", "HassFanSetSpeed"})


@dataclass(frozen=True, slots=True)
class Call:
    """One intent, without its target."""

    intent: str
    slots: dict[str, Any] = field(default_factory=dict)


def feasible(state: State, setting: DeviceState) -> DeviceState:
    """Return the part of a setting that an intent can give this entity."""
    return {aspect: value for aspect, value in setting.items() if _can(state, aspect, value)}


def has_intent(domain: str, aspect: str, value: Value) -> bool:
    """Tell whether Assist has an intent for this at all."""
    if aspect == "power":
        return domain in _SWITCHABLE
    return value != ANY_VALUE and (
        (domain, aspect) in _SETTERS or (domain, aspect, value) in _COMMANDS
    )


def calls_for(domain: str, setting: DeviceState) -> list[Call]:
    """Return the intents for a feasible setting, in their order."""
    calls: dict[str, Call] = {}
    for aspect, value in setting.items():
        if command := _COMMANDS.get((domain, aspect, value)):
            calls[command] = Call(command)
        elif aspect != "power":
            name, slot = _SETTERS[domain, aspect]
            calls.setdefault(name, Call(name)).slots[slot] = _slot_value(aspect, value)
    if setting.get("power") is False:
        return [*calls.values(), Call(INTENT_TURN_OFF)]
    if setting.get("power") and _TURNS_ON.isdisjoint(calls):
        return [Call(INTENT_TURN_ON), *calls.values()]
    return list(calls.values())


def _can(state: State, aspect: str, value: Value) -> bool:
    domain = state.domain
    if not has_intent(domain, aspect, value):
        return False
    if (domain, aspect, value) in _COMMANDS:
        return True
    if domain == "light" and aspect in _LIGHT_ABILITIES:
        return bool(_LIGHT_ABILITIES[aspect](state.attributes.get(ATTR_SUPPORTED_COLOR_MODES)))
    is_power = aspect == "power"
    needed = _POWER_FEATURES.get((domain, value)) if is_power else _FEATURES.get((domain, aspect))
    return not needed or bool(state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & needed)


def _slot_value(aspect: str, value: Value) -> Value:
    if aspect == "hue":
        return min(_HUES, key=lambda name: distance("hue", _HUES[name], value))
    return value if isinstance(value, str) or aspect == "temperature" else round(value)
