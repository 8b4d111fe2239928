"""The agent passes a sentence on as it is, and falls back when that leads nowhere."""

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import chat_session, issue_registry as ir, llm
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.jarvis_learning.acting.agent import relay, router
from custom_components.jarvis_learning.const import AGENT_ID

BUILT_IN = "conversation.home_assistant"
LAMP_ON = ("intent__HassTurnOn", {"name": "Desk lamp"})


async def fall_back_on_the_built_in_agent(home):
    await home.call("configure", settings={"agent": {"fallback": BUILT_IN}})


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


async def test_the_primary_gets_the_request_as_it_came(talk, home):
    model = await talk.model("primary")
    model.script.append("Welches denn?")
    assert await talk("Erzähl ein Märchen", language="de-AT") == "Welches denn?"
    (given,) = model.inputs
    assert (given.conversation_id, talk.last.conversation_id) == ("talk-ben", "talk-ben")
    assert (given.context.user_id, given.language) == (home.users["ben"].id, "de-AT")
    assert given.device_id == home.speakers["kitchen"]
    assert talk.last.continue_conversation
    await talk("Ein kurzes", language="de-AT")
    assert [c.role for c in model.histories[-1]] == ["system", "user", "assistant", "user"]
    assert len(await home.records("exchanges")) == 2


@pytest.mark.parametrize(
    "failure",
    [
        RuntimeError("boom"),
        HomeAssistantError("boom"),
        TimeoutError(),
        "",
        ["Once upon", ConnectionError()],
        "Sorry, I don't understand.",
    ],
    ids=repr,
)
async def test_the_fallback_answers_the_same_turn_with_a_clean_history(talk, home, failure):
    primary, fallback = await talk.model("primary"), await talk.model("fallback", "Spare")
    primary.script.append(failure)
    assert await talk("tell me a story") == "Spare 1."
    assert [content.role for content in fallback.histories[0]] == ["system", "user"]
    assert [e["reply"] for e in await home.records("exchanges")] == ["Spare 1."]


async def test_a_model_gets_only_what_the_built_in_agent_does_not_understand(talk):
    model = await talk.model("fallback")
    await talk("turn on the light")
    await talk("what time is it")
    assert model.inputs == []
    assert [await talk("blorp"), await talk("turn on the rocket")] == ["Model 1.", "Model 2."]


async def test_the_more_useful_of_two_failures_is_given(talk):
    model = await talk.model("primary")
    await fall_back_on_the_built_in_agent(talk.home)
    model.script.append(RuntimeError())
    assert "rocket" in await talk("turn on the rocket")


async def test_after_three_timeouts_nobody_waits_until_the_mitigation_ends(talk, home):
    model = await talk.model("primary")
    await fall_back_on_the_built_in_agent(home)
    model.script.extend([TimeoutError()] * 3)
    for sentence in ["turn on the desk lamp"] * 4 + ["blorp"]:
        await talk(sentence)
    assert (talk.lit(), len(model.inputs)) == ({"desk_lamp": 100}, 3)
    await home.wait(3700)
    assert await talk("tell me a story") == "Model 4."


async def test_a_fallback_that_times_out_is_not_put_first(talk):
    model = await talk.model("fallback")
    model.script.extend([TimeoutError()] * 3)
    for _ in range(3):
        await talk("blorp")
    await talk("turn on the desk lamp")
    assert (talk.lit(), len(model.inputs)) == ({"desk_lamp": 100}, 3)


@pytest.mark.parametrize("steps", [[LAMP_ON], [LAMP_ON, "And"]], ids=["in flight", "answered"])
async def test_an_action_is_not_carried_out_twice_and_the_timeout_counts(talk, home, hass, steps):
    model = await talk.model("primary")
    await fall_back_on_the_built_in_agent(home)
    calls = async_capture_events(hass, EVENT_CALL_SERVICE)
    model.script.append([*steps, TimeoutError()])
    assert "did not finish" in await talk("turn on the desk lamp")
    assert [call.data["domain"] for call in calls].count("light") == 1
    assert [error["error_type"] for error in await home.records("errors")] == ["timeout"]


