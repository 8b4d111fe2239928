"""Everyday situations, spoken to the agents of an in-process Home Assistant."""

from dataclasses import replace

from homeassistant.components import conversation
from homeassistant.helpers import chat_session, intent
import pytest

from custom_components.jarvis_learning.core.facts import Speaker

DAY = 86400


class Model(conversation.AbstractConversationAgent):
    """Turns on the light that it is told to, if any, and gives its reply."""

    supported_languages = "*"

    def __init__(self, hass):
        self.hass, self.reply, self.turns_on = hass, "", None

    async def async_process(self, user_input):
        hass = self.hass
        with (
            chat_session.async_get_chat_session(hass, user_input.conversation_id) as session,
            conversation.async_get_chat_log(hass, session, user_input) as log,
        ):
            if self.turns_on:
                data = {"entity_id": self.turns_on}
                await hass.services.async_call("light", "turn_on", data, True, user_input.context)
            content = conversation.AssistantContent(user_input.agent_id, self.reply)
            log.async_add_assistant_content_without_tools(content)
        response = intent.IntentResponse(user_input.language)
        response.async_set_speech(self.reply)
        return conversation.ConversationResult(response, session.conversation_id)


@pytest.fixture
def model(home):
    agent = Model(home.hass)
    conversation.async_set_agent(home.hass, home.entry, agent)
    agent.id = home.entry.entry_id
    return agent


async def results(home):
    return [item["result"] for item in reversed(await home.records("exchanges"))]


async def verdicts(home):
    return [(item["outcome"], item["reason"]) for item in reversed(await home.records("outcomes"))]


@pytest.mark.parametrize(
    "text",
    ["Nein, danke", "Stopp die Musik", "Schalte den Laptop ein", "Wo habe ich meine Schlüssel?"],
)
async def test_everyday_sentences_are_no_reaction_and_no_correction(home, text):
    first = "Mach das Licht in der Küche an"
    read = await home.call("analyze_text", text=text, previous=first, language="de")
    assert (read["reaction"], read["correction"], read["rephrase"]) == ("none", None, False)
    await home.say("ben", first, language="de")
    await home.say("ben", text, language="de")
    await home.wait(181)
    assert (await verdicts(home))[0] == ("positive", "kept")
    assert (await results(home))[0] == "success"
    assert await home.records("corrections") == []


@pytest.mark.parametrize(
    ("first", "second", "result"),
    [
        ("Licht in der Küche an", "Licht in der Küche aus", "success"),
        ("Mach das Licht in der Küche an", "Schalte das Küchenlicht ein", "not_understood"),
    ],
)
async def test_only_the_same_wish_is_a_rephrase(home, first, second, result):
    read = await home.call("analyze_text", text=second, previous=first, language="de")
    assert read["rephrase"] is (result != "success")
    await home.say("ben", first, language="de")
    await home.wait(2)
    await home.say("ben", second, language="de")
    (older, _) = home.learner.quality.exchanges
    assert (older.follow_up or "success") == result


async def test_a_correction_under_a_new_conversation_id_is_linked(home):
    await home.say(None, "Mach das Licht an", at="kitchen", language="de")
    await home.wait(5)
    await home.say(None, "Nein, das Schlafzimmer!", at="kitchen", language="de")
    assert await verdicts(home) == [("negative", "corrected")]
    assert await results(home) == ["wrong", "success"]
    assert await home.records("fixes") == []


async def test_two_speakers_under_one_id_are_not_linked(home):
    first = await home.say(None, "Mach das Licht an", at="kitchen", language="de")
    same = first.conversation_id
    await home.say(None, "no school tomorrow, right?", at="kitchen", conversation_id=same)
    await home.wait(181)
    assert await verdicts(home) == [("positive", "kept")]
    assert (await results(home))[0] == "success"


@pytest.mark.parametrize(
    ("television", "verdict"),
    [
        ("nein, das war ganz anders, Herr Kommissar", ("positive", "kept")),
        ("Das war falsch", ("positive", "kept")),
        ("Nein, das Büro", ("neutral", "superseded")),  # It was carried out.
    ],
)
async def test_what_the_television_said_leaves_no_trace(home, television, verdict):
    for text in ("Mach das Licht an", television, "nicht du"):
        await home.say(None, text, at="kitchen", language="de")
        await home.wait(3)
    await home.wait(181)
    assert await verdicts(home) == [verdict]
    assert await results(home) == ["success"]
    assert await home.records("corrections") == await home.records("fixes") == []
    assert television not in str(await home.call("export_data"))


