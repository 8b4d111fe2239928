"""The local copy: loads the ledger, and writes its changes in the executor."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
import logging
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError, ConfigEntryNotReady
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..core.ledger import Ledger
from ..core.record import Record
from ..core.signals import Signal
from ..core.table import Changes
from .files import Files
from .format import NewerFormatError, RecordCodec, Standing
from .problems import Health, Notice, Problem, clear_notices, raise_notice
from .reading import Contents
from .timeline import Timeline

_LOGGER = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Unwritten:
    """What the disk did not take before a reload."""

    changes: Changes
    standing: Standing
    rewrite: bool
    erase: bool


UNWRITTEN: HassKey[_Unwritten] = HassKey(f"{DOMAIN}_unwritten")


class LocalCopy:
    """What could not be written stays here until it can."""

    def __init__(self, hass: HomeAssistant, ledger: Ledger, changed: Callable[[], None]) -> None:
        """Call `changed` when writing fails or works again."""
        self.timeline = Timeline(ledger, lambda: dt_util.utcnow().timestamp(), hass.loop.time)
        self.codec = RecordCodec({name: table.kind for name, table in ledger.tables.items()})
        self.files = Files(Path(hass.config.path(STORAGE_DIR)), self.codec)
        self.health = Health(hass, "the local storage", changed)
        self.standing = Standing()
        self.collected: Signal[[Changes]] = Signal()
        """Sent with the changes that were taken from the ledger."""
        self.in_backup = False
        self._hass = hass
        self._ledger = ledger
        self._lock = asyncio.Lock()
        self._saved_standing = self.standing
        self._unwritten: Changes = {}
        self._rewrite = False
        self._erase = False

    @property
    def is_behind(self) -> bool:
        """Whether anything is yet to be written."""
        changed = self._ledger.has_unsaved or self.standing != self._saved_standing
        return changed or bool(self._unwritten) or self._rewrite or self._erase

    @property
    def has_saved_link(self) -> bool:
        """Whether the files know which Redis this installation has joined."""
        return self._saved_standing.link == self.standing.link

    async def async_load(self) -> None:
        """Fill the ledger, which nothing else may use meanwhile."""
        try:
            found = await self._hass.async_add_executor_job(self._load)
        except NewerFormatError as err:
            raise_notice(self._hass, Notice.NEWER_FORMAT, version=str(err.version))
            raise ConfigEntryError(
                translation_domain=DOMAIN,
                translation_key="storage_newer_format",
                translation_placeholders={"version": str(err.version)},
            ) from err
        except OSError as err:
            raise ConfigEntryNotReady(
                translation_domain=DOMAIN,
                translation_key="storage_unreadable",
                translation_placeholders={"reason": describe(err)},
            ) from err
        self.standing = self._saved_standing = found.standing or self.standing
        if found.damaged:
            names = ", ".join(sorted(path.name for path in found.damaged))
            _LOGGER.warning("Damaged data in %s was set aside; the rest is loaded", names)
            # A Redis that has missed an erasure would bring back what was forgotten.
            self.note(incomplete=not self.standing.erasing)
            self._rewrite = True
        self._report_damage(missing=bool(found.damaged))
        if unwritten := self._hass.data.pop(UNWRITTEN, None):
            self._take_over(unwritten)

    def hand_over(self) -> None:
        """Leave what could not be written to the instance that follows a reload."""
        self.collect()
        _LOGGER.warning(
            "%d changes are not written, and are lost if Home Assistant stops", len(self._unwritten)
        )
        self._hass.data[UNWRITTEN] = _Unwritten(
            self._unwritten, self.standing, self._rewrite, self._erase
        )

    def note(self, **standing: Any) -> None:
        """Change the standing. It is saved with the next write."""
        self.standing = replace(self.standing, **standing)

    def collect(self) -> None:
        """Take the ledger's changes."""
        if self._ledger.has_unsaved:
            self.timeline.mark()
            changes = self._ledger.take_unsaved()
            self._unwritten.update(changes)
            self.collected.send(changes)

    def capture(self) -> dict[str, list[Record]]:
        """Return all records as they are now, for another thread to read."""
        self.collect()
        return {name: list(table) for name, table in self._ledger.tables.items()}

    def request_rewrite(self, *, erase: bool = False) -> None:
        """Make the next write a new snapshot. `erase` drops whatever else may hold old records."""
        self._rewrite = True
        self._erase |= erase

    async def async_write(self, *, tidy: bool = False) -> OSError | None:
        """Write what is unwritten, and return the error if that fails.

        With `tidy` the snapshot holds everything afterwards, if there is room for it.
        """
        async with self._lock:
            try:
                await self._async_write_changes()
            except OSError as err:
                self.health.fail(Problem.WRITE_FAILED, describe(err))
                return err
            self.health.recover()
            due = self.files.is_journal_long and not self.in_backup
            if self.files.journaled and (tidy or due):
                try:
                    await self._async_rewrite()
                except OSError as err:
                    _LOGGER.debug("The journal stays, as no snapshot can be written: %s", err)
            return None

    async def async_keep_damaged(self, content: bytes) -> None:
        """Set aside and report what could not be read from Redis."""
        async with self._lock:
            await self._hass.async_add_executor_job(self.files.keep_damaged, content)
        self._report_damage()

    def _load(self) -> Contents:
        found = self.files.read()
        for name, table in self._ledger.tables.items():
            table.load(found.records.pop(name, {}).values())
        return found

    def _take_over(self, unwritten: _Unwritten) -> None:
        tables = self._ledger.tables
        for (name, record_id), record in unwritten.changes.items():
            if record is None:
                tables[name].discard(record_id)
            else:
                tables[name].store(record)
        for name in {name for name, _ in unwritten.changes}:
            tables[name].load(())
        self.standing = unwritten.standing
        self._rewrite |= unwritten.rewrite
        self._erase |= unwritten.erase

    async def _async_write_changes(self) -> None:
        if self.is_behind and (self._rewrite or self._erase or not await self._async_append()):
            await self._async_rewrite()

    async def _async_append(self) -> bool:
        self.collect()
        changes, standing = dict(self._unwritten), self.standing
        done = await self._hass.async_add_executor_job(self.files.append, changes, standing)
        if done:
            self._settle(changes, standing)
        return done

    async def _async_rewrite(self) -> None:
        tables = self.capture()
        changes, standing = dict(self._unwritten), self.standing
        asked, erase, self._rewrite, self._erase = self._rewrite, self._erase, False, False
        try:
            if erase:
                self.codec.drop_unknown()
                await self._hass.async_add_executor_job(self.files.drop_damaged)
                self._report_damage()
            await self._hass.async_add_executor_job(self.files.rewrite, tables, standing)
        except BaseException:
            self._rewrite |= asked
            self._erase |= erase
            raise
        self._settle(changes, standing)

    def _settle(self, written: Changes, standing: Standing) -> None:
        self._saved_standing = standing
        self._unwritten = {
            key: record
            for key, record in self._unwritten.items()
            if key not in written or written[key] is not record
        }

    def _report_damage(self, *, missing: bool = False) -> None:
        if self.files.set_aside or missing:
            raise_notice(self._hass, Notice.DAMAGED, files=", ".join(self.files.set_aside) or "-")
        else:
            clear_notices(self._hass, Notice.DAMAGED)


def describe(error: OSError) -> str:
    """Return the cause of a failed file operation in the system's words."""
    return error.strerror or type(error).__name__
