"""A phrase is written, runs ahead of any agent, and is a rule like any other."""

import json

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from tests.support.assistants import SET_UPS

MOVIE = ["set the floor lamp to 20 percent", "close the living room blind"]


def only(*set_ups):
    return pytest.mark.parametrize("assistant", set_ups, indirect=True)


async def add(home, phrase="movie time", commands=MOVIE, user="anna", **fields):
    return await home.call("add_rule", user, phrase=phrase, commands=commands, **fields)


@only(*SET_UPS)
async def test_it_runs_is_recorded_and_can_be_undone(home, assistant):
    await home.app("anna", "open_cover", "cover.living_room_blind")
    before = home.states()
    rule = await add(home)
    assert home.states() == before
    assert (rule["type"], rule["status"], rule["origin"]) == ("phrase", "approved", "taught")
    assert rule["summary"] == (
        "'movie time' means: set the Floor lamp to 20% and close the Living room blind."
    )
    assert await assistant("Um, movie time, please!") == "Done."
    assert (home.lit(), home.value("cover.living_room_blind")) == ({"floor_lamp": 20}, "closed")
    await assistant("undo that")
    assert (home.lit(), home.value("cover.living_room_blind")) == ({}, "open")
    assert not (assistant.model and assistant.model.inputs)
    await home.wait(181)
    assert [rule["id"]] in [o["applied_rule_ids"] for o in await home.records("outcomes")]
    assert [r["status"] for r in await home.records("rules")] == ["approved"]


@pytest.mark.parametrize(
    ("language", "phrase", "same", "other"),
    [
        ("en", "movie time", ["Movietime.", "move time", "ok movie times"], ["no movie time"]),
        ("en", "make it cosy", ["could you make it cozy"], ["dont make it cosy", "make it easy"]),
        ("en", "party mode on", ["party mode on now"], ["party mode off", "party mode"]),
        ("en", "programme one", ["programme 1"], ["programme two", "programme 11"]),
        ("en", "kitchen disco", ["the kitchen disko"], ["office disco", "is it kitchen disco"]),
        ("en", "bed time", ["bedtime"], ["bad time", "red time", "time"]),
        ("de", "Kinoabend", ["Kino Abend bitte", "Kinoabent"], ["kein Kinoabend", "Abend"]),
        ("de", "Party an", ["ähm Party an"], ["Party aus", "Party"]),
        ("fr", "soirée cinéma", ["Soiree cinema !"], ["soirée"]),
    ],
)
async def test_slips_match_and_other_meanings_do_not(home, language, phrase, same, other):
    await add(home, phrase, [{"intent": "HassTurnOn", "entity_ids": ["light.desk_lamp"]}])
    for text in (*same, *other):
        await home.say(None, text, at="bedroom", language=language)
        assert ("desk_lamp" in home.lit()) == (text in same), text
        await home.wall("light.desk_lamp", is_on=False)
        await home.wait(400)


@pytest.mark.parametrize(
    ("phrase", "command", "key"),
    [
        *((word, MOVIE[0], "reserved") for word in ("yes", "No!", "stop", "undo that", "always")),
        ("turn on the desk lamp", MOVIE[0], "taken"),
        ("what time is it", MOVIE[0], "taken"),
        ("pizza time", MOVIE[0], "taken"),
        ("x" * 81, MOVIE[0], "too_long"),
        ("abracadabra", "unlock the kitchen lock", "guarded"),
        ("abracadabra", {"intent": "HassTurnOff", "entity_ids": ["lock.office_lock"]}, "guarded"),
        ("abracadabra", {"intent": "HassTurnOn", "entity_ids": ["fan.office_fan"]}, "not_exposed"),
        ("abracadabra", {"intent": "Other", "entity_ids": ["light.desk_lamp"]}, "unsupported"),
        ("abracadabra", "what time is it", "unsupported"),
        ("abracadabra", "polish the silver", "not_understood"),
    ],
)
async def test_what_is_refused(home, phrase, command, key):
    trigger = {"trigger": "conversation", "command": "pizza time"}
    automation = {"automation": {"triggers": trigger, "actions": {"event": "pizza"}}}
    assert await async_setup_component(home.hass, "automation", automation)
    home.hide("fan.office_fan")
    with pytest.raises(ServiceValidationError) as refusal:
        await add(home, phrase, [command])
    assert refusal.value.translation_key == f"phrase_{key}"
    assert await home.records("rules") == []


async def test_it_follows_a_rename_and_checks_each_use(home):
    await add(home)
    er.async_get(home.hass).async_update_entity("light.floor_lamp", new_entity_id="light.tall")
    await home.hass.async_block_till_done()
    await home.reload()
    await home.call("configure", settings={"acting": {"guarded_entities": ["light.tall"]}})
    before = home.states()
    await home.say(None, "movie time", at="kitchen")
    assert home.states() == before
    await home.call("configure", settings={"acting": {"guarded_entities": []}})
    await home.say(None, "movie time", at="kitchen")
    assert home.lit() == {"tall": 20}


@only(*SET_UPS)
async def test_words_that_become_a_command_are_that_command(home, assistant):
    await add(home, "turn on the rocket")
    er.async_get(home.hass).async_update_entity("light.desk_lamp", aliases=["rocket"])
    await assistant("turn on the rocket", ("HassTurnOn", {"name": "rocket"}))
    assert home.lit() == {"desk_lamp": 100}


async def test_a_members_phrase_is_their_own_and_can_be_changed(home):
    rule = await add(home, user="ben")
    await home.say("clara", "movie time")
    assert home.lit() == {}
    same = await home.call("update_rule", "ben", rule_id=rule["id"], commands=rule["commands"])
    assert same["commands"] == rule["commands"]
    await home.call("update_rule", "ben", rule_id=rule["id"], phrase="film night")
    await home.call("set_rule_status", "ben", rule_id=rule["id"], status="disabled")
    await home.say("ben", "film night")
    assert home.lit() == {}
    await home.call("set_rule_status", "ben", rule_id=rule["id"], status="approved")
    await home.say("ben", "film night")
    assert home.lit() == {"floor_lamp": 20}


async def test_a_new_meaning_withdraws_the_old(home):
    old = await add(home)
    await add(home, "Movie time!", ["turn on the desk lamp"])
    assert [(r["id"], r["reason"]) for r in await home.records("withdrawn_rules")] == [
        (old["id"], "replaced")
    ]


async def test_its_words_are_a_transcript_that_was_given_to_be_kept(home):
    events = async_capture_events(home.hass, "jarvis_learning_rule")
    privacy = {"personal_sensors": True, "store_transcripts": False}
    await home.call("configure", settings={"privacy": privacy})
    await add(home, status="active")
    await home.wait(5)
    shown = [
        [event.data for event in events],
        [dict(state.attributes) for state in home.hass.states.async_all()],
        [issue.translation_placeholders for issue in ir.async_get(home.hass).issues.values()],
        await home.call("get_context"),
        await home.records("knowledge"),
    ]
    assert events
    assert "movie" not in json.dumps(shown, default=str)
    await home.reload()
    assert [rule["phrase"] for rule in await home.records("rules")] == ["movie time"]
