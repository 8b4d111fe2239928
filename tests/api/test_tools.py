"""A model gets our tools only where they have a use, and all of them together stay small."""

import json

from homeassistant.helpers import llm
import probatio
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.feature_list import FEATURES
from tests.support.scripted_agent import ScriptedAgent

MOST_CHARACTERS = 1350
RELEASED = {
    "self_report": {"topic"},
    "search_knowledge": {"query"},
    "remember": {"text", "scope"},
    "give_feedback": {"rating", "comment"},
}
WRITING = {"remember", "give_feedback"}


def serialised():
    return {
        tool.name.removeprefix(f"{DOMAIN}__"): {
            "name": tool.name,
            "description": tool.description,
            "parameters": probatio.to_openapi(tool.parameters),
        }
        for feature in FEATURES
        for tool in feature.tools
    }


async def offered(home, user=None):
    """Return which of the released tools a new conversation in the kitchen gets."""
    context = llm.LLMContext(
        platform="test",
        context=home.context(user),
        language="en",
        assistant="conversation",
        device_id=home.speakers["kitchen"],
    )
    api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
    return {tool.name.removeprefix(f"{DOMAIN}__") for tool in api.tools} & RELEASED.keys()


def test_all_our_tools_together_stay_small():
    assert len(json.dumps(list(serialised().values()))) <= MOST_CHARACTERS


def test_released_tools_keep_their_names_and_arguments():
    tools = serialised()
    assert {name: set(tools[name]["parameters"]["properties"]) for name in RELEASED} == RELEASED


async def test_a_new_house_has_nothing_to_search_or_to_report(home):
    assert await offered(home) == await offered(home, "ben") == WRITING


async def test_the_report_is_offered_in_a_week_with_an_action(home):
    await home.say(None, "turn on the light", at="kitchen")
    await home.wait(181)
    assert await offered(home) == {*WRITING, "self_report"}
    await home.wait(8 * 86400)
    assert await offered(home) == WRITING


async def test_a_rule_is_something_to_report_and_nothing_to_search(home):
    await home.rule(to_area="bedroom")
    await home.wait(8 * 86400)
    assert await offered(home, "ben") == {*WRITING, "self_report"}
    assert await offered(home, "clara") == WRITING


async def test_search_is_offered_to_those_who_could_find_something(home):
    await home.say("ben", "Remember that I like my tea with ginger")
    await home.say(None, "Remember that the key is in the shed", at="kitchen")
    assert "search_knowledge" in await offered(home, "ben")
    assert "search_knowledge" not in await offered(home, "clara") | await offered(home)
    await home.call("add_knowledge", text="The bins go out on Thursday.")
    assert "search_knowledge" in await offered(home, "clara") & await offered(home)


@pytest.mark.parametrize("user", [None, "ben"])
async def test_no_tool_that_stores_is_offered_while_learning_is_off(home, user):
    await home.app("anna", "turn_off", f"switch.{DOMAIN}_learning")
    assert await offered(home, user) == set()


async def test_the_first_answer_of_the_first_conversation_can_be_rated(home):
    model = await ScriptedAgent.add_to(home.hass)
    first = await home.say(None, "When are the bins collected?", agent=model.entity_id)
    model.tools = [("give_feedback", {"rating": "down"})]
    await home.say(None, "Old news", agent=model.entity_id, conversation_id=first.conversation_id)
    assert [item["source"] for item in await home.records("feedback")] == ["tool"]
