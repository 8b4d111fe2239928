"""Whose keys are under a prefix, and which installation may write there."""

from dataclasses import dataclass
from typing import Any, Final, Self

from ...core.record import Timestamp
from ..format import FORMAT_VERSION
from ..problems import Problem
from .address import Address
from .protocol import Client, Command, RedisProblemError, transaction

MARKER: Final = "meta"
INDEX: Final = "meta:keys"
"""The set of the keys that we wrote. No other key is ever deleted."""

_PROBE = "meta:probe"


@dataclass(frozen=True, slots=True)
class Marker:
    """The hash that names the format and the one installation that writes."""

    installation: str
    joined: Timestamp
    started: Timestamp
    """Tells apart two running copies of one installation, such as a restored backup."""

    @classmethod
    def read(cls, reply: Any) -> Self | None:
        """Return the marker in the reply to `HGETALL`, or None if there is none."""
        if not reply:
            return None
        try:
            fields = dict(zip(reply[::2], reply[1::2], strict=True))
            if (version := int(fields[b"format"])) > FORMAT_VERSION:
                raise RedisProblemError(Problem.NEWER_FORMAT, f"its data has format {version}")
            times = float(fields[b"joined"]), float(fields[b"started"])
            return cls(fields[b"installation"].decode(), *times)
        except KeyError, ValueError, TypeError:
            raise _foreign() from None

    def write(self, address: Address) -> Command:
        """Return the command that stores the marker."""
        owner = ("installation", self.installation)
        times = ("joined", repr(self.joined), "started", repr(self.started))
        return ("HSET", address.key(MARKER), "format", FORMAT_VERSION, *owner, *times)


@dataclass(frozen=True, slots=True)
class Survey:
    """What is under a prefix."""

    marker: Marker | None
    has_data: bool

    def is_from_other_than(self, installation: str | None) -> bool:
        """Tell whether another installation has written here."""
        return self.marker.installation != installation if self.marker else self.has_data


def count_field(table: str) -> str:
    """Return the marker's field that holds the number of a table's records."""
    return f"count:{table}"


def watch(address: Address) -> list[Command]:
    """Return the commands that read the marker, and make the next transaction depend on it."""
    return [("WATCH", address.key(MARKER)), ("HGETALL", address.key(MARKER))]


async def async_survey(client: Client, address: Address, *, thorough: bool = False) -> Survey:
    """Look under the prefix. Foreign keys are sought if it has no marker, or when `thorough`."""
    _, reply, size = await client.async_exchange([*watch(address), ("SCARD", address.key(INDEX))])
    marker = Marker.read(reply)
    if isinstance(size, Exception) or (
        (thorough or marker is None) and await _async_has_foreign_keys(client, address)
    ):
        raise _foreign()
    return Survey(marker, size > 0)


async def async_try_writing(client: Client, address: Address) -> None:
    """Write, leaving nothing behind. A replica and a full server answer `PING` too."""
    key = address.key(_PROBE)
    writes: list[Command] = [("SET", key, 1), ("HSET", key, 1, 1), ("LPUSH", key, 1)]
    undone = [command for write in writes for command in (write, ("DEL", key))]
    await client.async_exchange(transaction(undone))


async def _async_has_foreign_keys(client: Client, address: Address) -> bool:
    start = address.key("").encode()
    names: set[bytes] = set()
    cursor = None
    while cursor != b"0":
        scan: Command = ("SCAN", cursor or 0, "MATCH", start + b"*", "COUNT", 1000)
        [(cursor, keys)] = await client.async_exchange([scan])
        names.update(key.removeprefix(start) for key in keys)
    [ours] = await client.async_exchange([("SMEMBERS", address.key(INDEX))])
    others = names - {*ours, MARKER.encode(), INDEX.encode()}
    # Another home may use a prefix that starts with ours, such as `mha:cabin`.
    index = f":{INDEX}".encode()
    homes = tuple(name.removesuffix(INDEX.encode()) for name in others if name.endswith(index))
    strangers = [start + name for name in others if not name.startswith(homes)]
    # The installation that writes here may have removed a key since the scan.
    return bool(strangers and (await client.async_exchange([("EXISTS", *strangers[:1000])]))[0])


def _foreign() -> RedisProblemError:
    return RedisProblemError(Problem.FOREIGN_KEYS, "the prefix holds keys that we did not write")
