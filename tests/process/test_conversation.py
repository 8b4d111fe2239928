"""Fixes, errors and loops in a real Home Assistant."""

import pytest

from house import HouseError, Reply

FLOWS = "/api/repairs/issues/fix"


@pytest.fixture(scope="module")
def house_options():
    return {"config": {"repairs": {}}}


async def issues(house, key):
    found = (await house.ws({"type": "repairs/list_issues"}))["issues"]
    return [issue for issue in found if issue["translation_key"] == key]


async def understood(house, text, language):
    result = await house.say("ben", text, language=language)
    # Core sends every answer of a sentence trigger as a success, our offer to learn too.
    is_offer = "You can teach me" in result["speech"]
    return result["response"]["response_type"] != "error" and not is_offer


@pytest.mark.parametrize(
    ("failing", "working", "language", "lamp"),
    [
        ("Mach die Leselampe an", "Mach die Stehlampe an", "de", "light.floor_lamp"),
        ("Turn on the work lamp", "Turn on the desk lamp", "en", "light.desk_lamp"),
    ],
)
async def test_one_confirmation_makes_the_sentence_work(house, failing, working, language, lamp):
    for _ in range(2):
        assert not await understood(house, failing, language)
    assert await understood(house, working, language)
    (row,) = await house.records("fixes")
    (issue,) = await house.until(lambda: issues(house, "fix"))
    form = await house.rest(
        "POST", FLOWS, {"handler": issue["domain"], "issue_id": issue["issue_id"]}
    )
    assert form["description_placeholders"]["text"] == failing
    assert (await house.rest("POST", f"{FLOWS}/{form['flow_id']}", {}))["type"] == "create_entry"

    await house.wall(lamp, is_on=False)
    assert await understood(house, failing, language)
    assert (await house.state(lamp))["state"] == "on"
    assert await issues(house, "fix") == []
    await house.call("apply_fix", id=row["id"], undo=True)
    assert not await understood(house, failing, language)
    assert await understood(house, working, language)
    await house.call("forget", everything=True)


async def test_a_models_empty_claim_is_no_success(house):
    await house.wall("light.floor_lamp", is_on=True)
    house.ollama.queue(Reply("Die Stehlampe ist jetzt aus"))
    await house.say("ben", "Mach die Stehlampe aus", house.llm, language="de")
    assert (await house.records("exchanges"))[0]["result"] == "not_done"
    assert [row["problem"] for row in await house.records("fixes", "ben")] == ["not_done"]
    await house.call("forget", everything=True)


async def test_a_model_that_keeps_calling_a_missing_device_is_told(house):
    call = Reply.tool("HassTurnOn", name="Disco ball")
    house.ollama.queue(*[call] * 10)
    await house.say("ben", "Turn on the disco ball", house.llm)
    stats = await house.call("get_stats")
    assert (stats["loops"]["loops"], stats["errors"]["total"]) == (1, 1)
    house.ollama.reset()
    for _ in range(2):
        house.ollama.queue(call, Reply("That did not work."))
        await house.say("ben", "Turn on the disco ball", house.llm)
    await house.say("ben", "Hello", house.llm)
    assert '"Disco ball" does not exist' in house.ollama.system_prompt
    assert "Mitigation: avoid_entity" in house.log
    await house.call("forget", everything=True)


async def test_a_broken_server_is_one_issue_until_it_answers(house):
    for _ in range(3):
        house.ollama.queue(Reply("out of memory", status=500))
        try:
            await house.say("ben", "Tell me a joke", house.llm)
        except HouseError:  # Older versions pass the server's error on to the caller.
            continue
    await house.until(lambda: issues(house, "service_unavailable"))
    await house.say("ben", "Tell me a joke", house.llm)
    assert (await house.call("get_stats"))["errors"]["mitigations"] == []


async def test_a_mitigation_outlives_a_pulled_plug(house):
    for _ in range(3):
        await house.call("record_error", error_type="timeout", action_type="conversation")
    await house.kill9()
    await house.start()
    state = await house.state("binary_sensor.jarvis_learning_mitigation")
    assert (state["state"], state["attributes"]["mitigations"]) == ("on", ["use_fallback"])
