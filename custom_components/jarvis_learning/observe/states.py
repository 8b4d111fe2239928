"""Describes a state as a person would: what is set, not what is measured."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ..core.facts import DeviceState

STATELESS_DOMAINS = frozenset(
    {"assist_satellite", "button", "input_button", "notify", "scene", "script", "todo", "tts"}
)
"""Their state says when they were last used, or nothing."""

_OFF = ("off", "standby")
_MOVING = ("opening", "closing")
_LONGEST_TEXT = 64
_WARM_WHITE_HUES = (15, 60)
_PALE = 25
_COLOURED = "coloured"

type _Draft = dict[str, bool | float | str | None]


def device_state(state: State | None) -> DeviceState | None:
    """Return an entity's setting, or None if it is unavailable."""
    if state is None or state.state == STATE_UNAVAILABLE:
        return None
    if state.domain in STATELESS_DOMAINS or state.state == STATE_UNKNOWN:
        return {}
    draft = _DESCRIBERS.get(state.domain, _plain)(state.state, state.attributes)
    return {aspect: value for aspect, value in draft.items() if value is not None}


def number(value: Any, scale: float = 1) -> float | None:
    """Return a finite number, scaled and to two decimals, or None for anything else."""
    try:
        scaled = float(value) * scale
    except TypeError, ValueError:
        return None
    return round(scaled, 2) if abs(scaled) < 1e12 else None


def text(value: Any) -> str | None:
    """Return a mode or an option as short text."""
    return None if value is None else str(value)[:_LONGEST_TEXT]


def percent(brightness: Any) -> float | None:
    """Return a brightness of 0 to 255 in whole percent."""
    value = number(brightness, 100 / 255)
    return None if value is None else max(round(value), 1)


def _plain(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    return {"power": state == "on"} if state in ("on", "off") else {"state": text(state)}


def _light(state: str, attributes: Mapping[str, Any]) -> _Draft:
    if state != "on":
        return {"power": False}
    hue, saturation = attributes.get("hs_color") or (None, 0)
    kelvin: float | str | None = number(attributes.get("color_temp_kelvin"))
    # A white in another colour mode has no temperature, and is no news. A real colour is.
    if kelvin is None and hue is not None and saturation > _PALE:
        kelvin = None if _WARM_WHITE_HUES[0] <= hue <= _WARM_WHITE_HUES[1] else _COLOURED
    return {
        "power": True,
        "brightness": percent(attributes.get("brightness")),
        "color_temperature": kelvin,
        "hue": number(hue),
        "effect": text(attributes.get("effect")),
    }


def _climate(state: str, attributes: Mapping[str, Any]) -> _Draft:
    return {
        "power": state != "off",
        "mode": text(state),
        "temperature": number(attributes.get("temperature")),
        "temperature_low": number(attributes.get("target_temp_low")),
        "temperature_high": number(attributes.get("target_temp_high")),
        "humidity": number(attributes.get("humidity")),
        "preset": text(attributes.get("preset_mode")),
        "fan_mode": text(attributes.get("fan_mode")),
    }


def _cover(state: str, attributes: Mapping[str, Any]) -> _Draft:
    position = number(attributes.get("current_position"))
    if position is None:  # It only knows open and closed, so on its way counts as there.
        position = 0 if state in ("closed", "closing") else 100
    return {
        "position": position,
        "tilt": number(attributes.get("current_tilt_position")),
        "moving": True if state in _MOVING else None,
    }


def _fan(state: str, attributes: Mapping[str, Any]) -> _Draft:
    if state != "on":
        return {"power": False}
    oscillating = attributes.get("oscillating")
    return {
        "power": True,
        # In a preset such as "auto" the fan chooses its own speed.
        "speed": None if attributes.get("preset_mode") else number(attributes.get("percentage")),
        "preset": text(attributes.get("preset_mode") or ""),
        "oscillating": None if oscillating is None else bool(oscillating),
    }


def _media_player(state: str, attributes: Mapping[str, Any]) -> _Draft:
    muted = attributes.get("is_volume_muted")
    return {
        "power": state not in _OFF,
        "playing": state in ("playing", "buffering"),
        "idle": True if state in ("idle", "on") else None,
        "volume": number(attributes.get("volume_level"), 100),
        "muted": None if muted is None else bool(muted),
        "source": text(attributes.get("source")),
    }


def _lock(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    return {"locked": None if state == "jammed" else state in ("locked", "locking")}


def _humidifier(state: str, attributes: Mapping[str, Any]) -> _Draft:
    return {
        "power": state == "on",
        "humidity": number(attributes.get("humidity")),
        "mode": text(attributes.get("mode")),
    }


def _cleaner(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    if state == "error":
        return {}
    return {"cleaning": state in ("cleaning", "mowing"), "home": state in ("docked", "returning")}


def _numeric(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    return {"value": number(state)}


def _option(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    return {"state": text(state)}


def _alarm(state: str, _attributes: Mapping[str, Any]) -> _Draft:
    return {"state": text(state) if state.startswith(("armed", "disarmed")) else None}


_DESCRIBERS: dict[str, Callable[[str, Mapping[str, Any]], _Draft]] = {
    "light": _light,
    "switch": _plain,
    "input_boolean": _plain,
    "climate": _climate,
    "water_heater": _climate,
    "cover": _cover,
    "valve": _cover,
    "fan": _fan,
    "media_player": _media_player,
    "lock": _lock,
    "humidifier": _humidifier,
    "vacuum": _cleaner,
    "lawn_mower": _cleaner,
    "number": _numeric,
    "input_number": _numeric,
    "counter": _numeric,
    "select": _option,
    "input_select": _option,
    "alarm_control_panel": _alarm,
    "timer": lambda state, _attributes: {"running": state == "active"},
}
DESCRIBED_DOMAINS = frozenset(_DESCRIBERS)
