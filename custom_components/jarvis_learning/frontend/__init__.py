"""The panel, the cards and their WebSocket commands."""

from homeassistant.core import HomeAssistant

from ..coordinator import LearningCoordinator


async def async_setup_frontend(hass: HomeAssistant) -> None:
    """Register what lasts as long as Home Assistant: commands and static files."""


async def async_show_panel(coordinator: LearningCoordinator) -> None:
    """Show the panel until the config entry unloads."""
