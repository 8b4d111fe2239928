"""The nearest real name."""

import pytest


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("Stelampe", "switch.floor"),
        ("Steh Lampe", "switch.floor"),
        ("Wasserkocha", "switch.kettle"),
        ("Schreibtischleuchte", "light.desk"),
        ("flour lamp", "switch.floor"),
        ("telly", "media_player.tv"),
        ("Kuche", "kitchen"),
    ],
)
def test_slips_and_synonyms_are_clear_matches(names, words, meant):
    best = names.nearest(words)[0]
    assert best.id == meant
    assert best.score >= 0.8


def test_another_lamp_is_only_a_guess(names):
    matches = names.nearest("Leselampe")
    assert matches
    assert all(match.score < 0.8 for match in matches)


@pytest.mark.parametrize("words", ["Rakete", "", "?!", "x" * 10_000], ids=len)
def test_nothing_is_near_a_stranger(names, words):
    assert names.nearest(words) == []


def test_an_unexposed_entity_is_marked_and_can_be_left_out(names):
    assert [(m.id, m.exposed) for m in names.nearest("desk lamp", limit=2)] == [
        ("light.desk", True),
        ("light.old_desk", False),
    ]
    assert names.nearest("Teichpumpe", exposed_only=True) == []


def test_a_domain_narrows_the_matches(names):
    assert [match.id for match in names.nearest("bedroom", domain="light")] == ["light.bedroom"]