async def test_deltas_reach_the_pipeline_and_a_fallbacks_answer_follows_them(talk, home, hass):
    model = await talk.model("primary")
    await fall_back_on_the_built_in_agent(home)
    assert conversation.async_get_agent_info(hass, AGENT_ID).supports_streaming
    model.script.extend(["Once upon a time.", ["Let me see", ConnectionError()]])
    deltas = []
    for text in ("tell me a story", "turn on the desk lamp"):
        context = home.context("ben")
        given = conversation.ConversationInput(text, context, "c", None, None, "en", AGENT_ID)
        owner = {"context": context} if hasattr(chat_session.ChatSession, "in_use") else {}
        with (
            chat_session.async_get_chat_session(hass, "c", **owner) as session,
            conversation.async_get_chat_log(
                hass, session, given, chat_log_delta_listener=lambda _, d: deltas.append(d)
            ),
        ):
            await conversation.async_converse(hass, text, "c", context, "en", AGENT_ID)
    said = [delta["content"] for delta in deltas]
    assert said == ["Once upon a time.", "Let me see", " Turned on the light"]


async def test_an_agent_that_is_gone_is_named_and_the_fallback_steps_in(talk, home, hass):
    model = await talk.model("primary")
    await hass.data["conversation"].async_remove_entity(model.entity_id)
    assert "can't find the agent conversation.model" in await talk("turn on the light")
    assert talk.last.response.error_code and "agent_gone" in issues(hass)
    await fall_back_on_the_built_in_agent(home)
    await talk("turn on the light")
    assert talk.lit() == {"kitchen_light": 100}
    await home.call("configure", settings={"agent": {"primary": None}})
    assert "agent_gone" not in issues(hass)


async def test_an_agent_that_hands_the_sentence_back_gets_an_error(talk, hass):
    model = await talk.model("primary")
    model._async_handle_message = lambda given, _: conversation.async_converse(
        hass, given.text, given.conversation_id, given.context, agent_id=AGENT_ID
    )
    assert "myself" in await talk("hello")


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (router.planners, "plan"),
        (router, "async_run_triggers"),
        (router, "without_repetition"),
        (relay, "async_fresh_context"),
    ],
)
async def test_the_primarys_answer_arrives_if_our_code_fails(talk, monkeypatch, owner, name):
    await talk.model("primary")
    monkeypatch.setattr(owner, name, None)
    assert await talk("tell me a story") == "Model 1."


@pytest.mark.parametrize(
    ("language", "text"), [("en", "How are you learning?"), ("de", "Wie lernst du?")]
)
async def test_our_own_sentences_work_with_a_model_as_primary(talk, language, text):
    model = await talk.model("primary")
    assert await talk(text, language=language)
    assert model.inputs == []


@pytest.mark.parametrize("answer", ["Motion.", RuntimeError()], ids=repr)
async def test_in_front_of_a_model_the_built_in_agent_does_not_guess(talk, answer):
    model = await talk.model("fallback")
    model.script.append(answer)
    await talk("why did the office light turn on")
    assert (talk.lit(), len(model.inputs)) == ({}, 1)
    assert await talk("How are you learning?")
    assert len(model.inputs) == 1


@pytest.mark.parametrize(
    ("tool", "asked"), [("HassMediaSearchAndPlay", False), ("GetLiveContext", True)]
)
async def test_a_search_that_plays_is_an_action(talk, tool, asked):
    primary, spare = await talk.model("primary"), await talk.model("fallback", "Spare")

    async def start_the_tool_and_time_out(_given, chat_log):
        chat_log.delta_listener(chat_log, {"tool_calls": [llm.ToolInput(f"x__{tool}", {})]})
        raise TimeoutError

    primary._async_handle_message = start_the_tool_and_time_out
    await talk("play Blue Pines")
    assert bool(spare.inputs) is asked
