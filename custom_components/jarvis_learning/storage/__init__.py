"""Loads once and writes changes."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from pathlib import Path
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import STORAGE_DIR

from ..core.ledger import Ledger
from ..core.table import Role
from ..exceptions import failed
from .files import Files
from .format import FORMAT_VERSION, RecordCodec
from .local import UNWRITTEN, LocalCopy, describe
from .problems import LOSSES, Notice, Problem, clear_notices
from .remote.address import CONF_LINK, Address
from .remote.joining import Membership
from .remote.sync import RedisCopy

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
        self._ledger = ledger
        self._changed = changed
        self._local = LocalCopy(hass, ledger, changed)
        self._redis: RedisCopy | None = None
        if address := Address.of(entry.data):
            link = entry.data.get(CONF_LINK, entry.entry_id)
            membership = Membership(hass, ledger, self._local, link, self._restored)
            ledger.erased.connect(membership.note_erasure)
            self._redis = RedisCopy(
                hass, entry, address, self._local, membership, ledger=ledger, changed=changed
            )
        self._timer: asyncio.TimerHandle | None = None
        self._open = False
        self._closing: asyncio.Task[None] | None = None

    @property
    def problem(self) -> Problem | None:
        """Why a copy is not up to date, if one is not."""
        return self._local.health.problem or (self._redis.health.problem if self._redis else None)

    @property
    def installation(self) -> str:
        """The id that marks this installation's data in Redis."""
        return self._local.standing.installation

    @property
    def has_learned(self) -> bool:
        """Whether there is anything here that another home's data would be mixed up with."""
        tables = self._ledger.tables.values()
        return any(len(table) for table in tables if table.role is Role.EVENT or table.shared)

    async def async_load(self) -> None:
        """Fill the ledger's tables."""
        clear_notices(self._hass, *(set(Notice) - LOSSES))
        await self._local.async_load()
        self._open = True
        if self._redis is None:
            self._local.note(incomplete=False, erasures=())
        if self._local.is_behind:
            await self._async_write()
        if self._redis:
            await self._redis.async_start()

    def schedule(self) -> None:
        """Have the ledger's unsaved changes written within a few seconds."""
        self._write_in(_WRITE_DELAY)

    def postpone(self) -> None:
        """Let the ledger's unsaved changes wait for the next local write. Redis gets them now."""
        self._local.collect()

    def set_conversing(self, conversing: bool) -> None:
        """Keep Redis waiting while a person waits."""
        if self._redis:
            self._redis.set_conversing(conversing)

    async def async_flush(self, *, erase: bool = False) -> None:
        """Write locally now. With `erase`, no trace of removed records stays in any file."""
        if not (self._open or (self._closing and self._hass.is_stopping)):
            # After a reload the files belong to another instance.
            raise failed("not_loaded")
        if erase:
            self._local.request_rewrite(erase=True)
            if self._redis:
                self._redis.request_erasure()
        # A caller that gives up must not leave a write half done.
        if error := await asyncio.shield(self._hass.async_create_task(self._async_write())):
            raise failed("storage_write_failed", reason=describe(error)) from error
        if erase and self._redis:
            await self._redis.async_wait_for_erasure()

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
            "redis": self._redis is not None,
            "snapshot_bytes": files.snapshot_size,
            "journal_bytes": files.journal_size,
            "damaged_copies": len(files.set_aside),
        }

    def _restored(self) -> None:
        self._ledger.restored.send()
        for table in self._ledger.tables.values():
            table.trim()
        self._changed()
        self.schedule()

    def _write_in(self, delay: float) -> None:
        if self._timer is None and self._open:
            # In the caller's context, the timer would keep the chat log of a turn alive.
            self._timer = self._hass.loop.call_later(delay, self._write_soon, context=Context())

    def _write_soon(self) -> None:
        self._timer = None
        self._hass.async_create_task(self._async_write(), "jarvis_learning write")

    async def _async_write(self, *, tidy: bool = False) -> OSError | None:
        if error := await self._local.async_write(tidy=tidy):
            self._write_in(_RETRY_DELAY)
        return error

    async def _async_finish(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._local.timeline.mark()
        if await self._async_write(tidy=True):
            self._local.hand_over()
        if self._redis:
            await self._redis.async_close()


async def async_remove_storage(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Delete the local copy. What is in Redis stays, for the next installation."""
    files = Files(Path(hass.config.path(STORAGE_DIR)), RecordCodec({}))
    await hass.async_add_executor_job(files.remove)
    hass.data.pop(UNWRITTEN, None)
    clear_notices(hass, *Notice)
