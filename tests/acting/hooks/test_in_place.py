"""Corrections and approved rules act with the assistant that a household already has."""

import asyncio
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.core import Context
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest

from tests.support.assistants import SET_UPS

HOOKS = "custom_components.jarvis_learning.acting.hooks"
ON = ("turn on the light", ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}))
OFF = ("turn off the light", ("HassTurnOff", {"area": "Kitchen", "domain": ["light"]}))


def only(*set_ups):
    return pytest.mark.parametrize("assistant", set_ups, indirect=True)


def asked(assistant):
    return [given.text for given in assistant.model.inputs] if assistant.model else []


def claims(hass):
    return [s for s in get_agent_manager(hass).trigger_sentences if "bedroom" in s]


async def darken(home):
    await home.wait(400)
    for name in home.lit():
        await home.wall(f"light.{name}", is_on=False, brightness=255)


@only(*SET_UPS)
@pytest.mark.parametrize(
    ("language", "on", "room"),
    [("en", "turn on the light", "No, the bedroom!"), ("de", "Licht an", "Nein, im Schlafzimmer")],
)
async def test_teach_twice_approve_and_ask_again(home, assistant, language, on, room):
    for _ in range(2):
        await assistant(on, ON[1], language=language)
        await assistant(room, language=language)
        assert home.lit() == {"bedroom_light": 100}
        await darken(home)
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await assistant(on, ON[1], language=language)
    assert home.lit() == {"bedroom_light": 100}
    await home.wait(181)
    outcomes = (await home.records("outcomes"))[::-1]
    assert [o["reason"] for o in outcomes] == ["corrected", "kept"] * 2 + ["kept"]
    assert [o["applied_rule_ids"] for o in outcomes] == [[]] * 4 + [[rule["id"]]]
    results = [exchange["result"] for exchange in (await home.records("exchanges"))[::-1]]
    assert results == ["wrong", "success"] * 2 + ["success"]
    assert room not in asked(assistant)


@pytest.mark.parametrize("user", [None, "ben"])
async def test_a_value_an_undo_and_a_follow_up(home, assistant, user):
    await assistant(*ON, user=user)
    assert "40%" in await assistant("no, 40 percent", user=user)
    assert home.lit() == {"kitchen_light": 40}
    await assistant("undo that", user=user)
    assert home.lit() == {"kitchen_light": 100}
    await assistant("no, the bedroom", user=user)
    await assistant("turn it off", user=user)
    assert home.lit() == {}
    assert set(asked(assistant)) <= {ON[0]}


@only("model")
async def test_the_model_sees_the_exchange_afterwards(assistant):
    await assistant(*ON)
    reply = await assistant("no, the bedroom")
    await assistant("tell me a joke")
    said = [getattr(entry, "content", None) for entry in assistant.model.histories[-1]]
    assert [text for text in said if text][-3:] == ["no, the bedroom", reply, "tell me a joke"]


async def test_what_was_named_wins_and_the_answer_is_true(home, assistant):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    await home.rule(person=None, area="bedroom", attribute="brightness", value=30)
    await assistant("turn on the lights in the kitchen", ON[1])
    assert home.lit() == {"kitchen_light": 100}
    await darken(home)
    reply = await assistant(*ON)
    assert home.lit() == {"bedroom_light": 30}
    if assistant.set_up == "model":
        await assistant("thanks")
        (result,) = [e for e in assistant.model.histories[-1] if e.role == "tool_result"]
        reply = str(result.result.data)
    assert "Bedroom" in reply and "30%" in reply
    await home.wall("light.kitchen_light", is_on=True)
    await assistant(*OFF, pause=30)
    assert home.lit() == {}


@only("model")
@pytest.mark.parametrize(
    ("text", "names", "lit"),
    [
        ("turn on the light", ["Office light", "Desk lamp"], {"bedroom_light"}),
        ("turn on the light", ["Bedroom light"], {"bedroom_light"}),
        ("turn on the light", ["Floor lamp"], {"floor_lamp"}),
        ("turn it on", ["Desk lamp"], {"desk_lamp"}),
        ("turn on the light where I work", ["Desk lamp"], {"desk_lamp"}),
    ],
)
async def test_what_a_model_resolved_stands(home, assistant, text, names, lit):
    await home.rule(person=None, to_area="bedroom")
    await assistant(text, *(("HassTurnOn", {"name": name}) for name in names), at="office")
    assert set(home.lit()) == lit
    await home.wait(181)
    assert len(await home.records("outcomes")) == len(await home.records("exchanges")) == 1


async def test_a_rule_finishes_a_request_from_no_room(home, assistant):
    await home.rule(to_area="bedroom")
    await assistant("turn on the light", user="ben", at=None)
    assert home.lit() == {"bedroom_light": 100}


async def test_a_refusal_is_said_and_is_no_success(home, assistant):
    home.hide("light.bedroom_light")
    await assistant(*ON)
    assert "Bedroom" in await assistant("no, the bedroom")
    assert home.lit() == {"kitchen_light": 100}
    assert (await home.records("exchanges"))[0]["result"] != "success"


