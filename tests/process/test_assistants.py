"""Corrections and approved rules at real satellites, in each way to set up a voice assistant."""

import json

import pytest

from house import Reply
from house.sim_house.plan import ADMIN, DEVICES
from tests.support.assistants import IN_PLACE, SET_UPS

LIGHTS = [entity_id for entity_id in DEVICES if entity_id.startswith("light.")]
KITCHEN_ON = Reply.tool("HassTurnOn", area="Kitchen", domain=["light"])
STORY = "Once upon a time there was a lamp that wanted nothing more than to be left switched on."
WORDS = {
    "en": ("Turn on the light", "No, the bedroom!", "Turn on the light in the kitchen"),
    "de": ("Mach das Licht an", "Nein, im Schlafzimmer!", "Mach das Licht in der Küche an"),
}


@pytest.fixture(scope="module")
def house_options():
    return {"satellites": True, "movable_clock": True}


@pytest.fixture
async def hear(house, set_up):
    """Speak to the kitchen's satellite. A model that is asked gives these replies."""
    agent = {"built-in": None, "jarvis": "conversation.jarvis_learning"}.get(set_up, house.llm)

    async def hear(text, *replies, language="en"):
        house.ollama.replies.clear()
        house.ollama.queue(*replies)
        return await house.hear("kitchen", text, agent, language, "local" in set_up)

    await house.call("forget", everything=True)
    await house.wait_for_evening()
    await later(house)
    seen = len(house.log)
    yield hear
    assert "Could not" not in house.log[seen:]
    assert "Detected blocking call" not in house.log[seen:]


async def later(house):
    await house.wait(400)
    for entity_id in LIGHTS:
        await house.wall(entity_id, is_on=False, brightness=255)


async def lit(house):
    return {
        state["entity_id"].removeprefix("light."): round(state["attributes"]["brightness"] / 2.55)
        for state in await house.ws({"type": "get_states"})
        if state["entity_id"] in LIGHTS and state["state"] == "on"
    }


async def approve(house):
    (rule,) = await house.until(lambda: house.records("rules"))
    await house.call("set_rule_status", rule_id=rule["id"], status="approved")
    return rule["id"]


def said_to_the_model(house):
    return [request["messages"][-1]["content"] for request in house.ollama.requests]


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("set_up", SET_UPS)
async def test_teach_twice_approve_and_ask_again(house, hear, set_up, language):
    on, elsewhere, named = WORDS[language]
    for _ in range(2):
        first = await hear(on, KITCHEN_ON, language=language)
        assert await lit(house) == {"kitchen_light": 100}
        assert first["chimed"] == (set_up in ("built-in", "model, local first"))
        assert not (await hear(elsewhere, language=language))["chimed"]
        assert await lit(house) == {"bedroom_light": 100}
        await later(house)
    assert elsewhere not in said_to_the_model(house)
    rule_id = await approve(house)

    result = await hear(on, KITCHEN_ON, language=language)
    assert await lit(house) == {"bedroom_light": 100}
    told = said_to_the_model(house)[-1] if set_up == "model" else result["speech"]
    assert ("Bedroom" in told or "Schlafzimmer" in told) and not result["chimed"]
    await later(house)
    await hear(named, KITCHEN_ON, language=language)
    assert await lit(house) == {"kitchen_light": 100}
    await later(house)
    applied = [outcome["applied_rule_ids"] for outcome in await house.records("outcomes")]
    assert applied == [[], [rule_id], [], [], [], []]
    assert len(await house.records("exchanges")) == 6


@pytest.mark.parametrize("set_up", ["built-in", "model, local first"])
async def test_a_value_rule_in_the_satellites_own_room_only_chimes(house, hear):
    for _ in range(2):
        await hear("Turn on the light")
        await hear("No, 40 percent")
        await later(house)
    await approve(house)
    result = await hear("Turn on the light")
    assert (await lit(house), result["chimed"]) == ({"kitchen_light": 40}, True)


