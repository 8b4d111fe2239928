"""The short version: whether we help an Ollama model to do what is meant, or hinder it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain
from random import Random
import re
from threading import Timer

from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import ConfigSubentryData
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from house.simulator.habits import CHANGE_DAY, entities
from house.simulator.scene import starting_levels
from house.simulator.script import GUEST, Script, Wish, write_script
from house.simulator.stage import wrong_devices
from tests.support.home import MockConfigEntry

from .assistants import Jarvis
from .home import Home, running_home
from .simulation import live

LEARNING_DAYS = 7
_DAY = 86400
_PAUSE = 600  # No wish is to be taken for a reaction to the one before.
_REFUSAL = re.compile(
    r"sorry|apolog|cannot|can't|unable|not able|n't have|not have|leider|tut mir leid|kann .*nicht",
    re.IGNORECASE,
)


class Arm(StrEnum):
    """How much of the integration stands between the wish and the devices."""

    WITHOUT = "Without us"
    PROMPT = "Prompt and tools"
    ACTING = "Rules approved"


@dataclass(frozen=True)
class Trial:
    """One wish, put to the model once."""

    wish: Wish
    called_a_tool: bool
    refused: bool
    is_right: bool


type Trials = dict[Arm, list[Trial]]


async def measure(url: str, model: str, seed: int, wishes: int, minutes: float) -> Trials:
    """Let a household teach for a week, then return the wishes that every arm got through.

    An arm's wishes are asked together, so that the model's prompt cache serves them.
    """
    script = write_script(seed, CHANGE_DAY - 1)
    week = tuple(wish for wish in script.wishes if wish.day <= LEARNING_DAYS)
    asked = _test_wishes(script)[:wishes]
    trials: Trials = {arm: [] for arm in Arm}
    async with running_home() as home:
        agent = await _add_model(home, url, model)
        jarvis = Jarvis(home)
        await jarvis.install()
        await live(jarvis, replace(script, wishes=week))
        _expose_lights_only(home)
        for arm, done in trials.items():
            await _prepare(jarvis, arm)
            print(f"\n{arm}", flush=True)
            with _real_deadline(minutes * 60 / len(Arm)):
                for wish in asked:
                    done.append(await _try(home, agent, wish))
            asked = asked[: len(done)]
    return {arm: done[: len(asked)] for arm, done in trials.items()}


def print_trials(trials: Trials) -> None:
    """Print what the model did in each arm, as Markdown."""
    print("\n| Wishes |", " | ".join(trials), "|")
    print("|---" * (len(trials) + 1) + "|")
    columns = [_figures(done) for done in trials.values()]
    for name in columns[0]:
        print(f"| {name} |", " | ".join(column[name] for column in columns), "|")


def _figures(trials: list[Trial]) -> dict[str, str]:
    results = {
        "Called a tool": [trial.called_a_tool for trial in trials],
        "Refused": [trial.refused for trial in trials],
        "Right, where a habit holds": [trial.is_right for trial in trials if trial.wish.habits],
        "Right, where none holds": [trial.is_right for trial in trials if not trial.wish.habits],
    }
    return {name: f"{sum(found)} of {len(found)}" for name, found in results.items()}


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


async def _prepare(jarvis: Jarvis, arm: Arm) -> None:
    """Unload the integration, or load it with rules that only reach the prompt or also act."""
    entries = jarvis.home.hass.config_entries
    await entries.async_unload(jarvis.entry.entry_id)
    if arm is Arm.WITHOUT:
        return
    await entries.async_setup(jarvis.entry.entry_id)
    status = "approved" if arm is Arm.ACTING else "active"
    for rule in (await jarvis.call("list_records", kind="rules", limit=1000))["items"]:
        await jarvis.call("set_rule_status", rule_id=rule["id"], status=status)


async def _try(home: Home, agent: str, wish: Wish) -> Trial:
    await home.wait(_PAUSE)
    request, before = wish.request, starting_levels(wish)
    await home.set_at_wall(before)
    await home.wait(_PAUSE)
    await home.wait((wish.second - (dt_util.now() - dt_util.start_of_local_day()).seconds) % _DAY)
    text = Random(wish.dice).choice(wish.wordings())
    result = await home.converse(wish.user, request.spoken_in, text, wish.language, agent, None)
    calls = _tool_calls(home, result.conversation_id)
    await home.wait(4)
    wanted = {**before, **dict.fromkeys(entities(wish.place, "light"), wish.level)}
    is_right = not wrong_devices(home.levels(), wanted)
    reply = result.response.speech.get("plain", {}).get("speech", "")
    verdict = "right" if is_right else "wrong"
    print(f"{verdict}: {text!r} in {request.spoken_in} -> {calls} {reply[:80]!r}", flush=True)
    return Trial(wish, bool(calls), not calls and bool(_REFUSAL.search(reply)), is_right)


def _tool_calls(home: Home, conversation_id: str | None) -> list[str]:
    """Return a conversation's tool calls. 2026.10 announces none that were streamed."""
    chat_log = home.hass.data.get(DATA_CHAT_LOGS, {}).get(conversation_id or "")
    return [
        f"{call.tool_name}({call.tool_args})"
        for content in (chat_log.content if chat_log else ())
        for call in getattr(content, "tool_calls", None) or ()
    ]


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
