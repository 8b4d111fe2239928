"""After a busy day: what `forget` leaves, what each setting keeps out, and what everyone sees."""

import asyncio
from functools import partial
import gc
import json
import logging
from pathlib import Path
import re
import sys
from types import FunctionType, ModuleType

from homeassistant.const import MATCH_ALL
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er, issue_registry as ir
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.core.table import Role
from custom_components.jarvis_learning.diagnostics import async_get_config_entry_diagnostics
from custom_components.jarvis_learning.language.loading import read_language
from tests.support.busy_day import BEN, NOTED, SAID, busy_day, traces

PACKAGE = f"custom_components.{DOMAIN}"
FOREIGN = ("homeassistant", "asyncio", "_asyncio", "logging", "_contextvars", "tests", "house")
UNTOUCHED = {"adjustments", "proposals", "pending", "corrections_set_aside"}
"""Events that no one day brings about, or that are over by its end."""


def in_memory(home):
    """Return every text that our objects and our modules' caches hold on to."""
    modules = [vars(module) for name, module in sys.modules.items() if name.startswith(PACKAGE)]
    caches = [value for names in modules for value in names.values() if _is_our_cache(value)]
    entities = [
        entity
        for component in home.hass.data["entity_components"].values()
        for entity in component.entities
        if entity.platform.platform_name == DOMAIN
    ]
    seen, texts, waiting = set(), set(), [home.coordinator, *caches, *entities]
    while waiting:
        if id(value := waiting.pop()) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, str):
            texts.add(str(value))
        elif isinstance(value, FunctionType):
            waiting += value.__closure__ or ()
        elif not _is_foreign(value):
            waiting += [*gc.get_referents(value), *(value if isinstance(value, dict) else ())]
    return texts


def _is_our_cache(value):
    if value is read_language:  # It holds our own files, and "ben" is Dutch for "am".
        return False
    return hasattr(value, "cache_info") and value.__module__.startswith(PACKAGE)


def _is_foreign(value):
    if isinstance(value, partial):
        return getattr(value.func, "__module__", "").startswith(FOREIGN)
    is_code = isinstance(value, type | ModuleType | asyncio.AbstractEventLoop)
    return is_code or type(value).__module__.startswith(FOREIGN)


def in_files(home):
    folder = Path(home.hass.config.config_dir)
    files = [path for path in folder.rglob("*") if path.is_file() and DOMAIN in str(path)]
    assert files
    return {path.name: path.read_text(errors="replace") for path in files}


def on_sensors(home):
    entries = er.async_entries_for_config_entry(er.async_get(home.hass), home.entry.entry_id)
    states = filter(None, (home.hass.states.get(entry.entity_id) for entry in entries))
    return [(state.entity_id, state.state, dict(state.attributes)) for state in states]


def in_issues(home):
    issues = ir.async_get(home.hass).issues.values()
    return [(i.issue_id, i.translation_placeholders, i.data) for i in issues if i.domain == DOMAIN]


def tables(home):
    ledger = home.learner.env.ledger
    return {name: list(t) for name, t in ledger.tables.items() if t.role is not Role.SETUP}


def leaks(pattern, **places):
    return {name: found for name, place in places.items() if (found := traces(pattern, place))}


@pytest.fixture
def events(home):
    """Our bus events, and every state that our entities take."""
    seen = []

    @callback
    def note(event):
        if event.event_type.startswith(DOMAIN):
            seen.append((event.event_type, dict(event.data)))
        elif (state := event.data.get("new_state")) and DOMAIN in state.entity_id:
            seen.append((state.entity_id, state.state, dict(state.attributes)))

    home.hass.bus.async_listen(MATCH_ALL, note)
    return seen


async def privacy(home, **values):
    await home.call("configure", settings={"privacy": values})


async def test_the_day_reaches_every_list(home):
    await busy_day(home)
    ledger = home.learner.env.ledger
    empty = {name for name, t in ledger.tables.items() if t.role is Role.EVENT and not t}
    assert empty <= UNTOUCHED
    for word in (SAID, NOTED, "'ben'"):
        assert traces(word, in_memory(home))
    assert traces(SAID, in_files(home))


