"""Measures what a write costs as the store grows."""

import asyncio
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median
import tempfile
import time

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.core import HomeAssistant
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_test_home_assistant

from custom_components.jarvis_learning.storage import Storage
from house import RedisServer
from tests.support.learning import Bench

SIZES = (500, 5000, 20000)
ROUNDS = 20
TURNS = 50


class Home:
    """The trackers with a full list of outcomes, and their storage."""

    def __init__(self, hass: HomeAssistant, size: int, url: str) -> None:
        """Keep `size` outcomes, under a prefix and in a folder of their own."""
        self.size = size
        self.bench = Bench()
        self.bench.configure(outcome_tracker={"max_results": self.size})
        data = {"redis_url": url, "key_prefix": f"size{self.size}"}
        entry = MockConfigEntry(data=data, entry_id="benchmark")
        self.storage = Storage(hass, entry, self.bench.env.ledger, lambda: None)

    def turn(self) -> None:
        """Let one action be done and kept."""
        action = self.bench.action("light.desk_lamp")
        self.bench.say("turn on the desk lamp", actions=(action,))
        self.bench.clock.advance(180)

    async def write_turns(self) -> float:
        """Return the CPU time of all threads for writing one turn, locally and to Redis."""
        spent = 0.0
        for _ in range(TURNS):
            self.turn()
            start = time.process_time()
            await self.storage.async_flush()
            await asyncio.sleep(0.005)
            spent += time.process_time() - start
        return spent / TURNS


async def compare_writes(homes: list[Home]) -> None:
    """Print the cost of a write at each size, with new snapshots included."""
    rounds = [[await home.write_turns() for home in homes] for _ in range(ROUNDS)]
    print("CPU time to write a turn:")
    for place, home in enumerate(homes):
        mean = sum(costs[place] for costs in rounds) / ROUNDS
        ratio = median(costs[place] / costs[0] for costs in rounds)
        total = mean * ROUNDS / sum(costs[0] for costs in rounds)
        print(
            f"  {home.size} outcomes: {mean * 1000:.2f} ms, {total:.2f} times (median {ratio:.2f})"
        )


async def main() -> None:
    """Run one home of each size side by side."""
    async with AsyncExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(RedisServer(root))
        hass = await stack.enter_async_context(async_test_home_assistant())
        homes = []
        for size in SIZES:
            hass.config.config_dir = str(root / str(size))
            homes.append(home := Home(hass, size, redis.url))
            await home.storage.async_load()
            for _ in range(size):
                home.turn()
            await home.storage.async_flush(erase=True)
        await compare_writes(homes)
        for home in homes:
            await home.storage.async_close()
        await hass.async_stop(force=True)


if __name__ == "__main__":
    asyncio.run(main())
