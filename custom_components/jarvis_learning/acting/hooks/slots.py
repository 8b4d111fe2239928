"""Reads an intent call's slots, which core has not validated yet."""

from homeassistant.helpers import area_registry as ar, intent

SWITCHES_ON = {
    intent.INTENT_TURN_ON: True,
    "HassMediaUnpause": True,
    intent.INTENT_TURN_OFF: False,
    "HassMediaPause": False,
}


def text_in(call: intent.Intent, slot: str) -> str | None:
    """Return a slot that narrows the target."""
    value = call.slots[slot].get("value") if slot in call.slots else None
    return value if isinstance(value, str) and value.strip() and value != "all" else None


def list_in(call: intent.Intent, slot: str) -> list[object]:
    """Return a slot that may hold one value or several."""
    value = call.slots.get(slot, {}).get("value") or []
    return list(value) if isinstance(value, list | tuple | set) else [value]


def area_in(call: intent.Intent) -> str | None:
    """Return the id of the call's area, or its words if there is no such area."""
    name = text_in(call, "area")
    areas = intent.find_areas(name, ar.async_get(call.hass)) if name else ()
    return next((area.id for area in areas), name)


def targets_of(call: intent.Intent, domain: str | None = None) -> list[str]:
    """Return the entities that core would work for a call."""
    constraints = intent.MatchTargetsConstraints(
        name=text_in(call, "name"),
        area_name=text_in(call, "area"),
        floor_name=text_in(call, "floor"),
        domains=[domain] if domain else None,
        assistant=call.assistant,
    )
    preferences = intent.MatchTargetsPreferences(area_id=text_in(call, "preferred_area_id"))
    found = intent.async_match_targets(call.hass, constraints, preferences)
    return [state.entity_id for state in found.states] if found.is_match else []