async def test_forgetting_a_person_leaves_no_trace(home):
    await busy_day(home)
    await home.say("clara", "Turn on the desk lamp")
    await home.app("ben", "turn_off", "light.desk_lamp")
    await home.say("ben", "Turn off the floor lamp")
    await home.say("ben", f"Is the {SAID} here?")
    await home.call("forget", "ben", person="person.ben")
    him = re.compile(f"{BEN.pattern}|{home.users['ben'].id}", re.IGNORECASE)
    assert leaks(him, tables=tables(home), files=in_files(home), issues=in_issues(home)) == {}
    # His two empty sensors stay, as everyone has them, and hold his id and name.
    words = f"(?i){SAID}|{NOTED}|{home.users['ben'].id}"
    assert leaks(words, memory=in_memory(home), sensors=on_sensors(home)) == {}
    await privacy(home, personal_sensors=False)
    await home.wait(200)
    assert leaks(him, memory=in_memory(home), sensors=on_sensors(home)) == {}
    assert await home.records("outcomes", "clara")


async def test_what_the_household_sees_holds_no_transcript_or_secret(home, hass, events, caplog):
    caplog.set_level(logging.INFO)
    settings = {
        "models": {"ollama_url": "http://jarvis:s3cret@127.0.0.1:9"},
        "speakers": {home.speakers["office"]: "person.ben"},
    }
    await busy_day(home)
    await home.call("configure", settings=settings)
    assert {f"{DOMAIN}_{kind}" for kind in ("outcome", "correction", "loop", "feedback")} <= {
        event[0] for event in events
    }
    diagnostics = json.dumps(await async_get_config_entry_diagnostics(hass, home.entry))
    log = [r.getMessage() for r in caplog.records if r.name.startswith(PACKAGE)]
    places = {"events": events, "log": log, "issues": in_issues(home), "diagnostics": diagnostics}
    assert leaks(f"(?i){SAID}|{NOTED}|Turn on the|s3cret", **places) == {}
    assert leaks(BEN, diagnostics=diagnostics) == {}
    assert json.loads(diagnostics)["records"]["corrections"] == 4


@pytest.mark.parametrize("is_set_first", [True, False])
async def test_without_transcripts_no_sentence_is_kept(home, is_set_first):
    await privacy(home, store_transcripts=not is_set_first)
    await busy_day(home)
    await privacy(home, store_transcripts=False)
    said = f"(?i){SAID}|Turn on the floor"
    assert leaks(said, tables=tables(home), files=in_files(home)) == {}
    assert await home.records("rules")


async def test_nothing_is_recorded_about_an_excluded_person(home, events):
    await privacy(home, excluded_persons=["person.ben"])
    await busy_day(home, refusals=True)
    fired = [event for event in events if event[0].startswith(DOMAIN)]
    assert leaks(BEN, tables=tables(home), events=fired) == {}
    assert leaks(f"{SAID}|{NOTED}", files=in_files(home)) == {}
    assert await home.records("outcomes", "clara")


async def test_nothing_is_recorded_about_an_excluded_entity(home, events):
    await privacy(home, excluded_entities=["light.floor_lamp"])
    await busy_day(home)
    for text in ("Is the floor lamp on?", "Make the floor lamp dance"):
        await home.say("ben", text)
        await home.call("submit_feedback", "ben", rating="down", comment="The floor lamp is off")
    await home.call("record_exchange", "ben", text="Turn on the floor lamp", reply="Done.")
    await home.call("track_action", "ben", entity_id="light.floor_lamp")
    await home.call(
        "record_correction", "ben", action_type="set_light", to_entity="light.floor_lamp"
    )
    await home.wait(200)
    assert leaks("(?i)floor.lamp", tables=tables(home), events=events, issues=in_issues(home)) == {}


@pytest.mark.parametrize("is_set_first", [True, False])
async def test_without_personal_sensors_no_sensor_shows_a_person(home, is_set_first):
    await privacy(home, personal_sensors=not is_set_first)
    await busy_day(home)
    assert is_set_first or traces(BEN, on_sensors(home))
    await privacy(home, personal_sensors=False)
    (rule,) = await home.records("rules", "ben")
    assert traces(f"{BEN.pattern}|Ben|{re.escape(rule['text'])}", on_sensors(home)) == []


async def test_nothing_is_recorded_while_learning_is_off(home):
    await home.app("anna", "turn_off", f"switch.{DOMAIN}_learning")
    await busy_day(home, refusals=True)
    assert leaks(f"{SAID}|floor_lamp", tables=tables(home)) == {}
