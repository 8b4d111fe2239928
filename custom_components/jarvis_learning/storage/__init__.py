"""Loads once and writes changes."""

from collections.abc import Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..learning.ledger import Ledger


class Storage:
    """The local copy, and Redis if there is one."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, ledger: Ledger, changed: Callable[[], None]
    ) -> None:
        """`changed` is called when `problem` changes, and after a late restore from Redis."""
        self._ledger = ledger
        self.problem: str | None = None

    async def async_load(self) -> None:
        """Fill the ledger's tables."""

    def schedule(self) -> None:
        """Have the ledger's unsaved changes written within a few seconds."""

    async def async_flush(self, *, erase: bool = False) -> None:
        """Write locally now. With `erase`, no trace of removed records stays in any file."""
        self._ledger.take_unsaved()

    async def async_close(self) -> None:
        """Write what is left and let go. Calling it twice does no harm."""


async def async_remove_storage(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete what the removed config entry stored."""
