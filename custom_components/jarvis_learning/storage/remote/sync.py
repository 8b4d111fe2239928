"""Keeps Redis in step with the ledger, in one task that nothing else waits for."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context
import logging

from homeassistant.config_entries import SOURCE_REAUTH, ConfigEntry
from homeassistant.core import HomeAssistant

from ...core.ledger import Ledger
from ...core.table import Changes
from ..local import LocalCopy
from ..problems import Health, Problem
from .address import Address
from .joining import Membership, taken_over
from .mirror import Mirror
from .protocol import Client, OutOfStepError, RedisProblemError, async_make_client
from .session import Session

_LOGGER = logging.getLogger(__name__)

_RETRY_DELAYS = (1.0, 2.0, 5.0)
_RETRY_DELAY_AFTER_REFUSED_FILL = 15.0
_CHECK_INTERVAL = 20.0
_LONGEST_HOLD = 30.0
_LONGEST_WAIT_FOR_RESTORE = 20.0
_LONGEST_WAIT_FOR_WRITE = 3.0


class RedisCopy:
    """The local copy is the truth. Nothing queues up in an outage, as all is written after it."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: ConfigEntry,
        address: Address,
        local: LocalCopy,
        membership: Membership,
        *,
        ledger: Ledger,
        changed: Callable[[], None],
    ) -> None:
        """Call `changed` when writing fails or works again."""
        self.health = Health(hass, "Redis", changed)
        self.membership = membership
        self._hass = hass
        self._entry = entry
        self._address = address
        self._local = local
        self._max_ages = {name: table.max_age for name, table in ledger.tables.items()}
        self._unsent: Changes | None = None
        """None while there is no session to send them."""
        self._erasures = 0
        self._failures = 0
        self._filling = False
        self._closing = False
        self._task: asyncio.Task[None] | None = None
        self._wake = asyncio.Event()
        self._quiet = asyncio.Event()
        self._quiet.set()
        self._settled = asyncio.Event()
        """Set once all was written, or the attempt has failed."""
        local.collected.connect(self._take)

    async def async_start(self) -> None:
        """Start writing. Wait only if Redis may have to restore the installation."""
        if self.membership.is_displaced:
            self._fail(taken_over())
            return
        # Home Assistant cancels its background tasks before our last changes are written.
        self._task = self._hass.loop.create_task(
            self._async_run(), name="jarvis_learning Redis", context=Context()
        )
        if self.membership.may_restore:
            await _within(_LONGEST_WAIT_FOR_RESTORE, self._settled.wait())

    def set_conversing(self, conversing: bool) -> None:
        """Hold writes back while a person waits for an answer."""
        if conversing and not self._closing:
            self._quiet.clear()
        else:
            self._quiet.set()

    def request_erasure(self) -> None:
        """Have everything written anew, so that nothing removed stays."""
        self._erasures += 1
        self._local.note(erasing=True)
        self._settled.clear()
        self._wake.set()

    async def async_wait_for_erasure(self) -> None:
        """Give a Redis that works the moment that it needs, unless a person is waiting."""
        if self._task and not self.health.problem and self._quiet.is_set():
            await _within(_LONGEST_WAIT_FOR_WRITE, self._settled.wait())

    async def async_close(self) -> None:
        """Send what is left if Redis works, and end the task."""
        task, self._task, self._closing = self._task, None, True
        if task:
            self._wake.set()
            self._quiet.set()
            if not self.health.problem:
                await asyncio.wait([task], timeout=_LONGEST_WAIT_FOR_WRITE)
            task.cancel()
            await asyncio.wait([task])

    def _take(self, changes: Changes) -> None:
        self.membership.note_changes(changes)
        if self._unsent is not None:
            self._unsent.update(changes)
            self._wake.set()

    async def _async_run(self) -> None:
        while not self.membership.is_displaced:
            try:
                await self._async_connect_and_serve()
            except OutOfStepError:
                if self._failures > len(_RETRY_DELAYS):
                    self._fail(RedisProblemError(Problem.REDIS_ERROR, "its keys keep changing"))
            except RedisProblemError as err:
                self._fail(err)
            except Exception:
                if self.health.problem is not Problem.REDIS_ERROR:
                    _LOGGER.exception("Unexpected error while writing to Redis")
                self._fail(RedisProblemError(Problem.REDIS_ERROR, "unexpected error"))
            else:
                return
            if self._closing and (self.health.problem or self._failures):
                return
            await self._async_back_off()

    async def _async_back_off(self) -> None:
        self._failures += 1
        if self._filling and self.health.problem:
            await asyncio.sleep(_RETRY_DELAY_AFTER_REFUSED_FILL)
        elif self._failures > 1 or self.health.problem:
            await asyncio.sleep(_RETRY_DELAYS[min(self._failures, len(_RETRY_DELAYS)) - 1])
        self._filling = False

    async def _async_connect_and_serve(self) -> None:
        client = await async_make_client(self._hass, self._address)
        try:
            await self._async_let_person_finish()
            await client.async_connect()
            marker = await self.membership.async_join(client, self._address)
            mirror = Mirror(self._address, self._local.codec, self._max_ages)
            session = Session(self._hass, client, self._address, marker, mirror)
            await session.async_claim()
            erasures = await self._async_fill(session)
            await self._async_follow(client, session, erasures)
        finally:
            self._unsent = None
            await client.async_disconnect()

    async def _async_fill(self, session: Session) -> int:
        """Write everything, and return the number of erasures that this covers."""
        tables, erasures = self._local.capture(), self._erasures
        self._unsent, self._filling = {}, True
        await session.async_replace_all(tables, erase=self._local.standing.erasing)
        self._failures, self._filling = 0, False
        self._recover()
        if erasures == self._erasures:
            if self._local.standing.erasing:
                self._local.note(erasing=False)
                await self._local.async_write()
            self._settled.set()
        return erasures

    async def _async_follow(self, client: Client, session: Session, erasures: int) -> None:
        time = self._hass.loop.time
        checked = time()
        while erasures == self._erasures:
            self._wake.clear()
            if time() - checked >= _CHECK_INTERVAL and self._quiet.is_set() and not self._closing:
                await session.async_check()
                checked = time()
            if self._unsent:
                await self._async_let_person_finish()
                changes, self._unsent = self._unsent, {}
                plan = await session.async_plan(changes)
                await self._async_let_person_finish()
                await session.async_write(*plan)
            elif self._closing:
                return
            else:
                await self._async_rest(client)
        raise OutOfStepError

    async def _async_rest(self, client: Client) -> None:
        """Wait for work, or until it is time to look after the server."""
        woken = asyncio.create_task(self._wake.wait())
        dropped = asyncio.create_task(client.async_wait_until_dropped())
        try:
            done, _ = await asyncio.wait(
                (woken, dropped), timeout=_CHECK_INTERVAL, return_when=asyncio.FIRST_COMPLETED
            )
        finally:
            woken.cancel()
            dropped.cancel()
            await asyncio.wait((woken, dropped))
        if dropped in done:
            raise OutOfStepError

    async def _async_let_person_finish(self) -> None:
        if not self._quiet.is_set():
            await _within(_LONGEST_HOLD, self._quiet.wait())

    def _fail(self, error: RedisProblemError) -> None:
        if error.problem is Problem.INVALID_AUTH and self.health.problem is not error.problem:
            self._entry.async_start_reauth(self._hass)
        self.health.fail(error.problem, str(error))
        self._settled.set()

    def _recover(self) -> None:
        if self.health.problem:
            for flow in list(self._entry.async_get_active_flows(self._hass, {SOURCE_REAUTH})):
                self._hass.config_entries.flow.async_abort(flow["flow_id"])
        self.health.recover()


async def _within(seconds: float, waiting: Awaitable[object]) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await waiting