@pytest.mark.parametrize("set_up", ["model"])
async def test_a_model_streams_around_a_completed_call_and_sees_a_sound_history(house, hear):
    for _ in range(2):
        await hear("Turn on the light", KITCHEN_ON)
        corrected = await hear("No, the bedroom")
        assert (await hear("Tell me a story", Reply(STORY)))["streamed"] == STORY
        history = house.ollama.requests[-1]["messages"]
        assert [message["role"] for message in history[-5:]] == [
            *("user", "assistant", "tool", "assistant", "user")
        ]
        assert history[-2]["content"] == corrected["speech"]
        await later(house)
    await approve(house)
    result = await hear("Turn on the light", Reply("Right.", KITCHEN_ON.tools), Reply(STORY))
    assert result["streamed"].startswith("Right.") and result["streamed"].endswith(STORY)
    assert await lit(house) == {"bedroom_light": 100}


@pytest.mark.parametrize("set_up", IN_PLACE[1:])
async def test_a_models_follow_up_question_gets_its_answer(house, hear):
    asked = await hear("Make it cosy", KITCHEN_ON, Reply("Shall I also do the office?"))
    assert asked["continue_conversation"]
    answer = await hear("No, the bedroom", Reply.tool("HassTurnOn", name="Bedroom light"))
    assert "No, the bedroom" in said_to_the_model(house) and answer["speech"] == "OK."
    assert await lit(house) == {"kitchen_light": 100, "bedroom_light": 100}


@pytest.mark.parametrize("set_up", SET_UPS[1:])
async def test_the_answer_to_a_started_conversation_reaches_whoever_asked(house, hear):
    await house.call("configure", settings={"agent": {"primary": house.llm}})
    await hear("Turn on the light", KITCHEN_ON)
    question = {
        "entity_id": "assist_satellite.kitchen_speaker",
        "start_message": "Shall I heat the office?",
        "extra_system_prompt": "The heating automation asks.",
        "preannounce": False,
    }
    await house.call_service(ADMIN, "assist_satellite", "start_conversation", question)
    answer = await hear("No, the bedroom", Reply("Heating the bedroom."))
    await house.call("configure", settings={"agent": {"primary": None}})
    assert answer["speech"] == "Heating the bedroom."
    assert "The heating automation asks." in json.dumps(house.ollama.requests[-1]["messages"])
    assert await lit(house) == {"kitchen_light": 100}
    await later(house)
    assert await house.records("corrections") == []


@pytest.mark.parametrize("set_up", ["model"])
async def test_a_model_is_offered_the_same_tools_with_and_without_the_wrappers(house, hear):
    for enabled in (False, True):
        await house.call("configure", settings={"acting": {"enabled": enabled}})
        await hear("Hello")
        await later(house)
    without, wrapped = (request["tools"] for request in house.ollama.requests)
    assert wrapped == without and "HassLightSet" in json.dumps(wrapped)


@pytest.mark.parametrize("set_up", ["built-in"])
async def test_polish_from_the_first_correction_to_a_rule_that_acts(house, hear):
    alias = {"area_id": "bedroom", "aliases": ["Schlafzimmer", "Sypialnia"]}
    await house.ws({"type": "config/area_registry/update", **alias})
    await hear("Która godzina?", language="pl")  # The pipeline turns Polish, which loads the words.

    async def is_loaded():
        read = await house.call("analyze_text", text="nie, w sypialni", language="pl")
        return read["correction"]

    await house.until(is_loaded)

    async def correct(text):
        await later(house)
        await hear("Włącz światło", language="pl")
        assert await lit(house) == {"kitchen_light": 100}
        reply = await hear(text, language="pl")
        assert await lit(house) == {"bedroom_light": 100}
        return reply["speech"]

    # Only the dictionary form is an alias, and "nie" is both "no" and "not".
    first = await correct("nie w sypialni")
    assert first.startswith("Włączono: światło w pomieszczeniu Sypialnia.")
    assert (await correct("Chodziło mi o sypialnię.")).endswith("Czy mam tak robić zawsze?")
    assert (await hear("Tak", language="pl"))["speech"].startswith("Reguła zapisana.")
    await later(house)
    (rule,) = await house.records("rules")
    assert (rule["status"], rule["to_area"]) == ("approved", "bedroom")

    await hear("Zapal światło", language="pl")
    assert await lit(house) == {"bedroom_light": 100}
    why = await hear("Dlaczego to zrobiłeś?", language="pl")
    assert why["speech"].startswith("Z powodu reguły")
    await later(house)
    await hear("Turn on the light")
    assert await lit(house) == {"bedroom_light": 100}
