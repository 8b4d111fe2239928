"""Rules sort a comment, and a model's answer is checked before it is believed."""

import json

import pytest

from custom_components.jarvis_learning.core.facts import Failure
from custom_components.jarvis_learning.features.feedback.engine import Feedback
from custom_components.jarvis_learning.features.feedback.engine.triage import (
    by_rules,
    case_for_model,
    from_model,
)
from tests.support.language import mixed_lexicon

ANSWER = {
    "category": "wrong_data",
    "is_actionable": True,
    "urgency": "low",
    "root_cause": "It guessed.",
    "suggested_fix": "Say that it is not known.",
    "knowledge_gap": "The day of the collection",
}


def feedback(comment, **fields):
    turn = {"turn_id": "t", "text": "When are the bins collected?", "reply": "On Monday."}
    return Feedback(id="f", time=0, rating=1, comment=comment, **turn | fields)


def kind(triage):
    return "fault" if triage.fault else "answer" if triage.states_answer else triage.category


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("No, they come on Tuesday.", "answer"),
        ("Tuesday", "answer"),
        ("Wrong. The capital of Australia is Canberra", "answer"),
        ("The spare key is under the flower pot", "answer"),
        ("It's Canberra, not Sydney", "answer"),
        ("That doesn't work, the code is 4711", "answer"),
        ("Out of date: it is now Friday", "answer"),
        ("You should have said that the filter is behind the flap", "answer"),
        ("Falsch, der Müll kommt dienstags", "answer"),
        ("Das stimmt nicht. Der Schlüssel liegt im Schuppen.", "answer"),
        ("Nicht Montag, sondern Mittwoch", "answer"),
        ("wrong, the guest room is upstairs", "answer"),
        ("You gave me the weather for Paris", "wrong_data"),
        ("Can you also control the sprinkler?", "feature_request"),
        ("Gewinne ein Handy! www.example.com", "spam"),
        ("It is in the shed", "answer"),
        ("The casino is on Main Street 5", "answer"),
        ("No, the lottery draw is on Saturday", "answer"),
        ("Das Gewinnspiel ist am Freitag", "answer"),
        ("Casino bonus, click here, 500 free spins", "spam"),
        ("Way too bright", "wrong_data"),
        ("No, it is far too loud", "wrong_data"),
        ("Viel zu kalt hier", "wrong_data"),
        ("The voice is creepy", "wrong_data"),
        ("This is ridiculous", "wrong_data"),
        ("I hate this voice", "wrong_data"),
        ("Stop interrupting my dinner", "wrong_data"),
        ("Stop talking so much", "unclear_response"),
        ("Red nicht so viel", "unclear_response"),
        ("The light did not come on", "fault"),
        ("The blinds won't go up", "fault"),
        ("Das Licht ging gar nicht an", "fault"),
        ("That was English", "wrong_language"),
        ("Rede auf Deutsch", "wrong_language"),
        ("That was wrong", "wrong_data"),
        ("Completely useless answer!", "wrong_data"),
        ("That's not what I asked", "wrong_data"),
        ("Das war leider total falsch", "wrong_data"),
        (None, "wrong_data"),
        ("That information is outdated", "outdated_data"),
        ("That is no longer true, we changed it last month", "outdated_data"),
        ("That is out of date, they have a new collection day", "outdated_data"),
        ("Das ist veraltet, er hat eine neue Nummer", "outdated_data"),
        ("No, they moved it", "wrong_data"),
        ("No, they moved it to Friday", "answer"),
        ("Wrong, the new company is Remondis", "answer"),
        ("No, that took 5 minutes", "wrong_data"),
        ("Nein, das hat 2 Minuten gedauert", "wrong_data"),
        ("Das stimmt nicht mehr", "outdated_data"),
        ("Please answer in German", "wrong_language"),
        ("Warum antwortest du auf Englisch?", "wrong_language"),
        ("Way too long, I only wanted the day", "unclear_response"),
        ("I didn't understand a word", "unclear_response"),
        ("Das habe ich nicht verstanden", "unclear_response"),
        ("It would be nice if you could order pizza", "feature_request"),
        ("Ich wünsche mir einen Wecker für das Bad", "feature_request"),
        ("Es wäre schön, wenn du Rezepte vorlesen könntest", "feature_request"),
        ("Nothing happened, the light stayed off", "fault"),
        ("Der Rollladen reagiert nicht", "fault"),
        ("BUY NOW cheap watches http://example.com", "spam"),
    ],
)
def test_rules_sort_a_comment(comment, expected):
    triage = by_rules(feedback(comment), mixed_lexicon())
    assert kind(triage) == expected
    assert bool(triage.knowledge_gap) == (expected == "answer")


@pytest.mark.parametrize(
    ("comment", "text", "acted", "expected"),
    [
        ("She speaks German", "What language does Oma speak?", False, "answer"),
        ("The manual is in German", "Which language has the manual?", False, "answer"),
        ("The vacuum never started", "Clean the kitchen", True, "fault"),
        ("The lamp is still off", "Turn on the light", True, "fault"),
        ("The light is not bright enough", "Turn on the light", True, "wrong_data"),
        ("The music is way louder than before", "What is playing?", False, "wrong_data"),
        (
            "That is out of date, he has a new number",
            "Tom's number?",
            False,
            "outdated_data",
        ),
        ("No, he has a new number", "How do I reach Tom?", False, "wrong_data"),
        ("No, it takes 5 minutes", "How long does an egg take?", False, "answer"),
        ("I asked 3 times", "Where is the key?", False, "wrong_data"),
        ("It didn't go off", "Turn off the fan", True, "fault"),
        ("I did not want the light on", "Turn on the fan", True, "wrong_data"),
        ("No, 30 percent", "Turn on the light", True, "wrong_data"),
    ],
)
def test_a_comment_is_read_beside_its_turn(comment, text, acted, expected):
    assert kind(by_rules(feedback(comment, text=text, acted=acted), mixed_lexicon())) == expected


def test_the_model_gets_a_comment_as_it_was_written():
    comment = 'Not at < 5 °C; the code is "a{b]\\"'
    assert json.loads(case_for_model(feedback(comment)))["comment"] == comment


def test_without_a_comment_the_turn_decides():
    assert kind(by_rules(feedback(None, failure=Failure.TIMEOUT), mixed_lexicon())) == "fault"
    german = feedback(None, reply="Das ist am Montag, und du musst sie rausstellen.")
    assert kind(by_rules(german, mixed_lexicon())) == "wrong_language"


@pytest.mark.parametrize(
    "change",
    [{"category": "other"}, {"urgency": 45}, {"is_actionable": "yes"}, {"root_cause": None}],
)
def test_an_invalid_answer_is_not_used(change):
    assert from_model(feedback("Bad"), ANSWER, mixed_lexicon())
    assert from_model(feedback("Bad"), ANSWER | change, mixed_lexicon()) is None


@pytest.mark.parametrize("gap", ["N/A", "n/a - technical", "None.", "", "Keine", "Server timeout"])
def test_no_gap_and_a_technical_one_are_not_real_gaps(gap):
    assert (
        from_model(feedback("Bad"), ANSWER | {"knowledge_gap": gap}, mixed_lexicon()).knowledge_gap
        is None
    )


def test_a_stated_answer_outranks_the_model():
    triage = from_model(feedback("No, on Tuesday"), ANSWER | {"category": "spam"}, mixed_lexicon())
    assert (triage.category, triage.states_answer, triage.judge) == ("wrong_data", True, "model")
