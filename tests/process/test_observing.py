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
    return {"satellites": True, "config": {"automation": [speaks]}}


@pytest.fixture(autouse=True)
async def fresh(house):
    await house.jarvis("forget", everything=True)
    await house.wall(LIGHT, is_on=False)
    yield
    assert not re.search(r"(ERROR|WARNING) .*\[custom_components.jarvis_learning", house.log)


async def records(house, kind, count=1):
    async def listed():
        items = (await house.jarvis("list_records", kind=kind))["items"]
        return items if len(items) >= count else None

    items = await house.until(listed, timeout=10)
    assert len(items) == count
    return items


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
    assert (await records(house, "outcomes"))[0]["reason"] == "corrected"


async def test_a_command_that_a_pipeline_answers_locally(house):
    await house.hear("kitchen", "turn on the light", house.llm, prefer_local=True)
    outcome = await undone(house)
    assert (outcome["spoken_in"], outcome["open_target"]) == ("kitchen", True)


async def test_an_automation_that_speaks_among_its_own_steps(house):
    await house.wall("switch.office_plug", is_on=True)
    await records(house, "exchanges")
    assert (await undone(house))["person"] is None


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
        await house.jarvis("record_correction", "ben", action_type="set_light", to_area="office")
    (rule,) = await records(house, "rules")
    await house.say("ben", "How are you", house.llm, first["conversation_id"])
    held = "LEARNED PREFERENCES" in house.ollama.system_prompt  # Only 2026.10 asks again.
    second = await house.say("ben", "Good evening", house.llm)
    await house.say("ben", "Tell me a joke", house.llm, second["conversation_id"])
    delivered = [item["rule_ids"] for item in await records(house, "exchanges", 4)]
    assert delivered[::-1] == [[], [rule["id"]] * held, [rule["id"]], [rule["id"]]]
