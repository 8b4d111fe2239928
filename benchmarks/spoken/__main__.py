"""Says follow-ups, teachings and household talk to the default set-up, and counts what is right."""

import argparse
import asyncio
import logging
from unittest.mock import patch

from tests.support.home import Home, running_hass

# isort: split
from freezegun import freeze_time

from house.sim_house.furnishing import async_furnish
from house.sim_house.plan import TIME_ZONE

from .cases import LANGUAGES, Case, read_cases
from .scoring import Verdict, failures, judge, table
from .stage import Stage


async def run(cases: list[Case], clock) -> list[Verdict]:
    """Play the cases in one house."""
    asyncio.get_running_loop().set_debug(False)
    async with running_hass() as hass:
        await hass.config.async_set_time_zone(TIME_ZONE)
        home = Home(hass, await async_furnish(hass), clock)
        await home.set_up()
        stage = Stage(home)
        return [await judge(stage, case) for case in cases]


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show-failures", action="store_true", help="of the open half only")
    parser.add_argument("--kind", action="append", help="run only this kind; may be repeated")
    options = parser.parse_args()
    logging.basicConfig(level=logging.ERROR, force=True)
    cases = [case for language in LANGUAGES for case in read_cases(language)]
    cases = [case for case in cases if not options.kind or case.kind in options.kind]
    with (
        freeze_time("2027-03-01 19:00:00+01:00") as clock,
        patch("freezegun.api.call_stack_inspection_limit", 0),
    ):
        verdicts = asyncio.run(run(cases, clock))
    print(*(failures(verdicts) if options.show_failures else ()), *table(verdicts), sep="\n")


if __name__ == "__main__":
    main()
