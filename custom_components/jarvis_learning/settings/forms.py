"""The form of each section, drawn from the kinds of its settings."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import selector
import voluptuous as vol

from ..exceptions import invalid
from .address import Address
from .references import own_agents
from .schedule import DAYS, TimeOfDay, Weekday
from .sections import SECTIONS, SPEAKERS
from .values import Agent, Entities, Entity, Flag, Kind, Number

_DEVICE = "device"
_PERSON = "person"


def form_schema(hass: HomeAssistant, section: str, values: dict[str, Any]) -> vol.Schema:
    """Return a section's fields. One that is left empty takes its default."""
    if section == SPEAKERS:
        return vol.Schema({vol.Optional(SPEAKERS): _speakers_selector()})
    return vol.Schema(
        {
            # A switch cannot be empty, so one that is left out stays as it is.
            vol.Required(key, default=values[key])
            if isinstance(kind, Flag)
            else vol.Optional(key): _selector(hass, kind, values.get(key))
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


def _selector(hass: HomeAssistant, kind: Kind, value: Any) -> selector.Selector[Any]:
    match kind:
        case Flag():
            return selector.BooleanSelector()
        case Number():
            return _number_selector(kind)
        case Weekday():
            days = selector.SelectSelectorConfig(options=list(DAYS), translation_key="weekday")
            return selector.SelectSelector(days)
        case TimeOfDay():
            return selector.TimeSelector()
        case Entity("notify"):
            return _notify_selector(hass)
        case Agent() if "." not in (value or "."):  # An agent with no entity.
            return selector.ConversationAgentSelector()
        case Agent() | Entity() | Entities():
            return _entity_selector(hass, kind)
    kind_of_text = selector.TextSelectorType("url" if isinstance(kind, Address) else "text")
    return selector.TextSelector(selector.TextSelectorConfig(type=kind_of_text))


def _number_selector(kind: Number) -> selector.NumberSelector:
    config = selector.NumberSelectorConfig(
        min=kind.lowest,
        max=kind.highest,
        step=1 if kind.whole else "any",
        mode=selector.NumberSelectorMode.BOX,
    )
    if kind.unit:
        config["unit_of_measurement"] = kind.unit
    return selector.NumberSelector(config)


def _entity_selector(
    hass: HomeAssistant, kind: Agent | Entity | Entities
) -> selector.EntitySelector:
    config = selector.EntitySelectorConfig(multiple=isinstance(kind, Entities))
    if isinstance(kind, Agent):
        config["domain"] = "conversation"
        config["exclude_entities"] = sorted(name for name in own_agents(hass) if "." in name)
    elif kind.domain:
        config["domain"] = kind.domain
    return selector.EntitySelector(config)


def _notify_selector(hass: HomeAssistant) -> selector.SelectSelector:
    """Alternative notify actions besides the entities, which is all that an entity picker shows."""
    actions = hass.services.async_services_for_domain("notify").keys() - {"send_message"}
    targets = {*hass.states.async_entity_ids("notify"), *(f"notify.{name}" for name in actions)}
    return selector.SelectSelector(
        selector.SelectSelectorConfig(
            options=sorted(targets), custom_value=True, mode=selector.SelectSelectorMode.DROPDOWN
        )
    )


def _speakers_selector() -> selector.ObjectSelector:
    return selector.ObjectSelector(
        selector.ObjectSelectorConfig(
            multiple=True,
            translation_key=SPEAKERS,
            label_field=_DEVICE,
            description_field=_PERSON,
            fields={
                _DEVICE: {"required": True, "selector": {"device": {}}},
                _PERSON: {"required": True, "selector": {"entity": {"domain": "person"}}},
            },
        )
    )
