"""Puts the areas and devices into a Home Assistant, in a process of its own or in a test."""

from homeassistant.components.homeassistant import exposed_entities
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.setup import async_setup_component

from .devices import Blind, Fan, Lamp, Light, Lock, Player, SimDevice, Switch, Thermostat
from .plan import AREAS, DEVICES, LAMPS, domain_of

KINDS = {kind.domain: kind for kind in (Light, Switch, Thermostat, Blind, Player, Lock, Fan)}


async def async_furnish(hass: HomeAssistant) -> dict[str, SimDevice]:
    """Add every area and device, and return the devices by entity id."""
    for domain in ("homeassistant", *KINDS):
        await async_setup_component(hass, domain, {})
    areas = ar.async_get(hass)
    for area in AREAS.values():
        if not areas.async_get_area_by_name(area.name):
            areas.async_create(area.name, aliases={area.german})
    devices = {}
    for entity_id, (name, alias, area_id) in DEVICES.items():
        kind = Lamp if entity_id in LAMPS else KINDS[domain_of(entity_id)]
        devices[entity_id] = await async_place(hass, kind(name), area_id, alias)
    return devices


@callback
def async_add_speakers(hass: HomeAssistant, entry: ConfigEntry) -> dict[str, str]:
    """Put a speaker in every area, and return the device ids by area."""
    registry, speakers = dr.async_get(hass), {}
    for area in ar.async_get(hass).async_list_areas():
        speakers[area.id] = registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(entry.domain, area.id)},
            name=f"{area.name} speaker",
        ).id
        registry.async_update_device(speakers[area.id], area_id=area.id)
    return speakers


async def async_place(
    hass: HomeAssistant, device: SimDevice, area_id: str | None, alias: str | None = None
) -> SimDevice:
    """Add a device to an area and expose it to Assist. Its domain must be set up."""
    registry = er.async_get(hass)
    is_new = registry.async_get(device.entity_id) is None
    await hass.data[device.domain].async_add_entities([device])
    if is_new:  # What a test changed in the registry outlives a restart.
        aliases = [*registry.entities[device.entity_id].aliases, *([alias] if alias else [])]
        registry.async_update_entity(device.entity_id, area_id=area_id, aliases=aliases)
        exposed_entities.async_expose_entity(hass, "conversation", device.entity_id, True)
    return device
