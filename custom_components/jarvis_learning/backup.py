"""Makes a Home Assistant backup hold a consistent copy of what was learned."""

from homeassistant.core import HomeAssistant

from .coordinator import async_find_coordinator


async def async_pre_backup(hass: HomeAssistant) -> None:
    """Write everything, and hold the snapshot still."""
    if coordinator := async_find_coordinator(hass):
        await coordinator.storage.async_begin_backup()


async def async_post_backup(hass: HomeAssistant) -> None:
    """Let the snapshot be replaced again."""
    if coordinator := async_find_coordinator(hass):
        coordinator.storage.end_backup()
