"""Times a turn through the Jarvis agent beside the same turn with the built-in agent alone."""

import asyncio
from itertools import cycle
import logging
from statistics import median
import time

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.components import conversation
from homeassistant.const import __version__

from custom_components.jarvis_learning.const import AGENT_ID
from house.sim_house.furnishing import async_furnish
from tests.support.home import Home, running_hass

ROUNDS = 300
WARM_UP = 20
TARGET = 1.5
AGENTS = (conversation.HOME_ASSISTANT_AGENT, AGENT_ID)
# Ben has approved rules for the light; Clara has none.
CASES = (
    ("Command, English", "clara", "en", ("turn on the desk lamp", "turn off the desk lamp")),
    ("Command, German", "clara", "de", ("Licht an", "Licht aus")),
    ("Command that no rule fits", "ben", "en", ("turn on the desk lamp", "turn off the desk lamp")),
    ("Command changed by rules", "ben", "en", ("turn on the light", "turn off the light")),
    ("Question", "clara", "en", ("is the desk lamp on", "is the floor lamp on")),
)


async def approve_rules(home: Home) -> None:
    """Teach Ben's rules: the bedroom, and there 30%."""
    wishes = ({"to_area": "bedroom"}, {"area": "bedroom", "attribute": "brightness", "value": 30})
    for wish in wishes * 2:
        await home.call("record_correction", "ben", action_type="set_light", **wish)
    for rule in await home.records("rules"):
        await home.call("set_rule_status", rule_id=rule["id"], status="approved")


async def time_turn(
    home: Home, agent: str, user: str, language: str, text: str
) -> tuple[float, float]:
    """Return the CPU seconds until the reply, and until all bookkeeping is done."""
    hass, started = home.hass, time.process_time()
    result = await conversation.async_converse(
        hass, text, None, home.context(user), language, agent, home.speakers["kitchen"]
    )
    replied = time.process_time()
    await hass.async_block_till_done()
    assert result.response.error_code is None, result.response.speech
    return replied - started, time.process_time() - started


async def compare(
    home: Home, user: str, language: str, texts: tuple[str, ...]
) -> list[list[float]]:
    """Return each agent's medians. The agents take turns, so that load hits both alike."""
    samples: dict[str, list[tuple[float, float]]] = {agent: [] for agent in AGENTS}
    for _, order in zip(range(WARM_UP + ROUNDS), cycle((AGENTS, AGENTS[::-1])), strict=False):
        for agent in order:
            samples[agent] += [await time_turn(home, agent, user, language, t) for t in texts]
    kept = (samples[agent][WARM_UP * len(texts) :] for agent in AGENTS)
    return [[median(column) for column in zip(*turns, strict=True)] for turns in kept]


async def main() -> None:
    """Print one line for each kind of turn."""
    logging.basicConfig(level=logging.ERROR, force=True)
    async with running_hass() as hass:
        home = Home(hass, await async_furnish(hass))
        await home.set_up()
        await approve_rules(home)
        print(f"Home Assistant {__version__}; median CPU time; the target is {TARGET:.2f}")
        print(f"{'':28}{'built-in':>10}{'Jarvis':>10}{'ratio':>8}{'with bookkeeping':>18}")
        for name, *case in CASES:
            (alone, alone_all), (ours, ours_all) = await compare(home, *case)
            times = f"{alone * 1000:7.2f} ms{ours * 1000:7.2f} ms"
            print(f"{name:28}{times}{ours / alone:8.2f}{ours_all / alone_all:18.2f}")


if __name__ == "__main__":
    asyncio.run(main())
