"""The Jarvis agent in a real Home Assistant, spoken to at satellites and typed to."""

import os
import re
import time

import pytest

from house import HouseError, Reply

AGENT = "conversation.jarvis_learning"
BUILT_IN = "conversation.home_assistant"
LIGHTS = ("kitchen_light", "bedroom_light", "office_light", "desk_lamp", "floor_lamp")
WORDS = {
    "en": {
        "on": "Turn on the light",
        "room": "No, the bedroom!",
        "value": "no, 40 percent",
        "lamp": "the desk lamp",
        "undo": "undo that",
        "thanks": "Thanks",
        "named": "Turn on the light in the kitchen",
        "lamp_on": "Turn on the desk lamp",
        "unknown": "Turn on the chandelier",
    },
    "de": {
        "on": "Mach das Licht an",
        "room": "Nein, das Schlafzimmer!",
        "value": "nein, 40 Prozent",
        "lamp": "die Schreibtischlampe",
        "undo": "Mach das rückgängig",
        "thanks": "Danke",
        "named": "Mach das Licht in der Küche an",
        "lamp_on": "Schalte die Schreibtischlampe ein",
        "unknown": "Schalte die Leselampe ein",
    },
}
both_languages = pytest.mark.parametrize("language", WORDS)


@pytest.fixture(scope="module")
def house_options():
    return {"satellites": True, "movable_clock": True}


@pytest.fixture(autouse=True)
async def fresh_start(house):
    await house.call("forget", everything=True)
    await choose(house, primary=None, fallback=None, timeout_seconds=None)
    await darken(house)
    seen = len(house.log)
    yield
    assert "The Jarvis agent could not" not in house.log[seen:]
    assert "Detected blocking call" not in house.log[seen:]


async def choose(house, **agent):
    await house.call("configure", settings={"agent": agent})


async def darken(house):
    for light in LIGHTS:
        await house.wall(f"light.{light}", is_on=False, brightness=255)


async def lit(house):
    return {
        state["entity_id"].removeprefix("light."): round(state["attributes"]["brightness"] / 2.55)
        for state in await house.ws({"type": "get_states"})
        if state["entity_id"].startswith("light.") and state["state"] == "on"
    }


async def count_is(house, kind, total):
    return len(await house.records(kind)) == total


async def issues(house, key):
    found = (await house.ws({"type": "repairs/list_issues"}))["issues"]
    return [issue for issue in found if issue["translation_key"] == key]


@both_languages
async def test_corrections_are_carried_out_at_a_satellite(house, language):
    steps = (
        ("on", {"kitchen_light": 100}),
        ("room", {"bedroom_light": 100}),
        ("value", {"bedroom_light": 40}),
        ("lamp", {"desk_lamp": 40}),
        ("undo", {}),
        ("thanks", {}),
    )
    for key, expected in steps:
        result = await house.hear("kitchen", WORDS[language][key], AGENT, language)
        assert result["response"]["response_type"] == "action_done", result["speech"]
        assert await lit(house) == expected, result["speech"]
    await house.until(lambda: count_is(house, "exchanges", len(steps)))
    assert await count_is(house, "corrections", 2)  # The third was undone.


@both_languages
async def test_a_rule_is_learned_approved_applied_and_kept(house, language):
    await house.wait_for_evening()

    async def say(*keys):
        await house.wait(181)
        await darken(house)
        kitchen = house.speakers["kitchen"]
        for key in keys:
            result = await house.say("ben", WORDS[language][key], AGENT, None, language, kitchen)
        return result["speech"]

    async def approvable():
        return len(found := await issues(house, "approve_rule")) == 2 and found

    for _ in range(2):
        await say("on", "room", "value")
    await house.wait(181)
    found = await house.until(approvable)
    await say("on")
    assert await lit(house) == {"kitchen_light": 100}
    await say("on", "room")
    for issue in found:
        start = {"handler": "jarvis_learning", "issue_id": issue["issue_id"]}
        flow = await house.rest("POST", "/api/repairs/issues/fix", start)
        await house.rest("POST", f"/api/repairs/issues/fix/{flow['flow_id']}", {})
    assert {rule["status"] for rule in await house.records("rules")} == {"approved"}
    speech = await say("on")
    assert await lit(house) == {"bedroom_light": 40}
    assert {"en": "Bedroom", "de": "Schlafzimmer"}[language] in speech and "40%" in speech
    await say("named")
    assert await lit(house) == {"kitchen_light": 100}
    for _ in range(3):
        await say("on", "undo")

    async def all_closed():
        return all(outcome["final"] for outcome in await house.records("outcomes"))

    await house.wait(181)
    await house.until(all_closed)
    assert [rule["status"] for rule in await house.records("rules")] == ["approved"] * 2


@both_languages
async def test_a_loop_at_a_satellite_ends_with_a_statement(house, language):
    area = {"en": "office", "de": "living_room"}[language]
    results = [
        await house.hear(area, WORDS[language]["unknown"], AGENT, language) for _ in range(4)
    ]
    assert len({result["speech"] for result in results}) == 4
    assert re.search("lamp|light|licht", results[1]["speech"]) and '"' in results[2]["speech"]
    assert not results[-1]["speech"].endswith("?") and not results[-1]["continue_conversation"]


