"""Every way of speaking to Assist is noticed once, with its speaker, in a real process."""

import re

import pytest

from house import Reply

LIGHT = "light.kitchen_light"


def turn_on(entity_id):
    return {"action": "light.turn_on", "target": {"entity_id": entity_id}}


@pytest.fixture(scope="module")
def house_options():
    speaks = {
        "triggers": {"trigger": "state", "entity_id": "switch.office_plug", "to": "on"},
        "actions": [
            turn_on("light.office_light"),
            {"action": "conversation.process", "data": {"text": "turn on the kitchen light"}},
            turn_on("light.bedroom_light"),
            {"delay": 30},
        ],
    }
    prompts = {
        "triggers": {"trigger": "conversation", "command": "reading time"},
        "actions": {
            "action": "conversation.process",
            "data": {"text": "Pick a light for reading", "agent_id": "conversation.mock_llm"},
        },
    }
    return {"satellites": True, "config": {"automation": [speaks, prompts]}}


@pytest.fixture(autouse=True)
async def fresh(house):
    await house.call("forget", everything=True)
    await house.wall(LIGHT, is_on=False)
    yield
    assert not re.search(r"(ERROR|WARNING) .*\[custom_components.jarvis_learning", house.log)


async def records(house, kind, count=1):
    async def listed():
        items = await house.records(kind)
        return [items] if len(items) >= count else None

    (items,) = await house.until(listed, timeout=10)
    assert len(items) == count
    return items


async def shows(house, entity_id, state):
    async def reached():
        return (await house.rest("GET", f"/api/states/{entity_id}"))["state"] == state

    await house.until(reached, timeout=20)


async def undone(house):
    await house.wall(LIGHT, is_on=False)
    (outcome,) = await records(house, "outcomes")
    assert (outcome["reason"], outcome["entity_ids"]) == ("undone", [LIGHT])
    return outcome


async def test_a_model_that_is_typed_to(house):
    house.ollama.queue(Reply.tool("HassTurnOn", name="Kitchen light"), Reply("It is on."))
    await house.say("clara", "Light, please", house.llm)
    assert (await undone(house))["person"] == "person.clara"
    (exchange,) = await records(house, "exchanges")
    assert (exchange["text"], exchange["reply"]) == ("Light, please", "It is on.")


@pytest.mark.parametrize("by_model", [False, True])
async def test_a_satellite_and_a_correction_under_a_new_conversation(house, by_model):
    agent = house.llm if by_model else None
    if by_model:
        house.ollama.queue(Reply.tool("HassTurnOn", name="Kitchen light"), Reply("Ist an."))
    await house.hear("kitchen", "Mach das Licht an", agent, "de")
    await house.hear("kitchen", "nein das schlafzimmer", agent, "de")
    (correction,) = await records(house, "corrections")
    assert (correction["person"], correction["spoken_in"], correction["to_area"]) == (
        None,
        "kitchen",
        "bedroom",
    )
    assert (await house.records("outcomes"))[-1]["reason"] == "corrected"


async def test_a_command_that_a_pipeline_answers_locally(house):
    await house.hear("kitchen", "turn on the light", house.llm, prefer_local=True)
    outcome = await undone(house)
    assert (outcome["spoken_in"], outcome["open_target"]) == ("kitchen", True)


async def test_an_automation_that_speaks_among_its_own_steps(house):
    await house.wall("switch.office_plug", is_on=True)
    await shows(house, LIGHT, "on")
    await house.hear("kitchen", "turn off the light")
    (exchange,) = await records(house, "exchanges")
    assert exchange["text"] == "turn off the light"
    await records(house, "outcomes", 0)


async def test_a_timers_command_is_nobodys_sentence(house):
    said = ["turn on the light", "turn off the kitchen light in 2 seconds"]
    for text in said:
        await house.hear("kitchen", text)
    await shows(house, LIGHT, "off")
    assert (await records(house, "outcomes"))[0]["reason"] == "automation"
    await house.hear("office", "what time is it")
    texts = [exchange["text"] for exchange in await records(house, "exchanges", 3)]
    assert texts[::-1] == [*said, "what time is it"]


@pytest.mark.parametrize("by_model", [False, True])
async def test_a_sentence_trigger_that_prompts_a_model(house, by_model):
    house.ollama.queue(Reply.tool("HassTurnOn", name="Kitchen light"), Reply("It is on."))
    await house.hear("kitchen", "reading time", house.llm if by_model else None)
    (exchange,) = await records(house, "exchanges")
    assert exchange["text"] == "reading time"
    assert (await undone(house))["spoken_in"] == "kitchen"


async def test_a_local_answer_is_read_in_its_pipelines_language(house):
    house.ollama.queue(Reply("Knock, knock."), Reply("Wie bitte?"))
    await house.hear("kitchen", "tell me a joke", house.llm, prefer_local=True)
    for text in ("Licht an", "nein im schlafzimmer"):
        await house.hear("kitchen", text, house.llm, "de", prefer_local=True)
    (correction,) = await records(house, "corrections")
    assert (correction["spoken_in"], correction["to_area"]) == ("kitchen", "bedroom")
    assert (await house.records("outcomes"))[-1]["reason"] == "corrected"


async def test_a_model_that_breaks_is_an_error_and_not_our_failure(house):
    house.ollama.queue(Reply("out of memory", status=500))
    try:
        await house.say("ben", "Hello there", house.llm)
    except Exception as err:  # noqa: BLE001 - 2026.10 passes the library's error on.
        assert "rror" in str(err)  # noqa: PT017
    (error,) = await records(house, "errors")
    assert (error["error_type"], error["action_type"]) == ("service_unavailable", "conversation")


async def test_each_turn_records_the_rules_that_its_prompt_held(house):
    first = await house.say("ben", "Hello", house.llm)
    for _ in range(2):
        await house.call("record_correction", "ben", action_type="set_light", to_area="office")
    (rule,) = await records(house, "rules")
    await house.say("ben", "How are you", house.llm, first["conversation_id"])
    held = "LEARNED PREFERENCES" in house.ollama.system_prompt  # Only 2026.10 asks again.
    second = await house.say("ben", "Good evening", house.llm)
    await house.say("ben", "Tell me a joke", house.llm, second["conversation_id"])
    delivered = [item["rule_ids"] for item in await records(house, "exchanges", 4)]
    assert delivered[::-1] == [[], [rule["id"]] * held, [rule["id"]], [rule["id"]]]
