"""Loads once and writes changes."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import STORAGE_DIR

from ..exceptions import failed
from ..learning.ledger import Ledger
from .files import Files
from .format import FORMAT_VERSION, RecordCodec
from .local import LocalCopy, describe
from .problems import Notice, clear_notices

__all__ = ["FORMAT_VERSION", "Storage", "async_remove_storage"]

_WRITE_DELAY = 2.0
_RETRY_DELAY = 5.0


class Storage:
    """The local copy, and Redis if there is one."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, ledger: Ledger, changed: Callable[[], None]
    ) -> None:
        """Call `changed` when `problem` changes, and after a restore from Redis."""
        self._hass = hass
        self._local = LocalCopy(hass, ledger, changed)
        self._timer: asyncio.TimerHandle | None = None
        self._open = False
        self._closing: asyncio.Task[None] | None = None

    @property
    def problem(self) -> str | None:
        """Why a copy is not up to date, if one is not."""
        return self._local.health.problem

    async def async_load(self) -> None:
        """Fill the ledger's tables."""
        clear_notices(self._hass, *(set(Notice) - {Notice.DAMAGED}))
        await self._local.async_load()
        self._open = True
        if self._local.is_behind:
            await self._async_write()

    def schedule(self, delay: float = _WRITE_DELAY) -> None:
        """Have the ledger's unsaved changes written within a few seconds."""
        if self._timer is None and self._open:
            # In the caller's context, the timer would keep the chat log of a turn alive.
            self._timer = self._hass.loop.call_later(delay, self._write_soon, context=Context())

    def set_conversing(self, conversing: bool) -> None:
        """Keep Redis waiting while a person waits."""

    async def async_flush(self, *, erase: bool = False) -> None:
        """Write locally now. With `erase`, no trace of removed records stays in any file."""
        if not (self._open or (self._closing and self._hass.is_stopping)):
            # After a reload the files belong to another instance.
            raise failed("not_loaded")
        if erase:
            self._local.request_rewrite(erase=True)
        # A caller that gives up must not leave a write half done.
        if error := await asyncio.shield(self._hass.async_create_task(self._async_write())):
            raise failed("storage_write_failed", reason=describe(error)) from error

    async def async_begin_backup(self) -> None:
        """Put everything into the snapshot, and leave that file alone until the backup ends."""
        self._local.in_backup = True
        if error := await asyncio.shield(
            self._hass.async_create_task(self._async_write(tidy=True))
        ):
            self._local.in_backup = False
            raise failed("storage_write_failed", reason=describe(error)) from error

    def end_backup(self) -> None:
        """Go on as before the backup."""
        self._local.in_backup = False

    async def async_close(self) -> None:
        """Write what is left and let go. Calling it twice does no harm."""
        if self._open:
            self._open = False
            self._closing = self._hass.async_create_task(self._async_finish())
        if self._closing:
            await asyncio.shield(self._closing)

    def diagnostics(self) -> dict[str, Any]:
        """Return the state of storage, without an address, a secret or a record."""
        files = self._local.files
        return {
            "format": FORMAT_VERSION,
            "problem": self.problem,
            "snapshot_bytes": files.snapshot_size,
            "journal_bytes": files.journal_size,
            "damaged_copies": len(files.set_aside),
        }

    def _write_soon(self) -> None:
        self._timer = None
        self._hass.async_create_task(self._async_write(), "jarvis_learning write")

    async def _async_write(self, *, tidy: bool = False) -> OSError | None:
        if error := await self._local.async_write(tidy=tidy):
            self.schedule(_RETRY_DELAY)
        return error

    async def _async_finish(self) -> None:
        if self._timer:
            self._timer.cancel()
        await self._async_write(tidy=True)


async def async_remove_storage(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete the local copy. What is in Redis stays, for the next installation."""
    files = Files(Path(hass.config.path(STORAGE_DIR)), RecordCodec({}))
    await hass.async_add_executor_job(files.remove)
    clear_notices(hass, *Notice)
