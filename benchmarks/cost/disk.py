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

TURNS = 400
DAY = 86400


class Written(NamedTuple):
    """What reached the disk, and what a recorder would have been given."""

    bytes: float
    syncs: float
    state_changes: float


def for_a_turn(bare: House, ours: House) -> Written:
    """Return the mean of enough turns for the snapshot to be written anew."""

    async def talk(house: House) -> None:
        for number in range(TURNS):
            await take(house, COMMANDS[number % len(COMMANDS)])

    without, with_us = (house.run(_count(house, talk(house))) for house in (bare, ours))
    return Written(*((b - a) / TURNS for a, b in zip(without, with_us, strict=True)))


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
