"""Times the same work in several houses by turns, so that other load hits them alike."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from statistics import mean, median
import time
from typing import Any
from unittest.mock import patch

from custom_components.jarvis_learning.learning.prompt import PromptRequest

from .house import LargeHouse

ROUNDS = 200
WARM_UP = 80
LAMPS = 40


async def state_change(houses: Sequence[LargeHouse]) -> list[float]:
    """Return the CPU seconds of a state change that nothing watches, while a light is watched."""
    times: list[list[float]] = [[] for _ in houses]
    for house in houses:
        await house.toggle(house.lamps[0], 0)
        await house.hass.async_block_till_done()
    for _ in range(ROUNDS):
        for house, taken in zip(houses, times, strict=True):
            start = time.thread_time()
            for value in range(200):
                house.hass.states.async_set("sensor.power", str(value))
            await asyncio.sleep(0)
            taken.append((time.thread_time() - start) / 200)
    return [median(taken) for taken in times]


async def turns(houses: Sequence[LargeHouse], *, burst: int) -> list[tuple[float, float]]:
    """Return the CPU seconds of a turn until its reply, and with all the work that follows.

    That work is the bookkeeping, the entity updates, the closing of the window and the writes
    after the turn and after the window. `burst` turns share each update and each write.
    """
    replies: list[list[float]] = [[] for _ in houses]
    totals: list[list[float]] = [[] for _ in houses]
    lamps = [house.lamps[:LAMPS] for house in houses]
    for first in range(0, ROUNDS + WARM_UP, burst):
        for index, house in enumerate(houses):
            start = time.process_time()
            for number in range(first, first + burst):
                asked = time.process_time()
                await house.toggle(lamps[index][number % LAMPS], number)
                replies[index].append(time.process_time() - asked)
                await house.hass.async_block_till_done()
            await _let_time_pass(house)
            totals[index].append((time.process_time() - start) / burst)
    return [
        (median(reply[WARM_UP:]), mean(total[WARM_UP // burst :]))
        for reply, total in zip(replies, totals, strict=True)
    ]


async def _let_time_pass(house: LargeHouse) -> None:
    for alarm in ("publish", "watch"):
        if house.entry:
            house.ring(alarm)
            await house.coordinator.storage.async_flush()
        await house.hass.async_block_till_done()
    if house.entry:
        house.ring("publish")
        house.coordinator.learner.dialogue.clear()


def prompt(house: LargeHouse, *, cached: bool) -> float:
    """Return the CPU seconds of building a prompt, from the cache or afresh."""
    coordinator, times = house.coordinator, []
    for number in range(ROUNDS):
        if not cached:
            coordinator.learner.rules.revised.send()
        start = time.thread_time()
        speaker = coordinator.speaker(house.users[number % 4], house.speakers[number % 4])
        period = coordinator.env.period()
        request = PromptRequest(
            person=speaker.person, spoken_in=speaker.spoken_in, period=period, language="en"
        )
        assert coordinator.learner.prompt.build(request).rule_ids
        times.append(time.thread_time() - start)
    return median(times)


async def longest_hold(work: Callable[[], Awaitable[Any]], house: LargeHouse) -> float:
    """Return the CPU seconds of the longest single step of the event loop during some work."""
    longest = []
    for _ in range(3):
        with _timed_steps() as steps:
            await asyncio.create_task(work())
            await house.hass.async_block_till_done()
        longest.append(max(steps))
    return median(longest)


@contextmanager
def _timed_steps() -> Iterator[list[float]]:
    steps, run = [0.0], asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        start = time.thread_time()
        run(handle)
        steps.append(time.thread_time() - start)

    with patch.object(asyncio.Handle, "_run", timed):
        yield steps
