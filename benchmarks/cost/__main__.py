"""Measures what the integration costs, in a house of 30 entities and in one of 2,000."""

import argparse
import asyncio
import logging

from .clock import move_the_time_of_day

# isort: split
from homeassistant.const import __version__

from . import disk, memory, turns
from .holds import holds
from .house import House
from .redis_trips import round_trips

SMALL, LARGE = SIZES = (30, 2000)
PARTS = ("turns", "answers", "disk", "holds", "memory", "redis")
IDLE_DAYS = 7


def show(
    figure: str, result: float, unit: str, target: float | None = None, note: str = ""
) -> None:
    """Print one row."""
    verdict = "" if target is None else f"{'met' if result <= target else 'MISSED'} ({target:g})"
    print(f"  {figure:<48}{result:>9.2f} {unit:<6}{verdict:<14}{note}".rstrip(), flush=True)


def show_ratio(figure: str, without: float, ours: float, target: float | None = None) -> None:
    """Print two times as a ratio."""
    note = f"{ours * 1000:.2f} ms against {without * 1000:.2f} ms"
    show(figure, ours / without, "times", target, note)


def measure_turns(bare: House, ours: House) -> None:
    """Print what a command costs that no rule touches."""
    without, with_us = turns.compare((bare, turns.COMMANDS), (ours, turns.COMMANDS))
    show_ratio("A turn until its reply", without.reply, with_us.reply, 1.15)
    target = 2 if len(ours.devices) == SMALL else 1.2
    show_ratio("A turn with all its work", without.whole, with_us.whole, target)


def measure_answers(bare: House, ours: House) -> None:
    """Print what our own answers cost, against a command that switches the same light on."""
    for name, plain, own in (
        ("A correction", turns.BEDROOM._replace(after=turns.CORRECTION.after), turns.CORRECTION),
        ("A phrase", turns.FLOOR_LAMP, turns.PHRASE),
    ):
        without, with_us = turns.compare((bare, [plain]), (ours, [own]), rounds=60)
        show_ratio(f"{name} until its reply", without.reply, with_us.reply, 1.5)


def measure_disk(bare: House, ours: House) -> None:
    """Print what is written for a turn, and on idle days."""
    turn = disk.for_a_turn(bare, ours)
    note = f"{turn.syncs:.1f} syncs; {turn.state_changes:.1f} state changes for the recorder"
    show("Written for a turn", turn.bytes, "bytes", note=note)
    days = sorted(disk.in_idle_days(bare, ours, IDLE_DAYS))
    for name, day, target in (("an idle day", days[-2], 0), ("the report's day", days[-1], None)):
        note = f"{day.syncs:.0f} syncs; {day.state_changes:.0f} state changes for the recorder"
        show(f"Written in {name}", day.bytes, "bytes", target, note)


def measure_house(entities: int, parts: list[str]) -> None:
    """Print the figures that depend on the size of the house."""
    print(f"{entities} entities")
    if {"turns", "answers"} & {*parts} or ("disk" in parts and entities == SMALL):
        with turns.two_houses(entities) as houses:
            if "turns" in parts:
                measure_turns(*houses)
            if "disk" in parts and entities == SMALL:
                measure_disk(*houses)
            if "answers" in parts:
                measure_answers(*houses)
    if "memory" in parts:
        empty, with_manual = memory.growth(entities)
        show("Memory, empty", empty, "MB")
        show(f"Memory, with a manual of {memory.PAGES} pages", with_manual, "MB")


def main(sizes: list[int], parts: list[str]) -> None:
    """Print every figure that is asked for."""
    print(f"Home Assistant {__version__}; CPU time")
    if "redis" in parts:
        turn, closing, waiting = asyncio.run(round_trips())
        show("Redis round trips for a turn", turn, "", 1, f"{closing:g} more as its window closes")
        show("Redis round trips while a person waits", waiting, "", 0)
    move_the_time_of_day()
    for entities in sizes:
        measure_house(entities, parts)
    if "holds" in parts:
        print(f"Longest hold of the event loop at the largest stores, {max(sizes)} entities")
        for name, seconds in holds(max(sizes)):
            show(name, seconds * 1000, "ms", 20)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skip", nargs="*", default=[], choices=PARTS)
    parser.add_argument("--only", nargs="+", default=PARTS, choices=PARTS)
    parser.add_argument("--entities", nargs="+", default=SIZES, type=int, choices=SIZES)
    given = parser.parse_args()
    logging.disable(logging.WARNING)
    main(given.entities, [part for part in given.only if part not in given.skip])
