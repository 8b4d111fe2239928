"""Measures what a write costs as the store grows, and how long storage holds the event loop."""

import asyncio
from collections.abc import Awaitable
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
        self.hass, self.size, self.url = hass, size, url
        self.renew()

    def renew(self) -> None:
        """Forget all that is in memory, as a restart does."""
        self.bench = Bench()
        self.bench.configure(outcome_tracker={"max_results": self.size})
        data = {"redis_url": self.url, "key_prefix": f"size{self.size}"}
        entry = MockConfigEntry(data=data, entry_id="benchmark")
        self.storage = Storage(self.hass, entry, self.bench.env.ledger, lambda: None)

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


async def report_hold(name: str, work: Awaitable[None]) -> None:
    """Print the most CPU time that the loop's thread spends without a pause."""
    task, longest, start = asyncio.ensure_future(work), 0.0, time.process_time()
    while not task.done():
        before = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - before)
    await task
    share = longest / (time.process_time() - start)
    print(f"  {name}: {longest * 1000:.1f} ms, {share:.1%} of its CPU time")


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


async def measure_holds(home: Home) -> None:
    """Print the longest hold of the loop in each operation on the whole store."""
    print(f"Longest hold of the event loop, with {home.size} outcomes:")
    await report_hold("write everything anew", home.storage.async_flush(erase=True))
    await home.storage.async_close()
    home.renew()
    await report_hold("load", home.storage.async_load())
    await home.storage.async_close()
    for path in Path(home.hass.config.path(".storage")).glob("jarvis_learning*"):
        path.unlink()
    home.renew()
    await report_hold("restore from Redis", home.storage.async_load())
    assert len(home.bench.learner.outcomes.results) == home.size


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
        await measure_holds(homes[-1])
        for home in homes:
            await home.storage.async_close()
        await hass.async_stop(force=True)


if __name__ == "__main__":
    asyncio.run(main())
