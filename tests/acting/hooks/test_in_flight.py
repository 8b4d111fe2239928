"""Claims that turn out not to be ours, many conversations at once, and unloading among them."""

import asyncio
from itertools import pairwise
from unittest.mock import patch

from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.helpers import intent
import pytest

from house.sim_house.devices import Light
from tests.acting.hooks.test_in_place import HOOKS, ON, claims, only
from tests.support.assistants import Assistant


def beside(assistant):
    """Return the same pipelines with conversations of their own."""
    other = Assistant(assistant.home, assistant.set_up)
    other.pipelines = assistant.pipelines
    return other


@only("model", "model, local first")
async def test_a_claim_that_is_not_ours_gets_the_models_answer(home, assistant):
    await assistant(*ON)
    with patch(f"{HOOKS}.claims._async_own_answer", return_value=None):
        reply = await assistant("no, the bedroom", ("HassTurnOn", {"name": "Desk lamp"}))
    assert reply == "Done." and set(home.lit()) == {"kitchen_light", "desk_lamp"}
    assert assistant.model.histories[-1][-1].content == "no, the bedroom"
    await assistant("tell me a joke")
    history = assistant.model.histories[-1]
    assert [e.content for e in history if e.role == "user"][-2:] == [
        *("no, the bedroom", "tell me a joke")
    ]
    for entry, following in pairwise(history):
        for call in getattr(entry, "tool_calls", None) or ():
            assert following.tool_call_id == call.id
    assert history[-2].content == "Done."
    await home.wait(181)
    assert len(await home.records("exchanges")) == 3


@only("built-in", "model, local first")
async def test_a_claim_that_is_not_ours_is_still_handled_locally(home, assistant):
    expected = await assistant(*ON)
    with (
        patch(f"{HOOKS}.claims._is_ours", return_value=True),
        patch(f"{HOOKS}.claims._async_own_answer", return_value=None),
        patch("custom_components.jarvis_learning.language.reader.may_refer_back"),
    ):
        assert await assistant(ON[0], at="bedroom", pause=30) == expected
    assert set(home.lit()) == {"kitchen_light", "bedroom_light"}
    assert not (assistant.model and assistant.model.inputs)


async def test_twenty_conversations_at_once_each_get_their_own_answer(home, assistant):
    await assistant(*ON)
    await home.wait(2)
    stranger = {"user": "clara", "at": None, "pause": 0}
    turns = [beside(assistant)("no, the bedroom", **stranger) for _ in range(19)]
    turns.insert(10, assistant("no, the bedroom", pause=0))
    replies = await asyncio.gather(*turns)
    assert [n for n, reply in enumerate(replies) if "Put" in reply] == [10]
    assert "kitchen_light" not in home.lit()
    assert claims(home.hass) == []


@pytest.mark.parametrize("steps", [0, 1, 3, None])
async def test_unloading_with_claims_and_completions_in_flight(home, assistant, steps, caplog):
    """Unload so many steps of the loop after twenty sentences, or once a device is being worked."""
    hass, cores = home.hass, list(intent.async_get(home.hass))
    await home.rule(person=None, to_area="living_room", spoken_in="office")
    await assistant(*ON)
    await home.wait(2)
    reached, gate, turn_on = asyncio.Event(), asyncio.Event(), Light.async_turn_on

    async def slowly(light, **data):
        reached.set()
        await gate.wait()
        await turn_on(light, **data)

    if assistant.model:
        assistant.model.tools = [("HassTurnOn", {"area": "Office", "domain": ["light"]})]
    sentences = [("no, the bedroom", "kitchen"), (ON[0], "office")] * 10
    with patch.object(Light, "async_turn_on", slowly):
        turns = asyncio.gather(*(beside(assistant)(s, at=at, pause=0) for s, at in sentences))
        for _ in range(steps or 0):
            await asyncio.sleep(0)
        if steps is None:
            await reached.wait()
        await home.stop()
        assert list(intent.async_get(hass)) == cores
        assert get_agent_manager(hass).trigger_sentences == []
        gate.set()
        replies = await turns
    await home.wait(181)
    assert list(intent.async_get(hass)) == cores
    assert get_agent_manager(hass).trigger_sentences == []
    assert "intent-failed" not in replies and all(replies[1::2])
    assert {"floor_lamp", "desk_lamp"} & set(home.lit())
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
