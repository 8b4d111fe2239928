"""A simulated house: three people, four areas, and their devices and speakers."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.helpers.typing import ConfigType

from .const import DOMAIN
from .furnishing import async_furnish
from .people import async_add_people
from .services import async_register_services

VOICE_PLATFORMS = (Platform.STT, Platform.TTS, Platform.ASSIST_SATELLITE)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Add the devices, the services and the people."""
    async_register_services(hass, await async_furnish(hass))
    await async_add_people(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Put a speaker in every area. With `assist_satellite` configured, each is a satellite."""
    registry = dr.async_get(hass)
    for area in ar.async_get(hass).async_list_areas():
        speaker = registry.async_get_or_create(
            config_entry_id=entry.entry_id,
            identifiers={(DOMAIN, area.id)},
            name=f"{area.name} speaker",
        )
        registry.async_update_device(speaker.id, area_id=area.id)
    if entry.data["satellites"]:
        await hass.config_entries.async_forward_entry_setups(entry, VOICE_PLATFORMS)
    return True
