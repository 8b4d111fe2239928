"""Decides whether this installation may write under a prefix, and restores from it first."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.ledger import Ledger
from ...core.record import Timestamp
from ...core.table import Changes
from ..format import Erasure
from ..local import LocalCopy, describe
from ..problems import Notice, Problem, raise_notice
from .address import Address
from .ownership import Marker, Survey, async_survey
from .protocol import Client, RedisProblemError
from .restoring import Fetched, async_fetch, decode_all, digest, to_load

_LOGGER = logging.getLogger(__name__)

_TICK = 0.001


class Membership:
    """Of two installations, the one that was pointed at the prefix last keeps it."""

    def __init__(
        self,
        hass: HomeAssistant,
        ledger: Ledger,
        local: LocalCopy,
        link: str,
        restored: Callable[[], None],
    ) -> None:
        """`link` names the present configuration of Redis."""
        self._hass = hass
        self._ledger = ledger
        self._local = local
        self._link = link
        self._restored = restored
        self._started: Timestamp | None = None
        self._removed: set[tuple[str, str]] = set()

    @property
    def is_new(self) -> bool:
        """Whether Redis was never reached as it is configured now."""
        return self._local.standing.link != self._link

    @property
    def is_displaced(self) -> bool:
        """Whether another installation has taken over."""
        return self._local.standing.displaced and not self.is_new

    @property
    def may_restore(self) -> bool:
        """Whether Redis may hold records that are missing here."""
        return self.is_new or (self._local.standing.incomplete and not self.is_displaced)

    def note_changes(self, changes: Changes) -> None:
        """Remember what a repair from Redis must not bring back."""
        if self._local.standing.incomplete:
            self._removed.update(key for key, record in changes.items() if record is None)

    def note_erasure(self, person: str | None, since: Timestamp) -> None:
        """Remember a request to forget, for the records that are yet to come from Redis."""
        if self.may_restore:
            standing = self._local.standing
            erasure = Erasure(person=digest(person, standing), since=since)
            self._local.note(erasures=tuple(dict.fromkeys((*standing.erasures, erasure))))

    async def async_join(self, client: Client, address: Address) -> Marker:
        """Return the marker to claim the prefix with, which the connection now watches."""
        survey = await self._async_look(client, address)
        if self.may_restore:
            await self._async_catch_up(client, address, survey)
            survey = await self._async_look(client, address)
        # Were the claim to outlive the restored records, the next start would overwrite them.
        if not self._local.has_saved_link and (error := await self._local.async_write()):
            raise RedisProblemError(Problem.REDIS_ERROR, f"no local copy: {describe(error)}")
        if self._started is None:
            self._started = _now_after(survey.marker.started if survey.marker else 0)
        standing = self._local.standing
        return Marker(standing.installation, standing.joined, self._started)

    async def _async_look(self, client: Client, address: Address) -> Survey:
        survey = await async_survey(client, address)
        if survey.marker and not self.is_new and self._yields_to(survey.marker):
            self._local.note(displaced=True)
            await self._local.async_write()
            raise taken_over()
        return survey

    def _yields_to(self, marker: Marker) -> bool:
        """Tell a successor from the predecessor that an old snapshot of Redis still names."""
        standing = self._local.standing
        if marker.installation != standing.installation:
            return marker.joined > standing.joined
        return self._started is not None and marker.started > self._started

    async def _async_catch_up(self, client: Client, address: Address, survey: Survey) -> None:
        is_new, standing = self.is_new, self._local.standing
        # Our own keys from an earlier configuration hold nothing new, but maybe what was forgotten.
        if not is_new or survey.is_from_other_than(standing.installation):
            entries, missing = await async_fetch(client, address, list(self._ledger.tables))
            fetched = await self._hass.async_add_executor_job(
                decode_all, entries, self._local.codec
            )
            if fetched.damaged:
                await self._async_set_aside(fetched.damaged)
            if missing:
                self._report_missing(missing, fetched)
            self._take(fetched)
        if is_new:
            joined = _now_after(survey.marker.joined if survey.marker else 0)
            self._local.note(link=self._link, joined=joined, displaced=False)
        self._local.note(incomplete=False, erasures=())
        self._removed.clear()
        await asyncio.sleep(0)  # Taking the records and capturing them each read whole stores.
        await self._local.async_write()

    def _report_missing(self, missing: int, fetched: Fetched) -> None:
        total = missing + sum(map(len, fetched.records.values()))
        _LOGGER.warning(
            "The restore is incomplete: Redis has lost %d of %d records", missing, total
        )
        raise_notice(self._hass, Notice.INCOMPLETE_RESTORE, missing=str(missing), total=str(total))

    async def _async_set_aside(self, entries: list[bytes]) -> None:
        _LOGGER.warning("%d damaged entries in Redis were set aside", len(entries))
        try:
            await self._local.async_keep_damaged(b"".join(entries))
        except OSError as err:
            raise RedisProblemError(Problem.REDIS_ERROR, f"no local copy: {describe(err)}") from err

    def _take(self, fetched: Fetched) -> None:
        self._local.collect()
        standing = self._local.standing
        for name, records in fetched.records.items():
            table = self._ledger.tables[name]
            if table or standing.erasures or standing.incomplete:
                table.load(list(to_load(table, records.values(), standing, self._removed)))
            else:  # Nothing to join, so the order that the executor made holds.
                table.adopt(records)
        self._local.request_rewrite()
        _LOGGER.info("Restored from Redis: %d records", sum(map(len, fetched.records.values())))
        self._restored()


def taken_over() -> RedisProblemError:
    """Return the error of an installation that has been displaced."""
    return RedisProblemError(Problem.TAKEN_OVER, "another installation has taken over the prefix")


def _now_after(earlier: Timestamp) -> Timestamp:
    """Return the time, or a later one if the other machine's clock was ahead."""
    return max(dt_util.utcnow().timestamp(), earlier + _TICK)
