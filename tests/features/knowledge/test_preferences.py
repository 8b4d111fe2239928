"""A newer preference switches off the one that it rules out, and no other."""

from unittest.mock import patch

import pytest

from custom_components.jarvis_learning.features.knowledge.engine import (
    Draft,
    EntryType,
    Scope,
    replacing,
)


def texts_after(bench, *texts):
    store = bench.learner.knowledge
    draft = Draft(type=EntryType.PREFERENCE, scope=Scope.PERSON, person="ben")
    for text in texts:
        store.add(store.drafter().note(draft, text))
    assert [entry.text for entry in store.table] == list(texts)
    return [entry.text for entry in store.table if entry.status == "approved"]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("I like 19 degrees at night", "I prefer 21 degrees at night"),
        ("I like 19 degrees at night", "At night I want the heating on 20.5"),
        ("I like 19 degrees at night", "Ich mag nachts 18 Grad"),
        ("ich nachts 19 Grad mag", "ich nachts lieber zwanzig Grad möchte"),
        ("I like the bedroom at 19 degrees", "I like the bedroom temperature to be 17"),
        ("I like warm light", "I prefer cool light"),
        ("I like the blinds closed at night", "I like the blinds open at night"),
    ],
)
def test_a_contradiction_replaces(bench, older, newer):
    assert texts_after(bench, older, newer) == [newer]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("I like 19 degrees at night", "I like 22 degrees in the morning"),
        ("I like 19 degrees in the bedroom", "I like 22 degrees in the office"),
        ("I like 19 degrees", "I like my tea at 80 degrees"),
        ("I like the light at 30 percent", "I like the volume at 40 percent"),
        ("I like warm light", "I like the light at 30 percent"),
        ("I like warm light", "I like dim light"),
        ("I take 2 tablets at 8:00", "I take 1 tablet at 20:00"),
        ("I take 2 tablets", "I take 3 tablets"),
        ("I like red wine", "I like white wine"),
        ("Ich trinke gern kalten Tee", "Ich trinke gern warmen Tee"),
        ("I like the light on at 7", "I like the light off at 22"),
        ("I want the heating on at 7", "I want the heating on at 17"),
        ("I want the vacuum to start at 9", "I want the vacuum to start at 15"),
        ("I like 19 degrees at 8:00", "I like 21 degrees at 20:00"),
        ("I like 21 degrees when I am in", "I like 16 degrees when I am out"),
        ("I like the blinds open on Monday", "I like the blinds closed on Sunday"),
        ("My wifi password is Sonne!23", "My wifi password is sonne#23"),
        ("My blood group is A+", "My blood group is A-"),
        ("I like jazz", "I like opera"),
        ("I like jazz", "I don't like jazz any more"),
        ("My favourite station is Radio Paradise", "My favourite station is FIP"),
        ("meine Lieblingsfarbe blau ist", "meine Lieblingsfarbe grün ist"),
        ("My favourite mug is the blue one", "My favourite mug is in the dishwasher"),
        ("My favourite food is pizza", "My favourite food is also sushi"),
        ("I have a dog", "I hate dogs"),
        ("I like warm light", "I also like cool light"),
        ("I like tea", "I like coffee"),
        ("I like blue", "I don't like green"),
        ("I get up at 6 on Monday", "I get up at 9 on Sunday"),
        ("My favourite colour is blue", "My favourite band is Blur"),
    ],
)
def test_another_matter_stays(bench, older, newer):
    assert texts_after(bench, older, newer) == [older, newer]


@pytest.mark.parametrize("padding", ["", "and so on " * 60])
def test_one_more_preference_is_not_compared_with_all(bench, padding):
    texts_after(bench, *(f"I like song {number} {padding}" for number in range(60)))
    store = bench.learner.knowledge
    draft = Draft(type=EntryType.PREFERENCE, scope=Scope.PERSON, person="ben")
    with patch.object(replacing, "stance_of", wraps=replacing.stance_of) as reading:
        store.add(store.drafter().note(draft, f"I like one more {padding}"))
    assert reading.call_count <= (1 if padding else 31)
