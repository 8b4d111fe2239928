"""That there is nothing to undo is an answer."""

import pytest

from custom_components.jarvis_learning.const import AGENT_ID


@pytest.mark.parametrize("agent", [None, AGENT_ID])
@pytest.mark.parametrize("before", [["what time is it"], ["turn on the desk lamp", "undo"]])
async def test_nothing_to_undo_is_no_failure(home, agent, before):
    for sentence in (*before, "undo that"):
        await home.say(None, sentence, at="office", agent=agent)
        await home.wait(5)
    await home.wait(181)
    assert (await home.records("errors"), await home.records("fixes")) == ([], [])
    assert (await home.records("exchanges"))[0]["result"] != "failed"


@pytest.mark.parametrize("agent", [None, AGENT_ID])
async def test_a_reason_is_given_again_as_it_is(home, agent):
    await home.say(None, "turn on the desk lamp", at="office", agent=agent)
    for _ in range(2):
        result = await home.say(None, "no, the office lock", at="office", agent=agent)
        assert result.response.speech["plain"]["speech"].startswith("For safety")
    await home.wait(181)
    assert "failed" not in [one["result"] for one in await home.records("exchanges")]
