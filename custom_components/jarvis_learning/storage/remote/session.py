"""The writes of one connection, each a transaction that holds only while the prefix is ours."""

from collections.abc import Mapping, Sequence
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ...core.record import Record
from ...core.table import Changes
from .address import Address
from .mirror import Mirror
from .ownership import INDEX, Marker, watch
from .protocol import TIMEOUT, Client, Command, OutOfStepError, transaction

_PATIENCE_FOR_ALL = 15.0


class Session:
    """After any error nothing is sent again: a new session replaces all, which is idempotent."""

    def __init__(
        self, hass: HomeAssistant, client: Client, address: Address, marker: Marker, mirror: Mirror
    ) -> None:
        """Take a connection that watches the prefix's marker."""
        self._hass = hass
        self._client = client
        self._address = address
        self._marker = marker
        self._mirror = mirror
        self._old_keys: list[bytes] = []

    async def async_claim(self) -> None:
        """Take the prefix. This also cancels any write that a lost connection has left waiting."""
        index = self._address.key(INDEX)
        claim = [self._marker.write(self._address), ("SADD", index, INDEX), ("SMEMBERS", index)]
        keys = (await self._async_commit(claim))[-1]
        self._old_keys = [name for name in keys if name != INDEX.encode()]

    async def async_replace_all(
        self, tables: Mapping[str, Sequence[Record]], *, erase: bool
    ) -> None:
        """Make Redis hold these records and no others."""
        mirror, names, self._old_keys = self._mirror, self._old_keys, []
        old = (name for name in names if erase or not mirror.is_for_later_release(name))
        commands = await self._hass.async_add_executor_job(mirror.replace_all, tables, old, _now())
        await self._async_commit(commands, _PATIENCE_FOR_ALL)

    async def async_plan(self, changes: Changes) -> tuple[list[Command], dict[str, int]]:
        """Return the commands for some changes, and the lengths of the lists afterwards."""
        commands = await self._hass.async_add_executor_job(self._mirror.apply, changes, _now())
        return commands, self._mirror.lengths(changes)

    async def async_write(self, commands: list[Command], lengths: dict[str, int]) -> None:
        """Carry out a plan in one round trip."""
        results = await self._async_commit([*commands, *(("LLEN", key) for key in lengths)])
        if results[len(commands) :] != list(lengths.values()):
            raise OutOfStepError

    async def async_check(self) -> None:
        """Make sure, without writing, that the prefix is still ours and no key was evicted."""
        checks = self._mirror.checks(_now())
        reads = [*watch(self._address)[1:], *(command for command, _ in checks)]
        marker, *sizes = await self._client.async_exchange(reads)
        if Marker.read(marker) != self._marker or any(
            isinstance(size, Exception) or size < least
            for size, (_, least) in zip(sizes, checks, strict=True)
        ):
            raise OutOfStepError

    async def _async_commit(
        self, commands: Sequence[Command], patience: float = TIMEOUT
    ) -> list[Any]:
        exchange = [*transaction(commands), *watch(self._address)]
        *_, results, _, marker = await self._client.async_exchange(exchange, patience)
        if results is None or Marker.read(marker) != self._marker:
            raise OutOfStepError
        if any(isinstance(result, Exception) for result in results):
            raise OutOfStepError
        return list(results)


def _now() -> float:
    return dt_util.utcnow().timestamp()
