"""Keeps the Jarvis agent's entity while the entry reloads or fails, since pipelines name it."""

from homeassistant.components import conversation
from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ...const import DOMAIN
from .pipelines import async_forget_pipelines, async_hand_over_pipelines, own_agent_id
from .stand_in import stored_primary

_HAS_PLATFORM: HassKey[bool] = HassKey(f"{DOMAIN}_has_conversation_platform")


async def async_keep_agent(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Add the agent, unless it is still there."""
    if (own := own_agent_id(hass)) and conversation.async_get_agent(hass, own):
        return
    await _async_unload_platform(hass, entry)  # Disabling removes the entity, and leaves this.
    await hass.config_entries.async_forward_entry_setups(entry, [Platform.CONVERSATION])
    hass.data[_HAS_PLATFORM] = True


async def async_remove_agent(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Give the agent's pipelines to its primary, and remove it."""
    await async_hand_over_pipelines(hass, stored_primary(hass, entry))
    await async_forget_pipelines(hass)
    await _async_unload_platform(hass, entry)


async def _async_unload_platform(hass: HomeAssistant, entry: ConfigEntry) -> None:
    if hass.data.pop(_HAS_PLATFORM, False):
        await hass.config_entries.async_forward_entry_unload(entry, Platform.CONVERSATION)
