"""Measures what the integration costs, with 2,000 entities and full stores."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
import gc
import logging
import tracemalloc
from typing import Any

from .house import LargeHouse, large_house

# isort: split
from homeassistant.helpers import area_registry as ar

from custom_components import jarvis_learning

from . import timing
from .redis_trips import round_trips
from .stores import fill, options_for

SCALES = (1, 10)


def show(figure: str, target: str, *values: float) -> None:
    """Print one row."""
    print(f"{figure:<62}{target:>8}" + "".join(f"{value:>10.3f}" for value in values), flush=True)


async def measure_speed(bare: LargeHouse, *houses: LargeHouse) -> float:
    """Print the ratios for state changes, turns and prompts. Return the seconds of a bare turn."""
    without, *changes = await timing.state_change((bare, *houses))
    show("Unwatched state change, against no integration", "1.10", *(c / without for c in changes))
    for burst, label in ((20, "20 turns in a row"), (1, "a turn on its own")):
        (turn, whole), *rest = await timing.turns((bare, *houses), burst=burst)
        show(f"Until the reply, {label}", "1.15", *(reply / turn for reply, _ in rest))
        show(f"All work included, {label}", "1.5", *(total / whole for _, total in rest))
        show("  ten times the stores, against the default ones", "1.2", rest[1][1] / rest[0][1])
        show("  milliseconds of a turn with no integration", "", turn * 1000)
    for cached, label in ((True, "as a rule"), (False, "just after learning")):
        costs = (timing.prompt(house, cached=cached) / turn for house in houses)
        show(f"Building the prompt, {label}, against a turn", "0.05", *costs)
    return turn


def chores(house: LargeHouse) -> dict[str, Callable[[], Awaitable[Any]]]:
    """Return all that could hold the event loop."""

    async def rename() -> None:
        areas = ar.async_get(house.hass)
        areas.async_update("studio", name=areas.areas["studio"].name + "s")
        await house.coordinator.observer.async_settle()

    async def expire() -> None:
        house.ring("expire")

    async def learn() -> None:
        await house.toggle(house.lamps[0], 0)
        await house.say("no, the bedroom", 0)
        await house.coordinator.storage.async_flush(erase=True)

    return {
        "a turn, a correction and a full write": learn,
        "reading the house's names again": rename,
        "hourly expiry": expire,
        "get_stats": lambda: house.call("get_stats"),
        "list_records": lambda: house.call("list_records", kind="outcomes"),
        "generate_report": lambda: house.call("generate_report"),
        "export_data": lambda: house.call("export_data"),
        "reload": lambda: house.hass.config_entries.async_reload(house.entry.entry_id),
    }


async def measure_holds(turn: float, *houses: LargeHouse) -> None:
    """Print the longest step of the event loop for each chore."""
    for name in chores(houses[0]):
        holds = [await timing.longest_hold(chores(house)[name], house) for house in houses]
        show(f"Longest hold, {name}", "10", *(hold / turn for hold in holds))


async def memory(house: LargeHouse) -> float:
    """Return the megabytes that loading takes: words, names, stores and entities."""
    entries = house.hass.config_entries
    await entries.async_unload(house.entry.entry_id)
    jarvis_learning._load_words.cache_clear()
    gc.collect()
    tracemalloc.start()
    await entries.async_setup(house.entry.entry_id)
    await house.call("search_knowledge", query="descale the kettle")
    await house.call("get_context", text="turn on the light")
    await house.hass.async_block_till_done()
    gc.collect()
    taken, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return taken / 1e6


async def main(parts: list[str]) -> None:
    """Build three houses and measure."""
    async with AsyncExitStack() as stack:
        bare, *houses = [await stack.enter_async_context(large_house()) for _ in range(3)]
        for house, scale in zip(houses, SCALES, strict=True):
            await house.add_integration(options_for(scale))
            sizes = await fill(house, scale)
            print(f"{scale}x:", ", ".join(f"{size} {name}" for name, size in sizes.items() if size))
        gc.collect()
        gc.freeze()  # A full collection of three houses is nobody's cost.
        print(f"\n{'':<62}{'target':>8}{'default':>10}{'ten times':>10}")
        turn = await measure_speed(bare, *houses)
        if "holds" in parts:
            await measure_holds(turn, *houses)
        if "memory" in parts:
            show("Memory in MB", "10", *[await memory(house) for house in houses])
    if "redis" in parts:
        turn, closing, waiting = await round_trips()
        show("Redis round trips for a turn", "1", turn)
        show("  and later, when its window closes", "", closing)
        show("Redis round trips while a person waits", "0", waiting)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip", nargs="*", default=[], choices=("holds", "memory", "redis"))
    skipped = parser.parse_args().skip
    logging.disable(logging.WARNING)
    asyncio.run(main([part for part in ("holds", "memory", "redis") if part not in skipped]))
