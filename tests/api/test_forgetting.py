"""`forget` reaches every copy of the words."""

import asyncio
import json

from homeassistant.components import conversation
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.json import json_bytes
import pytest

from tests.api.test_people import NOTE
from tests.support.scripted_agent import ScriptedAgent
from tests.support.storage import files


def stored(home):
    return repr(files(home.hass.config.config_dir))


@pytest.mark.parametrize(
    ("whom", "is_kept"),
    [
        ({"person": "person.ben"}, False),
        ({"everything": True}, False),
        ({"person": "person.clara"}, True),
    ],
)
async def test_a_turn_in_flight_is_not_written_afterwards(home, whom, is_kept):
    model = await ScriptedAgent.add_to(home.hass)
    model.gate, model.tools = asyncio.Event(), [("remember", {"text": NOTE})]
    said = conversation.async_converse(
        home.hass, f"remember: {NOTE}", None, home.context("ben"), "en", model.entity_id
    )
    turn = asyncio.create_task(said)
    await model.acted.wait()
    await home.call("forget", **whom)
    model.gate.set()
    await turn
    assert [len(await home.records(kind)) for kind in ("exchanges", "knowledge")] == [is_kept] * 2
    await home.say("ben", "what time is it")
    assert len(await home.records("exchanges")) == is_kept + 1


async def test_an_exchanges_words_leave_every_record(home):
    ar.async_get(home.hass).async_update("bedroom", aliases={"zeppelin room"})
    home.puppet("switch.gondola", "off", "turn_on", friendly_name="Old gondola")
    sentences = ["turn on the airship", "turn on the old gondola"]
    for sentence in (*sentences, "turn on the light please", "no, the zeppelin room"):
        await home.say("ben", sentence, at="office")
        await home.wait(181 if sentence in sentences else 5)
    await home.wait(181)
    await home.wait(5)
    words = ["airship", "old gondola", "light please", "zeppelin"]
    for exchange in reversed(await home.records("exchanges")):
        assert stored(home).count(words[0]) > 1
        await home.call("forget", kind="exchanges", id=exchange["id"])
        assert words.pop(0) not in stored(home)
    assert (words, len(await home.records("corrections"))) == ([], 1)


async def test_a_correction_does_not_bring_a_forgotten_request_back(home):
    await home.say("ben", "turn on the light please", at="office")
    [exchange] = await home.records("exchanges")
    await home.call("forget", kind="exchanges", id=exchange["id"])
    await home.say("ben", "no, the bedroom", at="office")
    await home.wait(181)
    assert "light please" not in json.dumps(await home.call("export_data"))


async def test_half_a_surrogate_pair_in_a_tool_call_breaks_no_response(home):
    model = await ScriptedAgent.add_to(home.hass)
    model.tools = [("HassTurnOn", {"name": "lamp \ud83d"})]
    for _ in range(3):
        await home.say("ben", "turn on the thing", agent=model.entity_id)
    answers = [await home.records(kind) for kind in ("errors", "fixes", "exchanges")]
    await home.say("ben", "hello", agent=model.entity_id)
    assert b"lamp ?" in json_bytes([answers, await home.call("export_data"), model.prompt])
