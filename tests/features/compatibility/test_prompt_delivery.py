"""A repair issue says so when an agent is not told what was learned, and only then."""

from homeassistant.components import conversation
from homeassistant.helpers import intent, issue_registry as ir
import pytest

from tests.support.assistants import SET_UPS
from tests.support.scripted_agent import ScriptedAgent


def issues(hass):
    keys = (issue.translation_key for issue in ir.async_get(hass).issues.values())
    return [key for key in keys if key.startswith("prompt_")]


@pytest.mark.parametrize(("by_intent", "lit"), [(True, "bedroom_light"), (False, "kitchen_light")])
async def test_an_agent_that_never_reads_our_prompt(home, hass, by_intent, lit):
    await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    agent = await ScriptedAgent.add_to(hass, "Webhook", None)

    async def answer(given, chat_log):
        if by_intent:
            slots = {"area": {"value": "Kitchen"}, "domain": {"value": ["light"]}}
            await intent.async_handle(
                hass, "test", "HassTurnOn", slots, context=given.context, assistant="conversation"
            )
        else:
            data = {"entity_id": "light.kitchen_light"}
            await hass.services.async_call("light", "turn_on", data, True, given.context)
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(agent.entity_id, "Done.")
        )
        return conversation.async_get_result_from_chat_log(given, chat_log)

    agent._async_handle_message = answer
    await home.say(None, "turn on the light", at="kitchen", agent=agent.entity_id)
    await home.wait(181)
    assert (issues(hass), set(home.lit())) == (["prompt_not_read"], {lit})


async def test_a_model_without_the_assist_api(home, hass):
    await home.rule(to_area="bedroom")
    model = await ScriptedAgent.add_to(hass, "Model", None)
    await home.say("ben", "tell me a joke", agent=model.entity_id)
    await home.wait(2)
    assert issues(hass) == ["prompt_not_delivered"]


@pytest.mark.parametrize("assistant", SET_UPS, indirect=True)
async def test_local_answers_raise_no_issue(home, hass, assistant):
    await home.rule(to_area="bedroom")
    for text in ("How are you learning?", "turn on the light", "no, the office", "blorp"):
        await assistant(text)
        await home.wait(2)
        assert issues(hass) == []


async def test_installing_in_the_middle_of_a_conversation(home, hass):
    await home.rule(to_area="bedroom")
    model = await ScriptedAgent.add_to(hass, "Model")
    await home.stop()
    first = await home.say("ben", "tell me a joke", agent=model.entity_id)
    await home.start()
    await home.say("ben", "another", agent=model.entity_id, conversation_id=first.conversation_id)
    await home.wait(2)
    assert (len(await home.records("exchanges")), issues(hass)) == (1, [])
