"""Prints one row for each language that Assist has sentences for."""

import argparse
import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import partial
import logging
import multiprocessing
import sys
from unittest.mock import patch

from tests.support.home import Home, running_hass

# isort: split
from freezegun import freeze_time
from home_assistant_intents import get_languages

from house.sim_house.furnishing import async_furnish
from house.sim_house.plan import TIME_ZONE

from .checks import Checks, Result, Verdict


def play(language: str, commands: int, seed: int) -> Result:
    """Play a language in a house of its own, on a clock that stands still."""
    logging.basicConfig(level=logging.CRITICAL, force=True)
    logging.getLogger("custom_components").setLevel(logging.ERROR)

    async def in_a_house(clock) -> Result:
        asyncio.get_running_loop().set_debug(False)
        async with running_hass() as hass:
            await hass.config.async_set_time_zone(TIME_ZONE)
            home = Home(hass, await async_furnish(hass), clock)
            await home.set_up()
            return await Checks(home, language, seed).run(commands)

    with (
        freeze_time("2027-03-01 18:00:00+01:00") as clock,
        patch("freezegun.api.call_stack_inspection_limit", 0),
    ):
        return asyncio.run(in_a_house(clock))


def table(results: list[Result]) -> str:
    """Return the rows and their totals as Markdown."""

    def total(verdicts: list[Verdict]) -> str:
        possible = [verdict for verdict in verdicts if verdict is not Verdict.NO_COMMAND]
        return f"{possible.count(Verdict.WORKS)} of {len(possible)}"

    rows = [(r.language, r.rule, r.phrase, f"{r.taken} of {r.commands}") for r in results]
    taken = f"{sum(r.taken for r in results)} of {sum(r.commands for r in results)}"
    rows.append(
        ("All", total([r.rule for r in results]), total([r.phrase for r in results]), taken)
    )
    head = (
        "Language",
        "Dim by hand twice, approve, ask again",
        "A failed sentence and its retry twice",
        "Commands taken for a correction or a reaction",
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def main() -> int:
    """Return 1 if anything went wrong."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", action="append", choices=get_languages(), metavar="CODE")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    parser.add_argument("--commands", type=int, default=200, help="drawn for each language")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show-replies", action="store_true", help="to the rule and the phrase")
    given = parser.parse_args()
    with ProcessPoolExecutor(given.jobs, multiprocessing.get_context("fork")) as pool:
        one = partial(play, commands=given.commands, seed=given.seed)
        results = list(pool.map(one, given.language or get_languages()))
    print(table(results), end="\n\n")
    for result in results:
        for line in (*result.faults, *(result.replies if given.show_replies else ())):
            print(f"{result.language}: {line}")
    return int(any(result.faults for result in results))


if __name__ == "__main__":
    sys.exit(main())
