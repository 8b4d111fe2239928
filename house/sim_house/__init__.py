"""A simulated house: three people, four areas, and their devices and speakers."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import ConfigType

from .furnishing import async_add_speakers, async_furnish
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
    async_add_speakers(hass, entry)
    if entry.data["satellites"]:
        await hass.config_entries.async_forward_entry_setups(entry, VOICE_PLATFORMS)
    return True
