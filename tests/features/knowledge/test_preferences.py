"""A newer preference replaces the one that it contradicts, and no other."""

import pytest

from custom_components.jarvis_learning.features.knowledge.engine import Draft, EntryType, Scope


def texts_after(bench, *texts):
    store = bench.learner.knowledge
    draft = Draft(type=EntryType.PREFERENCE, scope=Scope.PERSON, person="ben")
    for text in texts:
        store.add(store.drafter().note(draft, text))
    return [entry.text for entry in store.table]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("I like 19 degrees at night", "I prefer 21 degrees at night"),
        ("I like 19 degrees at night", "At night I want the heating on 20.5"),
        ("I like 19 degrees at night", "Ich mag nachts 18 Grad"),
        ("ich nachts 19 Grad mag", "ich nachts lieber zwanzig Grad möchte"),
        ("I like the bedroom at 19 degrees", "I like the bedroom temperature to be 17"),
        ("I like warm light", "I prefer cool light"),
        ("I like jazz", "I don't like jazz any more"),
        ("My favourite station is Radio Paradise", "My favourite station is FIP"),
        ("meine Lieblingsfarbe blau ist", "meine Lieblingsfarbe grün ist"),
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
        ("I like jazz", "I like opera"),
        ("I like tea", "I like coffee"),
        ("I like blue", "I don't like green"),
        ("I get up at 6 on Monday", "I get up at 9 on Sunday"),
        ("My favourite colour is blue", "My favourite band is Blur"),
    ],
)
def test_another_matter_stays(bench, older, newer):
    assert texts_after(bench, older, newer) == [older, newer]
