"""Plays cases in a house of its own, on a clock that stands still."""

import asyncio
import logging
from unittest.mock import patch

from tests.support.home import Home, running_hass

# isort: split
from freezegun import freeze_time

from house.sim_house.furnishing import async_furnish
from house.sim_house.plan import TIME_ZONE

from .cases import Case
from .scoring import Verdict, judge
from .stage import Stage


def play(cases: list[Case], language: str = "en") -> list[Verdict]:
    """Return the verdicts. The house has the language as its own, and aliases in it."""
    logging.basicConfig(level=logging.ERROR, force=True)
    with (
        freeze_time("2027-03-01 19:00:00+01:00") as clock,
        patch("freezegun.api.call_stack_inspection_limit", 0),
    ):
        return asyncio.run(_play(cases, language, clock))


async def _play(cases: list[Case], language: str, clock) -> list[Verdict]:
    asyncio.get_running_loop().set_debug(False)
    async with running_hass() as hass:
        await hass.config.async_set_time_zone(TIME_ZONE)
        home = Home(hass, await async_furnish(hass), clock)
        await home.set_up()
        stage = Stage(home, language)
        return [await judge(stage, case) for case in cases]
