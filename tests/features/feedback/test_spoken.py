"""Praise and complaints are ratings; politeness and corrections of a device are not."""

import pytest

from custom_components.jarvis_learning.core.facts import Delivery
from custom_components.jarvis_learning.features.feedback.engine.triage import by_rules
from custom_components.jarvis_learning.features.knowledge.engine import Draft

QUESTION = "When are the bins collected?"


@pytest.mark.parametrize(
    ("sentence", "language", "ratings"),
    [
        ("That was wrong", "en", [1]),
        ("That's wrong, they come on Tuesday", "en", [1]),
        ("Das war falsch", "de", [1]),
        ("That's outdated", "en", [1]),
        ("Das ist leider veraltet", "de", [1]),
        ("Genau so!", "de", [5]),
        ("Perfect", "en", [5]),
        ("Thanks", "en", []),
        ("What time is it?", "en", []),
    ],
)
def test_a_reaction_rates_the_last_answer(bench, sentence, language, ratings):
    bench.say(QUESTION, "On Monday.")
    bench.say(sentence, "I see.", language=language)
    items = [(item.rating, item.text) for item in bench.learner.feedback.table]
    assert items == [(rating, QUESTION) for rating in ratings]


@pytest.mark.parametrize("sentence", ["No, the bedroom", "Undo that", "That was wrong"])
def test_reactions_to_a_device_leave_nothing_to_do(bench, sentence):
    bench.say("Turn on the light", actions=(bench.action("light.kitchen_light"),))
    bench.say(sentence)
    words = bench.learner.env.reader.words
    assert not any(by_rules(item, words).is_actionable for item in bench.learner.feedback.table)


def test_what_was_not_meant_for_the_assistant_is_taken_back(bench):
    bench.say(QUESTION, "On Monday.")
    bench.say("Perfect")
    assert len(bench.learner.knowledge.table) == 1
    bench.say("I wasn't talking to you")
    assert len(bench.learner.feedback.table) == len(bench.learner.knowledge.table) == 0


def test_quality_follows_the_outcome_of_a_turn_that_used_an_entry(bench):
    store = bench.learner.knowledge
    note = store.add(store.drafter().note(Draft(trusted=True), "The kitchen light is dimmable."))
    delivery = Delivery(text="...", knowledge_ids=(note.id,))
    bench.say("Light on", actions=(bench.action("light.kitchen_light"),), delivery=delivery)
    bench.say("Thanks")
    bench.wait(200)
    assert (store.table.get(note.id).times_used, store.table.get(note.id).quality_score) == (
        1,
        0.55,
    )
