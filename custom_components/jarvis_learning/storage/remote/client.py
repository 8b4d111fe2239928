"""One `redis.asyncio` connection, with its errors sorted into our problems.

A pool would reconnect unnoticed, and so lose the `WATCH` that guards every write.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import batched
from typing import Any

from redis import exceptions
from redis.asyncio.connection import AbstractConnection, Connection, SSLConnection, parse_url

from ..problems import Problem
from .protocol import TIMEOUT, Command, RedisProblemError

_URL_OPTIONS = {"host", "port", "path", "db", "username", "password"}
_PACKET_SIZE = 32 * 1024
_REPLIES_AT_ONCE = 100

_PROBLEMS: tuple[tuple[type[Exception] | tuple[type[Exception], ...], Problem], ...] = (
    (
        (exceptions.AuthenticationError, exceptions.AuthenticationWrongNumberOfArgsError),
        Problem.INVALID_AUTH,
    ),
    (exceptions.NoPermissionError, Problem.NO_PERMISSION),
    (exceptions.ReadOnlyError, Problem.READ_ONLY),
    (exceptions.OutOfMemoryError, Problem.REDIS_FULL),
    ((exceptions.TimeoutError, TimeoutError), Problem.TIMEOUT),
    ((exceptions.ConnectionError, OSError), Problem.CANNOT_CONNECT),
)
_MESSAGES = {
    "MISCONF": Problem.REDIS_FULL,
    "DB index is out of range": Problem.INVALID_DATABASE,
    "[SSL": Problem.INVALID_CERTIFICATE,
}


class RedisClient:
    """See `Client`."""

    def __init__(self, url: str) -> None:
        """Prepare the connection. This blocks while certificates load."""
        try:
            self._connection = _connection_for(url)
        except OSError as err:
            raise RedisProblemError(Problem.INVALID_CERTIFICATE, type(err).__name__) from None
        except (ValueError, TypeError, exceptions.RedisError) as err:
            raise RedisProblemError(Problem.INVALID_URL, type(err).__name__) from None

    async def async_connect(self) -> None:
        """Connect and sign in."""
        with self._sorted_errors():
            async with asyncio.timeout(TIMEOUT):
                await self._connection.connect()  # type: ignore[no-untyped-call]

    async def async_exchange(
        self, commands: Sequence[Command], patience: float = TIMEOUT
    ) -> list[Any]:
        """Send commands in one round trip, and give up when nothing has moved for `patience`."""
        with self._sorted_errors():
            if not self._connection.is_connected:
                raise exceptions.ConnectionError("The connection was closed")
            async with asyncio.timeout(patience) as limit:
                for packet in self._packets(commands):
                    await self._connection.send_packed_command(packet, check_health=False)
                    await _breathe(limit, patience)
                replies: list[Any] = []
                for some in batched(commands, _REPLIES_AT_ONCE, strict=False):
                    replies += [await self._async_reply() for _ in some]
                    await _breathe(limit, patience)
                return replies

    async def async_wait_until_dropped(self) -> None:
        """Return when the server ends the connection."""
        with suppress(exceptions.RedisError, OSError):
            await self._connection.read_response(disconnect_on_error=False)

    async def async_disconnect(self) -> None:
        """Let go of the connection without waiting for a server that may hang."""
        with suppress(exceptions.RedisError, OSError):
            await self._connection.disconnect(nowait=True)

    def _packets(self, commands: Sequence[Command]) -> Iterator[bytes]:
        """Yield a turn's commands as one packet, and a whole store as many."""
        packet = bytearray()
        for command in commands:
            packet += b"".join(self._connection.pack_command(*command))
            if len(packet) >= _PACKET_SIZE:
                yield bytes(packet)
                packet.clear()
        if packet:
            yield bytes(packet)

    async def _async_reply(self) -> Any:
        try:
            return await self._connection.read_response()
        except exceptions.ResponseError as err:
            if "WRONGTYPE" in str(err):
                return err
            raise

    @contextmanager
    def _sorted_errors(self) -> Iterator[None]:
        try:
            yield
        except (exceptions.RedisError, OSError, ValueError) as err:
            reason = str(err) or type(err).__name__
            if password := self._connection.password:
                reason = reason.replace(password, "***")  # A server may quote our command.
            raise RedisProblemError(_problem_of(err), reason[:200]) from None


def _connection_for(url: str) -> AbstractConnection:
    parsed: dict[str, Any] = dict(parse_url(url))
    kind = parsed.get("connection_class", Connection)
    options = {
        name: value
        for name, value in parsed.items()
        if name in _URL_OPTIONS or (kind is SSLConnection and name.startswith("ssl_"))
    }
    connection: AbstractConnection = kind(
        **options, protocol=2, driver_info=None, socket_timeout=None
    )
    if isinstance(connection, SSLConnection):
        connection.ssl_context.get()  # It keeps the context, which it would build in the loop.
    return connection


def _problem_of(error: Exception) -> Problem:
    by_message = (problem for text, problem in _MESSAGES.items() if text in str(error))
    by_class = (problem for kinds, problem in _PROBLEMS if isinstance(error, kinds))
    return next(by_message, None) or next(by_class, Problem.REDIS_ERROR)


async def _breathe(limit: asyncio.Timeout, patience: float) -> None:
    """Note progress, and let other tasks run."""
    if not limit.expired():
        limit.reschedule(asyncio.get_running_loop().time() + patience)
    await asyncio.sleep(0)
