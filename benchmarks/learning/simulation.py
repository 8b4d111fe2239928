"""Lets households live with an assistant."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import groupby

from house.simulator.saying_scene import play_saying
from house.simulator.scene import Scene, starting_levels
from house.simulator.script import Script

from .assistants import Assistant
from .results import Run

_TIDY_UP_BEFORE = 60  # Seconds. By then the wish before is seven minutes old.


async def simulate(assistant: Assistant, scripts: Iterable[Script]) -> list[Run]:
    """Let the households move into the assistant's home one after another."""
    runs = []
    for script in scripts:
        await assistant.install()
        runs.append(await live(assistant, script))
        await assistant.remove()
    return runs


async def live(assistant: Assistant, script: Script) -> Run:
    """Act a script out, from the next Monday on."""
    home = assistant.home
    run, monday, escapes = Run(script), home.next_monday(), 0
    for day, wishes in groupby(script.wishes, lambda wish: wish.day):
        for wish in wishes:
            start = monday + timedelta(days=day - 1, seconds=wish.second)
            await home.wait_until(start - timedelta(seconds=_TIDY_UP_BEFORE))
            await home.set_at_wall(starting_levels(wish))
            await assistant.between_wishes()
            await home.wait_until(start)
            if wish.saying:
                result = await play_saying(home, wish, wish.saying, assistant.agent)
            else:
                result = await Scene(home, wish, assistant.agent).play(assistant.rival)
            run.results.append(result)
            if len(result.story) > 1 and (so_far := await assistant.escapes()) > escapes:
                run.escaped, escapes = run.escaped + 1, so_far
        await home.wait(600)
        await assistant.between_wishes()
        run.rules_by_day[day] = await assistant.rules()
        run.outcomes |= await assistant.latest_outcomes()
    run.rules_made = assistant.rules_made()
    run.phrases_made = assistant.phrases_made()
    return run
