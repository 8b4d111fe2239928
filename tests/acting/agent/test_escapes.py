"""The agent never goes round in circles, and answers reactions as a person would."""

import re

import pytest


@pytest.mark.parametrize(
    ("language", "sentence"),
    [("en", "turn on the reading lamp"), ("de", "Schalte die Stelampä ein")],
)
async def test_escapes_differ_and_help(talk, home, language, sentence):
    talk.defaults |= {"language": language, "at": None}
    talk.hide("light.desk_lamp")
    replies = [await talk(sentence) for _ in range(9)]
    assert len(set(replies)) == 9
    assert re.search("Floor lamp|Stehlampe", replies[1])
    assert not re.search("Desk lamp|Schreibtischlampe", "".join(replies))
    assert replies[3].endswith("?")
    stats = (await home.call("get_stats"))["loops"]
    assert (stats["loops"], stats["escapes"]) == (1, 8)


@pytest.mark.parametrize("language", ["en", "de"])
async def test_every_example_sentence_works(talk, language):
    talk.defaults["language"] = language
    replies = "".join([await talk("blorp flim") for _ in range(8)])
    examples = re.findall('"(.*?)"', replies)
    assert len(examples) >= 3
    for example in examples:
        await talk(example)
        assert talk.last.response.success_results, example


async def test_at_a_speaker_only_the_first_escape_may_be_a_question(talk):
    reopens = []
    for _ in range(7):
        reply = await talk("Schalte die Leselampe ein", user=None, language="de")
        reopens.append(talk.last.continue_conversation or reply.endswith("?"))
    assert reopens == [False, True] + [False] * 5


async def test_naming_a_suggested_device_finishes_the_command(talk):
    talk.defaults["at"] = None
    await talk("turn on the reading lamp")
    assert "Desk lamp" in await talk("turn on the reading lamp")
    await talk("the desk lamp")
    assert talk.lit() == {"desk_lamp": 100}


async def test_no_fallback_text_comes_twice_within_30_seconds_in_any_conversation(talk, home):
    talk.defaults["conversation_id"] = None
    replies = [await talk("blorp") for _ in range(10)]
    assert len(set(replies)) == 10
    assert (await home.call("get_stats"))["loops"]["loops"] == 0
    await home.wait(31)
    assert await talk("blorp") == replies[0]


async def test_a_broken_model_is_named_in_other_words_each_time(talk):
    model = await talk.model("primary")
    model.script.extend([RuntimeError()] * 4)
    replies = {await talk("tell me a story") for _ in range(4)}
    assert len(replies) == 4 and all("Model" in reply for reply in replies)


async def test_a_model_that_repeats_itself_is_cut_short_and_sees_what_was_said(talk):
    model = await talk.model("primary")
    model.script.extend(["Which lamp do you mean?"] * 2)
    first, second = await talk("brighten my day"), await talk("the nice one")
    assert first == "Which lamp do you mean?" != second
    await talk("hello")
    assert [c.content for c in model.histories[-1] if c.role == "assistant"] == [first, second]


async def test_the_same_good_answer_is_no_loop(talk, home):
    assert len({await talk("turn on the desk lamp") for _ in range(4)}) == 1
    assert len({await talk("is the desk lamp on") for _ in range(4)}) == 1
    model = await talk.model("primary")
    model.script.extend(["It is in Paris."] * 2)
    assert await talk("where is the Louvre") == await talk("please repeat that")


async def test_a_reported_loop_gets_an_escape(talk):
    await talk("blorp")
    assert "circles" in await talk("you're repeating yourself")


async def test_an_echo_ends_with_a_statement_and_then_with_silence(talk):
    model = await talk.model("primary")
    model.script.append("Is there anything else I can do for you?")
    statement = await talk(await talk("hello", user=None), user=None)
    assert statement.endswith(".") and not talk.last.continue_conversation
    assert await talk(statement, user=None) == ""
    assert len(model.inputs) == 1


@pytest.mark.parametrize(
    ("language", "command", "thanks", "reply"),
    [
        ("en", "turn on the light", "Thank you!", "You're welcome."),
        ("de", "Licht an", "Danke", "Gern geschehen."),
    ],
)
async def test_thanks_get_a_friendly_answer(talk, home, language, command, thanks, reply):
    await talk(command, language=language)
    assert await talk(thanks, language=language) == reply
    assert talk.last.response.error_code is None
    assert [outcome["reason"] for outcome in await home.records("outcomes")] == ["thanked"]


async def test_thanks_with_a_request_or_for_an_offer_reach_the_model(talk):
    model = await talk.model("primary")
    model.script.append("Shall I close the blinds?")
    await talk("thanks, and turn on the fan")
    await talk("yes thanks")
    assert len(model.inputs) == 2


async def test_a_complaint_is_told_how_to_put_it_right(talk):
    await talk("turn on the light")
    assert "undo that" in await talk("wrong room")
    await talk("the bedroom")
    assert talk.lit() == {"bedroom_light": 100}


async def test_a_language_that_we_cannot_speak_gets_no_english_escape(talk):
    replies = {await talk("blorp", language="fi") for _ in range(3)}
    assert replies == {"Pahoittelut, en ymmärtänyt"}
