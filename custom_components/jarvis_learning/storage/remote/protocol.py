"""What the rest of storage knows about a connection."""

from collections.abc import Sequence
from typing import Any, Protocol

from homeassistant.core import HomeAssistant
from homeassistant.helpers.importlib import async_import_module

from ..problems import Problem
from .address import Address

type Command = tuple[str | bytes | int, ...]

TIMEOUT = 5.0


class RedisProblemError(Exception):
    """Redis cannot be used. The message holds no password."""

    def __init__(self, problem: Problem, reason: str) -> None:
        """Name the kind of problem, and its cause for the log."""
        super().__init__(reason)
        self.problem = problem


class OutOfStepError(Exception):
    """Redis does not hold what we last wrote."""


class Client(Protocol):
    """One connection that never repeats a command. Methods raise `RedisProblemError`."""

    async def async_connect(self) -> None:
        """Connect and sign in."""

    async def async_exchange(
        self, commands: Sequence[Command], patience: float = TIMEOUT
    ) -> list[Any]:
        """Send commands in one round trip. A reply about a key's wrong type is an exception."""

    async def async_wait_until_dropped(self) -> None:
        """Return when the server ends the connection. This sends nothing."""

    async def async_disconnect(self) -> None:
        """Let go of the connection, if there is one."""


async def async_make_client(hass: HomeAssistant, address: Address) -> Client:
    """Return a client that is not yet connected. The library and certificates load off the loop."""
    module = await async_import_module(hass, f"{__package__}.client")
    client: Client = await hass.async_add_executor_job(module.RedisClient, address.url)
    return client


def transaction(commands: Sequence[Command]) -> list[Command]:
    """Return commands that take effect together, and only if no watched key has changed."""
    return [("MULTI",), *commands, ("EXEC",)]
