"""The index finds a note by other forms of its words, and only for those who may read it."""

from dataclasses import replace

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jarvis_learning.features.knowledge.engine.records import (
    Audience,
    Card,
    EntrySource,
    Shelf,
)
from custom_components.jarvis_learning.features.knowledge.library.index import Index
from tests.support.language import mixed_lexicon

SHARED = Shelf(None, None, EntrySource.UPLOAD, stale=False)
NOTES = {
    "descale": "Descale the espresso maker every two months.",
    "bins": "The bins are collected on Tuesday.",
    "lint": "Das Flusensieb des Trockners nach jedem Gang leeren.",
    "key": "Der Schlüssel für den Keller hängt im Flur.",
    "pots": "Die Töpfe stehen unten im Schrank.",
    "plants": "Watering the orchids once a week is enough.",
    "code": "E15 means water in the base.",
}
EVERYONE = Audience()


def index_of(cards, cache):
    index = Index(cache, mixed_lexicon())
    index.update([], cards, last=True)
    return index


def found(index, query, audience=EVERYONE, vector=None):
    return [hit.id for hit in index.search(query, vector, audience, 3)]


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    cards = [Card(name, text, "", SHARED) for name, text in NOTES.items()]
    index = index_of(cards, tmp_path_factory.mktemp("index") / "cache.npz")
    yield index
    index.close()


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("how do I water an orchid", "plants"),
        ("Wo ist der Topf?", "pots"),
        ("Wo ist der Kellerschlüssel?", "key"),
        ("Sieb", "lint"),
        ("Schluessel", "key"),
        ("Flusnesieb", "lint"),
        ("expresso", "descale"),
        ("when is the rubbish picked up", "bins"),
        ("Wann kommt die Müllabfuhr?", "bins"),
        ("e15", "code"),
        ('"orchids" OR NEAR(* -x:', "plants"),
    ],
)
def test_a_note_is_found_by_stem_compound_typo_and_synonym(notes, query, name):
    assert found(notes, query)[0] == name


@pytest.mark.parametrize("query", ["", "what is the", "turn it on", "Quantenphysik"])
def test_small_and_unknown_words_find_nothing(notes, query):
    assert found(notes, query) == []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text())
def test_any_text_is_a_valid_query(notes, query):
    assert "plants" in found(notes, f"orchids {query}")


def test_other_peoples_entries_do_not_crowd_out_a_result(tmp_path):
    annas = [Card(str(n), "tea tea", "", replace(SHARED, owner="anna")) for n in range(600)]
    bens = Card("ben", "green tea with honey and lemon", "", replace(SHARED, owner="ben"))
    index = index_of([*annas, bens], tmp_path / "cache.npz")
    index.use_model("model")
    index.add_vectors("model", [*annas, bens], [[1, 0]] * 600 + [[0, 1]])
    assert found(index, "tea", Audience(person="ben")) == ["ben"]
    assert found(index, "tea", Audience(person="ben"), [1, 0]) == ["ben"]
    assert found(index, "tea", vector=[1, 0]) == []
    index.close()


def test_only_the_vectors_of_household_documents_are_cached(tmp_path):
    cards = [Card("manual", "salt", "", SHARED, impersonal=True), Card("own", "tea", "", SHARED)]
    first, second = (index_of(cards, tmp_path / "cache.npz") for _ in range(2))
    first.use_model("model")
    first.add_vectors("model", cards, [[1, 0], [0, 1]])
    first.save()
    second.use_model("model")
    assert [card.id for card in second.unembedded()] == ["own"]
    assert found(second, "sodium", vector=[1, 0]) == ["manual"]
    second.use_model("another")
    assert len(second.unembedded()) == 2
    first.close()
    second.close()
