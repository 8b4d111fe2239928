"""The form of each section, drawn from the kinds of its settings."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.selector import selector
import voluptuous as vol

from ..exceptions import invalid
from .address import Address
from .references import own_agents
from .schedule import DAYS, TimeOfDay, Weekday
from .sections import SECTIONS, SPEAKERS
from .values import Agent, Entities, Entity, Flag, Kind, Number, OneOf

_DEVICE = "device"
_PERSON = "person"
_SPEAKERS_SELECTOR = {
    "object": {
        "multiple": True,
        "translation_key": SPEAKERS,
        "label_field": _DEVICE,
        "description_field": _PERSON,
        "fields": {
            _DEVICE: {"required": True, "selector": {"device": {}}},
            _PERSON: {"required": True, "selector": {"entity": {"domain": "person"}}},
        },
    }
}


def form_schema(hass: HomeAssistant, section: str, values: dict[str, Any]) -> vol.Schema:
    """Return a section's fields. One that is left empty takes its default."""
    if section == SPEAKERS:
        return vol.Schema({vol.Optional(SPEAKERS): selector(_SPEAKERS_SELECTOR)})
    return vol.Schema(
        {
            # A switch cannot be empty, so one that is left out stays as it is.
            vol.Required(key, default=values[key])
            if isinstance(kind, Flag)
            else vol.Optional(key): selector(_selector(hass, kind, values.get(key)))
            for key, kind in SECTIONS[section].items()
        }
    )


def as_form(section: str, values: dict[str, Any]) -> dict[str, Any]:
    """Return a section's settings as its form holds them."""
    if section == SPEAKERS:
        return {SPEAKERS: [{_DEVICE: key, _PERSON: person} for key, person in values.items()]}
    times = [key for key, kind in SECTIONS[section].items() if isinstance(kind, TimeOfDay)]
    values = values | {key: f"{values[key]}:00" for key in times}
    return {key: value for key, value in values.items() if value is not None}


def from_form(section: str, form: dict[str, Any], present: dict[str, Any]) -> dict[str, Any]:
    """Return the changes that a filled form stands for."""
    if section == SPEAKERS:
        rows = form.get(SPEAKERS) or []
        speakers = {row[_DEVICE]: row[_PERSON] for row in rows}
        if any(speakers[row[_DEVICE]] != row[_PERSON] for row in rows):
            raise invalid("speaker_twice")
        return dict.fromkeys(present) | speakers
    return {key: form.get(key) for key in SECTIONS[section]}


def _selector(hass: HomeAssistant, kind: Kind, value: Any) -> dict[str, Any]:
    match kind:
        case Flag():
            return {"boolean": {}}
        case Number(lowest, highest, unit, whole):
            box = {"min": lowest, "max": highest, "step": 1 if whole else "any", "mode": "box"}
            return {"number": box | ({"unit_of_measurement": unit} if unit else {})}
        case OneOf(name, words):
            return {"select": {"options": list(words), "translation_key": name}}
        case Weekday():
            return {"select": {"options": list(DAYS), "translation_key": "weekday"}}
        case TimeOfDay():
            return {"time": {}}
        case Entity("notify"):
            return {
                "select": {"options": _notifiers(hass), "custom_value": True, "mode": "dropdown"}
            }
        case Agent() if "." not in (value or "."):  # An agent with no entity.
            return {"conversation_agent": {}}
        case Agent():
            own = sorted(name for name in own_agents(hass) if "." in name)
            return {"entity": {"domain": "conversation", "exclude_entities": own}}
        case Entity(domain) | Entities(domain):
            only = {"domain": domain} if domain else {}
            return {"entity": {"multiple": isinstance(kind, Entities), **only}}
        case _:
            return {"text": {"type": "url" if isinstance(kind, Address) else "text"}}


def _notifiers(hass: HomeAssistant) -> list[str]:
    """Return the notify actions besides the entities, which is all that an entity picker shows."""
    actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    return sorted(
        {*hass.states.async_entity_ids("notify"), *(f"notify.{name}" for name in actions)}
    )