async def test_the_households_triggers_come_first(home, assistant):
    trigger = {"trigger": "conversation", "command": ["no the {room}", "turn on the fan"]}
    automation = {"triggers": [trigger], "actions": [{"set_conversation_response": "Ours."}]}
    assert await async_setup_component(home.hass, "automation", {"automation": [automation]})
    await home.rule(action_type="set_fan", person=None, to_area="office")
    await assistant(*ON)
    before = home.states()
    assert [await assistant(s) for s in ("no the bedroom", "turn on the fan")] == ["Ours."] * 2
    assert home.states() == before


@only("built-in", "model, local first")
async def test_custom_sentences_come_first(home, assistant, tmp_path):
    folder = tmp_path / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: en\nintents:\n  HassTurnOn:\n    data:\n"
        "      - {sentences: [lights on], slots: {area: Kitchen, domain: light}}\n"
        "      - {sentences: [the bedroom], slots: {name: Floor lamp}}\n"
    )
    await conversation.async_get_agent(home.hass).async_reload()
    await home.rule(person=None, to_area="office")
    await assistant("lights on")
    await assistant("the bedroom")
    assert set(home.lit()) == {"kitchen_light", "floor_lamp"}


@only("built-in")
async def test_an_intent_script_is_left_alone(home, assistant):
    await home.rule(person=None, to_area="bedroom")
    await assistant("what time is it")
    script = {"intent_script": {"HassTurnOn": {"speech": {"text": "Scripted."}}}}
    assert await async_setup_component(home.hass, "intent_script", script)
    assert (await assistant(*ON), home.lit()) == ("Scripted.", {})
    await home.reload()
    assert await assistant(*ON) == "Scripted."


@only("built-in")
async def test_only_a_persons_turn_is_completed(home, assistant):
    await home.rule(person=None, to_area="bedroom")
    await assistant("what time is it")
    kitchen = home.speakers["kitchen"]
    await conversation.async_converse(
        home.hass, ON[0], None, Context(parent_id="01TIMER"), "en", None, kitchen
    )
    slots = {"area": {"value": "office"}, "domain": {"value": ["light"]}}
    await intent.async_handle(home.hass, "test", "HassTurnOn", slots, ON[0])
    assert set(home.lit()) == {"kitchen_light", "office_light", "desk_lamp"}


async def test_switched_off_only_the_jarvis_agent_acts(home, assistant):
    await home.rule(person=None, to_area="office")
    await assistant("what time is it")
    await home.call("configure", settings={"acting": {"enabled": False}})
    await assistant(*ON)
    await assistant("no, the bedroom")
    assert home.lit() == {"kitchen_light": 100}


@pytest.mark.parametrize(
    "broken",
    [
        "completion.plan_by_rules",
        "completion.async_make",
        "claims.async_answer",
        "claims.plan",
    ],
)
async def test_a_fault_of_ours_leaves_the_answer_to_assist(home, assistant, broken):
    is_rule = broken.startswith("completion")
    if is_rule:
        await home.rule(person=None, to_area="bedroom")
    with patch(f"{HOOKS}.{broken}", side_effect=OSError):
        await assistant(*ON)
        if not is_rule:
            await home.call("configure", settings={"acting": {"enabled": False}})
            without_us = await assistant("no, the office", at="bedroom")
            await home.call("configure", settings={"acting": {"enabled": True}})
            assert await assistant("no, the office", pause=5) == without_us
    assert home.lit() == {"kitchen_light": 100}


async def test_one_speakers_claim_never_answers_another(home, assistant):
    await assistant(*ON)
    await home.wait(2)
    others = [assistant("no, the bedroom", user="clara", at=None, pause=0)]
    mine, theirs = await asyncio.gather(assistant("no, the bedroom", pause=0), *others)
    assert "Put Kitchen light back" in mine and "Put" not in theirs
    assert claims(home.hass) == []


@pytest.mark.parametrize("text", ["no (the bedroom)", "no; the [bedroom]", "no... the bedroom!"])
async def test_a_sentence_is_no_template(home, assistant, text):
    await assistant(*ON)
    await assistant(text)
    assert (home.lit(), claims(home.hass)) == ({"bedroom_light": 100}, [])


@only("model")
async def test_unloading_restores_every_handler_with_twenty_turns_in_flight(home, assistant):
    hass = home.hass
    cores = set(intent.async_get(hass))
    await home.rule(person=None, to_area="office")
    assistant.model.gate = asyncio.Event()
    assistant.model.tools = [ON[1]]
    turns = [
        hass.async_create_background_task(
            home.say(None, ON[0], at="kitchen", agent=assistant.model.entity_id), "turn"
        )
        for _ in range(20)
    ]
    while len(assistant.model.inputs) < 20:
        await asyncio.sleep(0)
    assert set(intent.async_get(hass)) != cores
    await hass.config_entries.async_unload(home.entry.entry_id)
    assert set(intent.async_get(hass)) == cores
    assert get_agent_manager(hass).trigger_sentences == []
    assistant.model.gate.set()
    results = await asyncio.gather(*turns)
    assert {result.response.error_code for result in results} == {None}
    assert home.lit() == {"kitchen_light": 100}