def test_an_echo_teaches_nothing_and_counts_towards_a_loop(bench):
    satellite = Speaker(device_id="kitchen", satellite=True)
    question = "Welches Licht soll ich für dich einschalten?"
    bench.say("Mach das Licht an", question, speaker=satellite, language="de", conversation_id="c")
    heard = bench.say(question, question, speaker=satellite, language="de", conversation_id="c")
    assert heard.understanding.echo
    assert (bench.results, bench.rows()) == (["neutral"], [])
    assert len(bench.learner.loops.table) == 1


async def test_the_jarvis_agent_ends_an_echo_with_a_statement(home):
    jarvis = {"at": "kitchen", "language": "de", "agent": "conversation.jarvis_learning"}
    first = await home.say(None, "Mach die Rakete an", **jarvis)
    echo = first.response.speech["plain"]["speech"]
    last = await home.say(None, echo, conversation_id=first.conversation_id, **jarvis)
    assert not last.response.speech.get("plain", {}).get("speech", "").endswith("?")
    assert not last.continue_conversation
    assert [row["count"] for row in await home.records("fixes")] == [1]


@pytest.mark.parametrize(("is_on", "result"), [(True, "not_done"), (False, "success")])
async def test_a_claim_is_checked_against_the_lamp(home, model, is_on, result):
    await home.wall("light.floor_lamp", is_on=is_on)
    model.reply = "Die Stehlampe ist jetzt aus"
    await home.say("ben", "Mach die Stehlampe aus", agent=model.id, language="de")
    assert await results(home) == [result]
    assert [row["problem"] for row in await home.records("fixes")] == ["not_done"] * is_on


async def test_a_question_that_switched_a_light_is_negative_and_makes_no_rule(home, model):
    for _ in range(3):
        await home.wall("light.office_light", is_on=False)
        model.reply, model.turns_on = "Ich habe es eingeschaltet.", "light.office_light"
        await home.say("ben", "Ist das Bürolicht an?", agent=model.id, language="de")
        model.reply, model.turns_on = "Entschuldigung.", None
        await home.say("ben", "Nein, ich hab nur gefragt!", agent=model.id, language="de")
        await home.wait(400)
    assert [verdict for verdict, _ in await verdicts(home)] == ["negative"] * 3
    assert (await results(home))[::2] == ["wrong"] * 3
    assert await home.records("rules") == []


def test_ten_failing_calls_are_one_loop_and_one_error(bench):
    bench.model_misses("Rocket", times=10)
    assert [loop.kind for loop in bench.learner.loops.table] == ["tool_calls"]
    assert [error.error_type for error in bench.learner.errors.table] == ["entity_not_found"]


async def test_a_week_of_rockets_is_one_row_and_a_lamp_makes_it_work(home):
    for user in ("anna", "ben", None, "anna"):
        await home.say(user, "Mach die Rakete an", language="de")
        await home.wait(1.5 * DAY)
    (row,) = await home.records("fixes")
    assert (row["text"], row["count"]) == ("Mach die Rakete an", 4)
    await home.call("apply_fix", id=row["id"], entity_id="light.desk_lamp")
    await home.say("ben", "Mach die Rakete an", language="de")
    assert home.hass.states.get("light.desk_lamp").state == "on"


def test_a_slow_model_is_not_wrong_and_the_window_starts_at_its_answer(bench):
    early = bench.say("Hello", "Hi").turn
    bench.wait(50)
    action, now = bench.action("light.floor_lamp", before={"power": True}), bench.clock.now()
    slow = replace(early, id=bench.env.new_id(), text="Turn on the floor lamp", ended=now)
    bench.learner.hear(replace(slow, reply="Done.", actions=(action,), by_model=True))
    bench.wait(30)
    assert (bench.results, len(bench.learner.errors.table)) == (["success"] * 2, 0)
    bench.say("That was the wrong lamp", "Sorry.")
    assert bench.results[1] == "wrong"


async def test_a_command_to_an_unavailable_light_is_an_error(home):
    await home.wall("light.floor_lamp", available=False)
    await home.say("ben", "Turn on the floor lamp")
    (error,) = await home.records("errors")
    assert (error["error_type"], error["action_type"], error["entity_id"]) == (
        "service_unavailable",
        "set_light",
        "light.floor_lamp",
    )
