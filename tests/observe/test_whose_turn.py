"""Sentences that no person said, and agents that pass no context on."""

import asyncio

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import conversation
from homeassistant.components.intent import async_register_timer_handler
from homeassistant.core import Context, callback
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from tests.support.scripted_agent import ScriptedAgent

FAN, LIGHT, OTHER = "fan.kitchen_fan", "light.kitchen_light", "light.office_light"
AGENTS = [conversation.HOME_ASSISTANT_AGENT, AGENT_ID]


def process(text, agent=None, **data):
    data |= {"text": text, **({"agent_id": agent} if agent else {})}
    return {"action": "conversation.process", "data": data}


async def automate(hass, trigger, *actions):
    config = {"automation": {"triggers": trigger, "actions": list(actions)}}
    assert await async_setup_component(hass, "automation", config)
    await hass.async_block_till_done()


async def recorded(home):
    """Close every window, and return the sentences and the outcomes' reasons."""
    await home.wait(181)
    assert await home.records("corrections") == await home.records("errors") == []
    exchanges, outcomes = await home.records("exchanges"), await home.records("outcomes")
    return [e["text"] for e in exchanges[::-1]], [o["reason"] for o in outcomes[::-1]]


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("user", [None, "ben"])
async def test_a_timers_command(home, hass, agent, user):
    async_register_timer_handler(hass, home.speakers["kitchen"], lambda *_: None)
    said = ["turn on the kitchen fan", "turn off the kitchen fan in 10 seconds"]
    for text in said:
        await home.say(user, text, at="kitchen", agent=agent)
    await home.wait(11)
    await hass.async_block_till_done(wait_background_tasks=True)
    assert hass.states.get(FAN).state == "off"
    assert await recorded(home) == (said, ["automation"])


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize(
    "trigger",
    [{"trigger": "state", "entity_id": "sensor.air"}, {"trigger": "time", "at": "19:00:10"}],
)
async def test_an_automations_sentences(home, hass, agent, trigger):
    steps = [process(f"turn {way} the kitchen fan", agent) for way in ("off", "on", "off")]
    await automate(hass, trigger, *steps, process("gibberish", agent))
    await home.say(None, "turn on the kitchen fan", at="kitchen")
    await home.wait(11)
    hass.states.async_set("sensor.air", "fresh")
    await hass.async_block_till_done()
    assert hass.states.get(FAN).state == "off"
    assert await recorded(home) == (["turn on the kitchen fan"], ["automation"])
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, True)


async def test_an_add_ons_sentence(home, hass):
    user = await hass.auth.async_create_system_user("Supervisor", group_ids=[GROUP_ID_ADMIN])
    data = {"text": "turn on the kitchen fan"}
    await hass.services.async_call("conversation", "process", data, True, Context(user.id))
    assert hass.states.get(FAN).state == "on"
    assert await recorded(home) == ([], [])


@pytest.mark.parametrize("service", ["conversation.process", "script.ask"])
async def test_a_persons_own_call_is_a_turn(home, hass, service):
    step = process("turn on the kitchen fan")
    assert await async_setup_component(hass, "script", {"script": {"ask": {"sequence": step}}})
    await hass.services.async_call(*service.split("."), step["data"], True, home.context("ben"))
    await hass.async_block_till_done()
    assert await recorded(home) == (["turn on the kitchen fan"], ["kept"])


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("conversation_id", [{}, {"conversation_id": "talk"}])
async def test_a_sentence_trigger_prompts_a_model(scene, agent, conversation_id):
    prompt = process("Pick a light for reading", scene.agent.entity_id, **conversation_id)
    await automate(scene.hass, {"trigger": "conversation", "command": "reading time"}, prompt)
    scene.agent.calls.append(("light.turn_on", LIGHT, {}))
    await scene.say(0, "reading time", user=None, at="kitchen", agent=agent, conversation_id="talk")
    assert await recorded(scene.home) == (["reading time"], ["kept"])
    assert (await scene.home.records("outcomes"))[0]["spoken_in"] == "kitchen"


class Careless(ScriptedAgent):
    """Turns the light on with no context."""

    async def _async_handle_message(self, user_input, chat_log):
        await self.hass.services.async_call("light", "turn_on", {"entity_id": LIGHT}, True)
        return await super()._async_handle_message(user_input, chat_log)


async def test_an_agent_that_passes_no_context(home, hass):
    follow = {"action": "light.turn_on", "target": {"entity_id": OTHER}}
    await automate(hass, {"trigger": "state", "entity_id": LIGHT}, follow)
    agent = await Careless.add_to(hass, "Careless")
    await home.say("ben", "turn on the kitchen light", agent=agent.entity_id)
    assert hass.states.get(OTHER).state == "on"
    assert await recorded(home) == (["turn on the kitchen light"], ["kept"])
    (outcome,), (exchange,) = await home.records("outcomes"), await home.records("exchanges")
    assert (outcome["entity_ids"], outcome["person"]) == ([LIGHT], "person.ben")
    assert "not_done" not in exchange.values()


async def test_such_an_agent_with_no_chat_log(home, hass):
    class Plain(conversation.AbstractConversationAgent):
        supported_languages = "*"

        async def async_process(self, user_input):
            for light in (LIGHT, OTHER):
                await hass.services.async_call("light", "turn_on", {"entity_id": light}, True)
            return conversation.ConversationResult(intent.IntentResponse("en"))

    conversation.async_set_agent(hass, home.entry, Plain())
    await home.say("ben", "lights", agent=home.entry.entry_id)
    await home.wait(1)
    assert await recorded(home) == (["lights"], ["kept"])
    assert (await home.records("outcomes"))[0]["entity_ids"] == [LIGHT, OTHER]


async def test_its_action_is_not_repeated_after_a_timeout(home, hass):
    slow, fallback = await Careless.add_to(hass, "Careless"), await ScriptedAgent.add_to(hass)
    slow.gate = asyncio.Event()
    agents = {"primary": slow.entity_id, "fallback": fallback.entity_id}
    await home.call("configure", settings={"agent": agents})
    turn = asyncio.create_task(home.say("ben", "light please", agent=AGENT_ID))
    await slow.acted.wait()
    await home.wait(120)
    await turn
    assert not fallback.acted.is_set()
    await home.wait(181)
    assert [outcome["reason"] for outcome in await home.records("outcomes")] == ["kept"]


async def test_a_listeners_blank_call_is_not_the_action_of_a_careful_agent(home, hass):
    @callback
    def follow(event):
        if event.data["entity_id"] == LIGHT:
            hass.async_create_task(hass.services.async_call("fan", "turn_on", {"entity_id": FAN}))

    hass.bus.async_listen("state_changed", follow)
    await home.say("ben", "turn on the kitchen light")
    assert hass.states.get(FAN).state == "on"
    assert await recorded(home) == (["turn on the kitchen light"], ["kept"])
