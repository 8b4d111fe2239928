"""Ollama or an AI Task entity."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant

from ..learning.settings import Settings


class Models:
    """The models that the settings name."""

    def __init__(self, hass: HomeAssistant, settings: Callable[[], Settings]) -> None:
        """Connect to nothing yet."""

    def set_conversing(self, conversing: bool) -> None:
        """Hear that the first live turn began, or the last one ended."""

    async def async_close(self) -> None:
        """Cancel every job."""
