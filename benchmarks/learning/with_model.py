"""The short version: whether our prompt helps an Ollama model to do what is meant."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import chain
from random import Random
from threading import Timer

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigSubentryData
from homeassistant.helpers import entity_registry as er

from house.simulator.habits import CHANGE_DAY, entities
from house.simulator.scene import starting_levels
from house.simulator.script import GUEST, Script, Wish, write_script
from house.simulator.stage import wrong_devices
from tests.support.home import MockConfigEntry

from .assistants import Jarvis
from .figures import Share
from .home import Home, running_home
from .simulation import live

LEARNING_DAYS = 7


@dataclass(frozen=True)
class Trial:
    """One wish, put to the model twice."""

    wish: Wish
    right_with_prompt: bool
    right_without: bool


async def measure(url: str, model: str, seed: int, wishes: int, minutes: float) -> list[Trial]:
    """Let a household teach for a week, then ask the model until wishes or minutes run out."""
    script = write_script(seed, CHANGE_DAY - 1)
    week = tuple(wish for wish in script.wishes if wish.day <= LEARNING_DAYS)
    trials = []
    async with running_home() as home:
        agent = await _add_model(home, url, model)
        jarvis = Jarvis(home)
        await jarvis.install()
        await live(jarvis, replace(script, wishes=week))
        _expose_lights_only(home)
        with _real_deadline(minutes * 60):
            async for trial in _trials(jarvis, agent, _test_wishes(script)[:wishes]):
                trials.append(trial)  # noqa: PERF401 - What is done outlasts the deadline.
    return trials


def print_trials(trials: list[Trial]) -> None:
    """Print how often the model did what was meant, as Markdown."""
    print("| Right first actions | Without our prompt | With it |\n|---|---|---|")
    for name, has_habit in (("Where a habit holds", True), ("Where none holds", False)):
        own = [trial for trial in trials if bool(trial.wish.habits) == has_habit]
        without = Share.of(trial.right_without for trial in own)
        print(f"| {name} | {without} | {Share.of(trial.right_with_prompt for trial in own)} |")


def _test_wishes(script: Script) -> list[Wish]:
    """Return the second week's wishes for light: one with a habit, one without, and so on."""
    later = [
        wish
        for wish in script.wishes
        if wish.day > LEARNING_DAYS
        and (wish.request.domain, wish.request.verb) == ("light", "start")
        and wish.request.person != GUEST
    ]
    habitual, plain = [w for w in later if w.habits], [w for w in later if not w.habits]
    return list(chain.from_iterable(zip(habitual, plain, strict=False)))


async def _trials(jarvis: Jarvis, agent: str, wishes: list[Wish]) -> AsyncIterator[Trial]:
    home, entries = jarvis.home, jarvis.home.hass.config_entries
    monday = home.next_monday()
    for day, wish in enumerate(wishes):
        await home.wait_until(monday + timedelta(days=day, seconds=wish.second))
        await entries.async_unload(jarvis.entry.entry_id)
        without = await _is_done_right(home, agent, wish)
        await entries.async_setup(jarvis.entry.entry_id)
        yield Trial(wish, await _is_done_right(home, agent, wish), without)


async def _is_done_right(home: Home, agent: str, wish: Wish) -> bool:
    request, before = wish.request, starting_levels(wish)
    await home.set_at_wall(before)
    text = Random(wish.dice).choice(wish.wordings())
    result = await home.converse(wish.user, request.spoken_in, text, wish.language, agent, None)
    await home.wait(4)
    wanted = {**before, **dict.fromkeys(entities(wish.place, "light"), wish.level)}
    is_right = not wrong_devices(home.levels(), wanted)
    reply = result.response.speech.get("plain", {}).get("speech", "")
    print(f"{'right' if is_right else 'wrong'}: {text!r} -> {reply[:80]!r}", flush=True)
    return is_right


async def _add_model(home: Home, url: str, model: str) -> str:
    """Set core's Ollama integration up, and return its agent."""
    options = {"model": model, "llm_hass_api": ["assist"], "keep_alive": 300}
    agent = ConfigSubentryData(
        data=options, subentry_type="conversation", title="Model", unique_id=None
    )
    entry = MockConfigEntry(
        domain="ollama", data={"url": url}, version=3, minor_version=3, subentries_data=[agent]
    )
    entry.add_to_hass(home.hass)
    with _real_deadline(60):
        if await home.hass.config_entries.async_setup(entry.entry_id):
            if model not in await _models(entry):
                raise ConnectionError(f"Ollama has no model {model}")
            registry = er.async_get(home.hass)
            return er.async_entries_for_config_entry(registry, entry.entry_id)[0].entity_id
    raise ConnectionError("Ollama does not answer at that URL")


async def _models(entry: MockConfigEntry) -> set[str]:
    names = [model.model for model in (await entry.runtime_data.list()).models]
    return {*names, *(name.removesuffix(":latest") for name in names)}


def _expose_lights_only(home: Home) -> None:
    """Keep the prompt short."""
    for state in home.hass.states.async_all():
        if state.domain != "light":
            async_expose_entity(home.hass, "conversation", state.entity_id, False)


@contextmanager
def _real_deadline(seconds: float) -> Iterator[None]:
    """Leave the block after so many real seconds. The loop's own clock stands still."""
    task = asyncio.current_task()
    timer = Timer(seconds, task.get_loop().call_soon_threadsafe, [task.cancel])
    timer.start()
    try:
        yield
    except asyncio.CancelledError:
        if timer.is_alive() and not timer.finished.wait(1):
            raise
        task.uncancel()
    finally:
        timer.cancel()
