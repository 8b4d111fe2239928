"""What makes an exchange a success."""

import logging

import pytest

from custom_components.jarvis_learning.core.facts import (
    Change,
    Failure,
    Origin,
    OriginKind,
    ToolCall,
)
from custom_components.jarvis_learning.learning.outcomes import Verdict

QUESTION = ("How tall is the Eiffel Tower?", "It is 330 metres tall.")


@pytest.mark.parametrize(
    ("follow_up", "result"),
    [
        ("How tall is the Eiffel Tower?", "not_understood"),
        ("Tell me how tall the Eiffel Tower is", "not_understood"),
        ("What do you mean?", "unclear"),
        ("That's wrong", "wrong"),
        ("Thank you", "success"),
        ("Turn on the kitchen light", "success"),
    ],
)
def test_the_next_sentence_judges_an_exchange(bench, follow_up, result):
    bench.say(*QUESTION, conversation_id="one")
    assert bench.results == ["success"]
    bench.say(follow_up, "Well.", conversation_id="two")
    assert bench.results[0] == result


def test_a_rephrase_is_logged_without_its_words(bench, caplog):
    caplog.set_level(logging.INFO)
    bench.works("Turn on the floor lamp")
    bench.works("Switch the floor lamp on")
    assert "Rephrase detected" in caplog.text
    assert "lamp" not in caplog.text


def test_a_repeat_counts_only_from_the_same_person_within_the_window(bench):
    bench.say(*QUESTION)
    bench.say(*QUESTION, person="ben")
    bench.wait(61)
    bench.say(*QUESTION)
    assert bench.results == ["success"] * 3


def test_louder_three_times_is_no_failure_and_no_loop(bench):
    for _ in range(3):
        bench.works("Lauter", "fan.office_fan", {"speed": "?"}, language="de", conversation_id="c")
    assert bench.results == ["success"] * 3
    assert not bench.learner.loops.table


@pytest.mark.parametrize("answer", ["The kitchen", "Turn on the light in the kitchen"])
def test_answering_the_assistants_question_is_no_failure(bench, answer):
    bench.say("Turn on the light", "In which room?", by_model=True)
    assert bench.results == ["neutral"]
    bench.works(answer, "light.kitchen_light")
    assert bench.results == ["success", "success"]
    assert bench.rows() == []


def test_thanks_that_the_agent_does_not_understand_costs_nothing(bench):
    for lamp in ("floor lamp", "desk lamp", "kitchen light"):
        bench.works(f"Turn on the {lamp}", conversation_id="c")
        bench.puzzles("Thank you", conversation_id="c")
    assert bench.learner.quality.score() == 1
    assert bench.rows() == []
    assert not bench.learner.loops.table


def test_an_undone_action_is_no_success_until_a_person_says_that_it_was(bench):
    bench.works("Turn on the floor lamp")
    outcomes = bench.learner.outcomes
    for power in (True, False):
        now = bench.clock.now()
        outcomes.see(Change("light.floor_lamp", now, {"power": power}, Origin(OriginKind.DEVICE)))
        bench.wait(15)
    bench.wait(400)
    assert bench.results == ["wrong"]
    outcomes.put_right(next(iter(outcomes.results)), Verdict.POSITIVE)
    assert bench.results == ["success"]


def test_thanks_for_the_repair_does_not_excuse_the_mistake(bench):
    bench.works("Turn on the light", "light.kitchen_light")
    bench.puzzles("No, the bedroom")
    bench.say("Thanks", "You're welcome")
    assert bench.results[:2] == ["wrong", "neutral"]


@pytest.mark.parametrize(
    ("text", "reply", "state", "result"),
    [
        ("Turn off the floor lamp", "I've turned off the floor lamp.", "on", "not_done"),
        ("Turn off the floor lamp", "The floor lamp is off.", "on", "not_done"),
        ("Turn off the floor lamp", "OK.", "on", "not_done"),
        ("Turn off the floor lamp", "HassTurnOff(floor_lamp)", "on", "not_done"),
        ("Turn off the lights in the living room", "Done!", "on", "not_done"),
        ("Set the floor lamp to 20%", "Done, it is set.", "on", "not_done"),
        ("Set a timer for five minutes", "I've set a timer.", "on", "not_done"),
        ("Add milk to my shopping list", "I've added milk.", "on", "not_done"),
        ("Tell me my shopping list", "You have milk on it.", "on", "success"),
        ("It's too bright in here", "I've turned off the floor lamp.", "on", "not_done"),
        ("Turn off the floor lamp", "I've turned off the floor lamp.", "off", "success"),
        ("Turn off the lights in the living room", "Done!", "off", "success"),
        ("Is the floor lamp on?", "The floor lamp has been turned on.", "on", "success"),
        ("Tell me a story", "I've opened the old book of tales.", "on", "success"),
        ("Turn off the floor lamp", "Shall I turn off the floor lamp?", "on", "neutral"),
    ],
)
def test_a_claim_needs_a_deed(bench, text, reply, state, result):
    bench.house.states["light.floor_lamp"] = state
    look = ToolCall(name="GetLiveContext", arguments={})
    bench.say(text, reply, by_model=True, tool_calls=(look,))
    assert bench.results == [result]


def test_a_tool_that_changes_no_device_is_a_deed(bench):
    call = ToolCall(name="HassListAddItem", arguments={"item": "apples"})
    bench.say("Add apples to my list", "I've added apples.", by_model=True, tool_calls=(call,))
    assert bench.results == ["success"]


def test_a_broken_agent_fails(bench):
    bench.say(QUESTION[0], "", failure=Failure.AGENT_ERROR)
    assert bench.results == ["failed"]
    assert bench.rows() == []


def test_scores_are_by_category_and_person(bench):
    bench.say(*QUESTION, person="ben")
    bench.misses("Turn on the rocket")
    quality = bench.learner.quality
    assert (quality.score("anna"), quality.score("ben"), quality.score("clara")) == (0, 1, None)
    scores = {category: figures["score"] for category, figures in quality.summary().items()}
    assert scores == {"device_command": 0, "knowledge": 1, "smalltalk": None, "analysis": None}
    assert quality.latest("ben").text == QUESTION[0]


def test_counts_outlive_the_history_and_follow_forget(bench):
    for index in range(320):
        bench.say(*QUESTION, person="anna" if index % 2 else "ben")
        bench.wait(61)
    quality = bench.learner.quality
    assert (len(quality.exchanges), quality.summary()["knowledge"]["success"]) == (300, 320)
    bench.learner.forget_since(bench.clock.now() - 62 * 10, None)
    assert quality.summary()["knowledge"]["success"] == 310
    bench.learner.forget_person("ben")
    assert quality.summary()["knowledge"]["success"] == 155


def test_an_unsupported_language_is_not_scored(bench):
    for _ in range(2):
        bench.say("Quelle heure est-il", "Il est midi.", language="fr")
    assert bench.results == ["neutral", "neutral"]
    assert bench.learner.quality.score() is None


def test_a_disabled_tracker_records_nothing(bench):
    bench.configure(response_quality={"enabled": False})
    bench.misses("Turn on the rocket")
    assert (bench.results, bench.rows()) == ([], [])


def test_words_about_an_excluded_entity_are_not_kept(bench):
    bench.configure(privacy={"excluded_entities": ("light.floor_lamp",)})
    bench.puzzles("Wiggle the floor lamp")
    (exchange,) = bench.learner.quality.exchanges
    (row,) = bench.rows()
    assert (exchange.text, exchange.reply, row["text"], row["entity_id"]) == (None,) * 4