@both_languages
async def test_after_three_timeouts_the_fallback_answers_at_once(house, language):
    await choose(house, primary=house.llm, fallback=BUILT_IN, timeout_seconds=1)
    house.ollama.default = Reply("Too late.", delay=60)
    for _ in range(4):
        await darken(house)
        await house.say("ben", WORDS[language]["lamp_on"], AGENT, language=language)
        assert await lit(house) == {"desk_lamp": 100}
    assert (await house.call("get_stats"))["errors"]["timeout"] == 3
    assert (await house.state("binary_sensor.jarvis_learning_mitigation"))["state"] == "on"
    assert len(house.ollama.requests) <= 3


@pytest.mark.parametrize("reply", [Reply("boom", status=500), Reply("Let me", cut=True), Reply("")])
async def test_a_broken_model_gives_way_to_the_fallback(house, reply):
    await choose(house, primary=house.llm, fallback=BUILT_IN)
    house.ollama.queue(reply)
    result = await house.hear("bedroom", "Turn on the desk lamp", AGENT)
    assert (result["speech"], await lit(house)) == ("Turned on the light", {"desk_lamp": 100})


@both_languages
async def test_an_action_before_a_timeout_is_not_repeated(house, language):
    await choose(house, primary=house.llm, fallback=BUILT_IN, timeout_seconds=3)
    house.ollama.queue(Reply.tool("HassLightSet", name="Desk lamp", brightness=20), Reply(delay=60))
    calls = await house.subscribe({"type": "subscribe_events", "event_type": "call_service"})
    result = await house.say("ben", WORDS[language]["lamp_on"], AGENT, language=language)
    assert result["response"]["response_type"] == "action_done"
    assert (await lit(house), calls.qsize()) == ({"desk_lamp": 20}, 1)
    await house.until(lambda: count_is(house, "errors", 1))
    assert (await house.records("errors"))[0]["error_type"] == "timeout"
    await house.say("ben", "Hello", AGENT, result["conversation_id"], language)
    roles = [message["role"] for message in house.ollama.requests[-1]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "assistant", "user"]


@pytest.mark.parametrize(
    ("language", "fact", "question"),
    [
        ("en", "The spare key is under the blue flowerpot.", "Where is the spare key?"),
        ("de", "Der Ersatzschlüssel liegt im Schuppen.", "Wo liegt der Ersatzschlüssel?"),
    ],
)
async def test_a_model_gets_the_knowledge_that_fits_the_sentence(house, language, fact, question):
    await choose(house, primary=house.llm)
    await house.call("add_knowledge", text=fact)
    await house.say("ben", question, AGENT, language=language)
    assert house.ollama.system_prompt.count(fact) == 1


async def test_a_pipeline_that_prefers_local_commands_is_pointed_out(house):
    await house.hear("office", "Thanks", AGENT, prefer_local=True)
    assert await issues(house, "prefers_local") == []
    await house.call("configure", settings={"acting": {"enabled": False}})
    await house.hear("office", "Thanks", AGENT, prefer_local=True)
    assert len(await issues(house, "prefers_local")) == 1
    await house.hear("office", "Thanks", AGENT)
    assert await issues(house, "prefers_local") == []
    await house.call("configure", settings={"acting": {"enabled": True}})


@pytest.mark.parametrize("agent", [AGENT, "conversation.gone"])
async def test_choosing_itself_or_a_missing_agent_is_refused(house, agent):
    with pytest.raises(HouseError, match=agent):
        await choose(house, primary=agent)


@pytest.mark.ollama
@pytest.mark.skipif(not os.getenv("JARVIS_TEST_OLLAMA_URL"), reason="needs a real Ollama server")
async def test_a_real_model_answers_and_is_given_up_on_in_time(house):
    entry_id = await house.create_entry("ollama", {"url": os.environ["JARVIS_TEST_OLLAMA_URL"]})
    model = os.getenv("JARVIS_TEST_OLLAMA_MODEL", "smol")
    options = {"name": "Real", "model": model if ":" in model else f"{model}:latest"}
    options |= {"prompt": "Answer in one short sentence.", "num_ctx": 4096}
    await house.create_subentry(entry_id, "conversation", options)
    await house.until(lambda: house.state("conversation.real"))
    await house.call("add_knowledge", text="The spare key is under the blue flowerpot.")
    await choose(house, primary="conversation.real", timeout_seconds=400)
    started = time.monotonic()
    result = await house.say("ben", "Where is the spare key?", AGENT)
    print(f"{time.monotonic() - started:.1f} s: {result['speech']}")  # noqa: T201
    assert result["response"]["response_type"] == "action_done" and result["speech"]
    assert (await house.until(lambda: house.records("exchanges")))[0]["knowledge_ids"]
    await choose(house, fallback=BUILT_IN, timeout_seconds=0.1)
    for _ in range(4):
        await house.say("ben", "Turn on the desk lamp", AGENT)
    assert await lit(house) == {"desk_lamp": 100}
    assert (await house.call("get_stats"))["errors"]["timeout"] == 3
