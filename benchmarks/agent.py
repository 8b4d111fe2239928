"""Times a turn in a house with the integration beside the same turn in a house without it."""

import asyncio
from itertools import product
import logging
from statistics import median
import time
from typing import NamedTuple

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.components import conversation
from homeassistant.const import __version__
from homeassistant.setup import async_setup_component

from custom_components.jarvis_learning.const import AGENT_ID
from house.sim_house.furnishing import async_furnish
from house.sim_house.plan import AREAS
from tests.support.assistants import Assistant
from tests.support.home import Home, running_hass

ROUNDS = 300
WARM_UP = 20
TARGET = 1.15
RULES = 20


class Case(NamedTuple):
    """Sentences that are said in turn at a satellite."""

    name: str
    texts: tuple[str, ...]
    language: str = "en"
    at: str = "office"
    by_jarvis: bool = False
    after: str | None = None
    """Said before each sentence, and not timed."""
    without_us: tuple[str, ...] = ()
    """What has to be said to get the same done in the other house."""


LAMP = ("turn on the desk lamp", "turn off the desk lamp")
LIGHT = ("turn on the light", "turn off the light")
BEDROOM = ("turn on the light in the bedroom", "turn off the light in the bedroom")
UNTOUCHED = (
    Case("Named device", LAMP),
    Case("Open request", LIGHT),
    Case("Open request, German", ("Licht an", "Licht aus"), "de"),
    Case("Value", ("set the desk lamp to 40 percent", "set the desk lamp to 60 percent")),
    Case("Question", ("is the desk lamp on", "is the floor lamp on")),
)
OTHERS = (
    Case("Completed by two rules", LIGHT, at="kitchen", without_us=BEDROOM),
    Case("Correction", ("no, the bedroom",), after=LAMP[0], without_us=BEDROOM[:1]),
    Case("Jarvis agent, named device", LAMP, by_jarvis=True),
    Case("Jarvis agent, two rules", LIGHT, at="kitchen", by_jarvis=True, without_us=BEDROOM),
)


async def approve_rules(home: Home) -> None:
    """Approve twenty of the household's rules. None is for the office's lights."""
    values = {
        "set_light": ("brightness", 30),
        "set_cover": ("position", 30),
        "set_fan": ("speed", 30),
        "set_climate": ("temperature", 21),
        "set_media_player": ("volume", 30),
    }
    wishes: list[dict[str, object]] = [
        {"action_type": action_type, "area": area, "attribute": attribute, "value": value}
        for (action_type, (attribute, value)), area in product(values.items(), AREAS)
        if (action_type, area) != ("set_light", "office")
    ]
    wishes.append({"action_type": "set_light", "spoken_in": "kitchen", "to_area": "bedroom"})
    for wish in wishes:
        for _ in range(2):
            await home.call("record_correction", None, **wish)
        for rule in await home.records("rules"):
            if rule["status"] == "active" and rule["area"] == wish.get("area"):
                await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    assert [rule["status"] for rule in await home.records("rules")].count("approved") == RULES


async def time_turn(assistant: Assistant, case: Case, text: str, *, in_pipeline: bool) -> float:
    """Return the CPU seconds until the reply. The bookkeeping comes after that."""
    home, agent = assistant.home, AGENT_ID if assistant.set_up == "jarvis" else None
    if case.after:
        await home.say(None, case.after, at=case.at)
    assistant.conversations.clear()  # A long chat log would slow both houses and hide our share.
    speaker, context, started = home.speakers[case.at], home.context(None), time.process_time()
    if in_pipeline:
        await assistant(text, at=case.at, language=case.language, pause=0)
        replied = assistant.replied_at
    else:
        result = await conversation.async_converse(
            home.hass, text, None, context, case.language, agent, speaker
        )
        replied = time.process_time()
        assert result.response.error_code is None, result.response.speech
    await home.hass.async_block_till_done()
    return float(replied - started)


async def compare(plain: Assistant, ours: Assistant, case: Case) -> None:
    """Print each house's medians. The houses take turns, so that load hits both alike."""
    line = f"  {case.name:28}"
    for in_pipeline in (True, False):
        sides = [(plain, case.without_us or case.texts), (ours, case.texts)]
        samples: dict[Assistant, list[float]] = {plain: [], ours: []}
        for _ in range(WARM_UP + ROUNDS):
            sides.reverse()
            for step, (assistant, texts) in product(range(len(case.texts)), sides):
                spent = await time_turn(assistant, case, texts[step], in_pipeline=in_pipeline)
                samples[assistant].append(spent * 1000)
        alone, with_us = (median(s[WARM_UP * len(case.texts) :]) for s in samples.values())
        line += f"{alone:9.2f} ms{with_us:6.2f} ms{with_us / alone:6.2f}"
    print(line)


async def main() -> None:
    """Print one line for each kind of turn."""
    logging.basicConfig(level=logging.ERROR, force=True)
    async with running_hass() as first, running_hass() as second:
        other, home = [Home(hass, await async_furnish(hass)) for hass in (first, second)]
        await other.move_in()
        await home.set_up()
        for hass in (first, second):  # No audio is converted, so FFmpeg need not be installed.
            await async_setup_component(hass, "ffmpeg", {"ffmpeg": {"ffmpeg_bin": "true"}})
        plain, ours = [await Assistant(h, "built-in").start() for h in (other, home)]
        jarvis = await Assistant(home, "jarvis").start()
        print(f"Home Assistant {__version__}; median CPU time without us, with us, and their ratio")
        print(f"The target is {TARGET:.2f} for a command that no rule touches")
        print(f"{'No rules':30}{'in a pipeline':>27}{'the agent alone':>27}")
        for case in UNTOUCHED:
            await compare(plain, ours, case)
        await approve_rules(home)
        print(f"{RULES} approved rules")
        for case in (*UNTOUCHED, *OTHERS):
            await compare(plain, jarvis if case.by_jarvis else ours, case)


if __name__ == "__main__":
    asyncio.run(main())
