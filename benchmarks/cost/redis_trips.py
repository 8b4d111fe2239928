"""Counts the round trips to a real Redis."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from .house import furnished

# isort: split
from redis.asyncio.connection import AbstractConnection

from house import RedisServer

TURNS = 4
QUIET = 6
WINDOW = QUIET + 1  # Long enough for the turn and its outcome to be written apart.


async def round_trips() -> tuple[float, float, int]:
    """Return the round trips for a turn, for closing its window, and while a person waited."""
    sent, send = [], AbstractConnection.send_packed_command

    async def counted(*arguments: object, **options: object) -> None:
        sent.append(1)
        await send(*arguments, **options)  # type: ignore[arg-type]

    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        async with furnished(400) as house:
            options = {"outcome_tracker": {"observation_delay_seconds": WINDOW}}
            await house.add_integration(options, redis_url=server.url, key_prefix="mha")
            await house.toggle(house.lamps[0], 0)
            await asyncio.sleep(WINDOW + QUIET)
            waiting = for_turns = 0
            with patch.object(AbstractConnection, "send_packed_command", counted):
                for number in range(TURNS):
                    before = len(sent)
                    await house.toggle(house.lamps[number + 1], number)
                    waiting += len(sent) - before
                    await asyncio.sleep(QUIET)
                    for_turns += len(sent) - before
                    await asyncio.sleep(QUIET)
            assert sent, "Nothing reached Redis"
    return for_turns / TURNS, (len(sent) - for_turns) / TURNS, waiting
