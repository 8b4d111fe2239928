"""Counts what is written: all that the process hands to files, less what a bare house writes."""

from collections.abc import Coroutine
import os
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from homeassistant.const import EVENT_STATE_CHANGED
from homeassistant.core import callback

from .house import House
from .turns import COMMANDS, take

DAY = 86400


class Written(NamedTuple):
    """What reached the disk, and what a recorder would have been given."""

    bytes: float
    syncs: float
    state_changes: float


def for_a_turn(bare: House, ours: House) -> Written:
    """Return the mean from one snapshot up to and including the next."""
    storage, turns = ours.coordinator.storage, 0

    async def talk_until_a_snapshot() -> None:
        nonlocal turns
        journal = 0
        while journal <= (journal := storage.diagnostics()["journal_bytes"]):
            await take(ours, COMMANDS[turns % len(COMMANDS)])
            turns += 1

    async def talk_as_long() -> None:
        for number in range(turns):
            await take(bare, COMMANDS[number % len(COMMANDS)])

    ours.run(storage.async_flush(erase=True))
    with_us = ours.run(_count(ours, talk_until_a_snapshot()))
    without = bare.run(_count(bare, talk_as_long()))
    return Written(*((b - a) / turns for a, b in zip(without, with_us, strict=True)))


def in_idle_days(bare: House, ours: House, days: int) -> list[Written]:
    """Return each of some days on which nobody speaks."""
    found = []
    for _ in range(days):
        without, with_us = (house.run(_count(house, house.skip(DAY))) for house in (bare, ours))
        found.append(Written(*(b - a for a, b in zip(without, with_us, strict=True))))
    return found


async def _count(house: House, work: Coroutine[Any, Any, None]) -> Written:
    changes: list[object] = []
    stop = house.hass.bus.async_listen(EVENT_STATE_CHANGED, callback(lambda _: changes.append(1)))
    with patch.object(os, "fsync", side_effect=os.fsync) as fsync:
        before = _bytes_written()
        await work
        written = _bytes_written() - before
    stop()
    return Written(written, fsync.call_count, len(changes))


def _bytes_written() -> int:
    counters = dict(line.split(": ") for line in Path("/proc/self/io").read_text().splitlines())
    return int(counters["wchar"])
