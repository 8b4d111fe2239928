"""Says what a service call asks of an entity, in the terms of its setting."""

from collections.abc import Callable, Mapping
from typing import Any

from homeassistant.core import State
from homeassistant.util import color as color_util

from ..core.facts import ANY_VALUE, DeviceState, Target
from .states import STATELESS_DOMAINS, device_state, number, percent, text

type _Data = Mapping[str, Any]
type _Draft = dict[str, bool | float | str | None]

_FIXED: dict[str, _Draft] = {
    "turn_on": {"power": True},
    "turn_off": {"power": False},
    "open_cover": {"position": 100},
    "open_valve": {"position": 100},
    "close_cover": {"position": 0},
    "close_valve": {"position": 0},
    "open_cover_tilt": {"tilt": 100},
    "close_cover_tilt": {"tilt": 0},
    "media_play": {"playing": True},
    "play_media": {"playing": True},
    "media_pause": {"playing": False},
    "media_stop": {"playing": False},
    "volume_up": {"volume": ANY_VALUE},
    "volume_down": {"volume": ANY_VALUE},
    "increase_speed": {"speed": ANY_VALUE},
    "decrease_speed": {"speed": ANY_VALUE},
    "increment": {"value": ANY_VALUE},
    "decrement": {"value": ANY_VALUE},
    "alarm_disarm": {"state": "disarmed"},
    "lock.lock": {"locked": True},
    "lock.unlock": {"locked": False},
    "lock.open": {"locked": False},
    "vacuum.start": {"cleaning": True},
    "vacuum.clean_area": {"cleaning": True},
    "vacuum.pause": {"cleaning": False},
    "vacuum.stop": {"cleaning": False},
    "vacuum.return_to_base": {"home": True},
    "lawn_mower.start_mowing": {"cleaning": True},
    "lawn_mower.pause": {"cleaning": False},
    "lawn_mower.dock": {"home": True},
    "timer.start": {"running": True},
    "timer.pause": {"running": False},
    "timer.cancel": {"running": False},
}
# A field of the call, the aspect that it sets, and how to read it.
_FIELDS: tuple[tuple[str, str, Callable[[Any], bool | float | str | None]], ...] = (
    ("brightness", "brightness", lambda value: percent(value) if number(value) else 0),
    ("brightness_pct", "brightness", number),
    ("brightness_step", "brightness", lambda _: ANY_VALUE),
    ("brightness_step_pct", "brightness", lambda _: ANY_VALUE),
    ("color_temp_kelvin", "color_temperature", number),
    ("effect", "effect", text),
    ("temperature", "temperature", number),
    ("target_temp_low", "temperature_low", number),
    ("target_temp_high", "temperature_high", number),
    ("humidity", "humidity", number),
    ("hvac_mode", "mode", text),
    ("operation_mode", "mode", text),
    ("mode", "mode", text),
    ("preset_mode", "preset", text),
    ("fan_mode", "fan_mode", text),
    ("position", "position", number),
    ("tilt_position", "tilt", number),
    ("percentage", "speed", number),
    ("oscillating", "oscillating", bool),
    ("volume_level", "volume", lambda value: number(value, 100)),
    ("is_volume_muted", "muted", bool),
    ("source", "source", text),
    ("option", "state", text),
)
_FLIPPED = {"toggle": "power", "media_play_pause": "playing"}
_TEMPERATURES = ("temperature", "temperature_low", "temperature_high")
_HUE_ROUNDING = 25
_LEAST_SATURATION = 20
_KELVIN_ROUNDING_SHARE = 0.07


def target_of(service: str, data: _Data, before: State) -> Target:
    """Return what a call of a service of the entity's own domain wants from it."""
    setting = device_state(before)
    wanted = _wanted(before.domain, service, data, setting or {})
    return Target(
        entity_id=before.entity_id,
        before=setting,
        wanted=wanted,
        rounding=_rounding(wanted, before.attributes),
        transition=number(data.get("transition")) or 0,
    )


def _wanted(domain: str, service: str, data: _Data, before: DeviceState) -> DeviceState:
    if domain in STATELESS_DOMAINS:
        return {}
    draft = dict(
        _FIXED.get(f"{domain}.{service}") or _FIXED.get(service) or _other(service, before)
    )
    if draft.get("power") is False:
        return {"power": False}
    draft |= {aspect: read(data[field]) for field, aspect, read in _FIELDS if field in data}
    if "value" in data:
        draft |= {"value": number(data["value"])} if "value" in before else {"state": ANY_VALUE}
    if domain == "light":
        draft["hue"] = _hue(data)
    if draft.get("brightness") == 0 or draft.get("speed") == 0 or draft.get("mode") == "off":
        return {"power": False}
    if "speed" in draft:
        draft["power"] = True
    wanted = {aspect: value for aspect, value in draft.items() if value is not None}
    return wanted or ({"state": ANY_VALUE} if "state" in before else {})


def _other(service: str, before: DeviceState) -> _Draft:
    if service.startswith("alarm_arm_"):
        return {"state": "armed_" + service.removeprefix("alarm_arm_")}
    if (aspect := _FLIPPED.get(service)) is None:
        return {}
    if "position" in before:
        return {"position": 0 if before["position"] else 100}
    return {aspect: not before.get(aspect)}


def _hue(data: _Data) -> float | None:
    try:
        if "hs_color" in data:
            hue, saturation = map(float, data["hs_color"])
        elif "xy_color" in data:
            hue, saturation = color_util.color_xy_to_hs(data["xy_color"][0], data["xy_color"][1])
        elif "rgb_color" in data:
            hue, saturation = color_util.color_RGB_to_hs(*map(float, data["rgb_color"]))
        elif "color_name" in data:
            hue, saturation = color_util.color_RGB_to_hs(
                *color_util.color_name_to_rgb(str(data["color_name"]))
            )
        else:
            return None
    except TypeError, ValueError, LookupError, ArithmeticError:  # The light will refuse it too.
        return None
    return number(hue) if saturation >= _LEAST_SATURATION else None


def _rounding(wanted: DeviceState, attributes: _Data) -> dict[str, float]:
    degree_step = number(attributes.get("target_temp_step")) or 1
    known = {aspect: _off_the_grid(wanted.get(aspect), degree_step) for aspect in _TEMPERATURES} | {
        "speed": (number(attributes.get("percentage_step")) or 1) - 0.01,
        "humidity": (number(attributes.get("target_humidity_step")) or 5) / 2,
        "value": (number(attributes.get("step")) or 0) / 2,
        "brightness": 4,
        "volume": 3,
        "hue": _HUE_ROUNDING,
    }
    if kelvin := number(wanted.get("color_temperature")):
        lowest = number(attributes.get("min_color_temp_kelvin")) or kelvin
        highest = number(attributes.get("max_color_temp_kelvin")) or kelvin
        beyond_its_range = max(lowest - kelvin, kelvin - highest, 0)
        known["color_temperature"] = kelvin * _KELVIN_ROUNDING_SHARE + beyond_its_range
    return {aspect: known[aspect] for aspect in wanted if aspect in known}


def _off_the_grid(wanted: object, step: float) -> float:
    """Return how far a device with this step may round a value, up or down."""
    rest = round((number(wanted) or 0) % step, 2)
    return 0 if rest in (0, step) else round(max(rest, step - rest) + 0.01, 2)
