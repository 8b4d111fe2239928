"""Says what a service call asks of an entity, in the terms of its state."""

from homeassistant.core import State
from homeassistant.util import color as color_util

from ..core.facts import Target
from ..devices import ANY_VALUE, ASPECTS, DeviceState, Value, entry_of
from ..devices.entry import Domain
from ..devices.values import Data, number
from .states import device_state

_LEAST_SATURATION = 20


def target_of(service: str, data: Data, before: State) -> Target:
    """Return what a call of a service of the entity's own domain wants from it."""
    shown, entry = device_state(before), entry_of(before.domain)
    wanted = _wanted(entry, service, data, shown or {}) if entry.aspects else {}
    return Target(
        entity_id=before.entity_id,
        before=shown,
        wanted=wanted,
        rounding={
            aspect: rounding(number(value) or 0, before.attributes)
            for aspect, value in wanted.items()
            if (rounding := ASPECTS[aspect].rounding)
        },
        transition=number(data.get("transition")) or 0,
    )


def _wanted(entry: Domain, service: str, data: Data, before: DeviceState) -> DeviceState:
    draft: dict[str, Value | None] = dict(_by_name(entry, service, before))
    if draft.get("power") is False:
        return {"power": False}
    for name, aspect in ASPECTS.items():
        for field, read in aspect.fields.items():
            if field in data:
                draft[name] = read(data[field])
    if "value" in data:
        draft |= {"value": number(data["value"])} if "value" in before else {"state": ANY_VALUE}
    if "hue" in entry.aspects:
        draft["hue"] = _hue(data)
    level = draft.get(entry.usual or "") if entry.switched_by_value else None
    if level == 0 or draft.get("mode") == "off":
        return {"power": False}
    if level is not None:
        draft["power"] = True
    wanted = {aspect: value for aspect, value in draft.items() if value is not None}
    return wanted or ({"state": ANY_VALUE} if "state" in before else {})


def _by_name(entry: Domain, service: str, before: DeviceState) -> DeviceState:
    if service in ("turn_on", "turn_off"):
        return {"power": service == "turn_on"}
    if (flipped := "power" if service == "toggle" else entry.toggles.get(service)) is None:
        return entry.services.get(service, {})
    if "position" in before:
        return entry.switched(on=not before["position"])
    return {flipped: not before.get(flipped)}


def _hue(data: Data) -> float | None:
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
