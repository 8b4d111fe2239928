"""The entities, people, agents and devices that settings name."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..const import AGENT_ID, DOMAIN
from ..exceptions import invalid
from .sections import SPEAKERS, Options, kind_of
from .values import Agent, Entities, Entity, shown

type Reference = tuple[str, str]
"""A setting, and an id that it names."""


def check_references(hass: HomeAssistant, new: Options, old: Options) -> None:
    """Refuse what the house lacks. What was set before may be gone, and blocks no other change."""
    check_agents(hass, new)
    known = set(_references(old))
    for setting, name in missing_references(hass, new):
        if (setting, name) in known:
            continue
        if setting == SPEAKERS:
            raise invalid("setting_unknown_device", device=shown(name))
        if setting.startswith("agent."):
            raise invalid("setting_unknown_agent", setting=setting, agent=name)
        raise invalid("setting_unknown_entity", setting=setting, entity_id=name)


def check_agents(hass: HomeAssistant, options: Options) -> None:
    """Refuse the Jarvis agent as the one that it asks."""
    own = own_agents(hass)
    for key in ("primary", "fallback"):
        if (agent := options.get("agent", {}).get(key)) in own:
            raise invalid("setting_own_agent", setting=f"agent.{key}", agent=agent)


def own_agents(hass: HomeAssistant) -> set[str]:
    """Return every id under which the Jarvis agent can be named."""
    ids = {AGENT_ID}
    for entry in hass.config_entries.async_entries(DOMAIN):
        entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
        ids |= {entry.entry_id, *(e.entity_id for e in entities if e.domain == "conversation")}
    return ids


def missing_references(hass: HomeAssistant, options: Options) -> list[Reference]:
    """Return what the options name and the house lacks."""
    return [reference for reference in _references(options) if not _exists(hass, *reference)]


def with_renames(options: Options, renames: Mapping[str, str]) -> Options:
    """Return the options with entity ids replaced."""

    def follow(section: str, key: str, value: Any) -> Any:
        if isinstance(kind := kind_of(section, key), Entities):
            return list(dict.fromkeys(renames.get(item, item) for item in value))
        return renames.get(value, value) if isinstance(kind, Entity | Agent) else value

    return {
        section: {key: follow(section, key, value) for key, value in values.items()}
        for section, values in options.items()
    }


def _references(options: Options) -> Iterator[Reference]:
    for section, values in options.items():
        for key, value in values.items():
            if section == SPEAKERS:
                yield SPEAKERS, key
            if isinstance(kind := kind_of(section, key), Entities):
                yield from ((f"{section}.{key}", item) for item in value)
            elif isinstance(kind, Entity | Agent):
                yield f"{section}.{key}", value


def _exists(hass: HomeAssistant, setting: str, name: str) -> bool:
    if setting == SPEAKERS:
        return dr.async_get(hass).async_get(name) is not None
    domain, dot, object_id = name.partition(".")
    if not dot:
        return conversation.async_get_agent_info(hass, name) is not None
    may_be_action = domain == "notify" and object_id != "send_message"
    if may_be_action and hass.services.has_service(domain, object_id):
        return True
    return bool(hass.states.get(name) or er.async_get(hass).async_get(name))
