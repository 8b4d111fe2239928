"""Languages, and input of any kind."""

from dataclasses import astuple

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.jarvis_learning.language import (
    NamedArea,
    NamedEntity,
    Reading,
    fold,
    text_similarity,
)

WORDS = "nein nicht no not the die Küche desk lamp Licht an on auf to 20 twenty komma minus - % ?"
TEXTS = st.text() | st.lists(st.sampled_from(WORDS.split()) | st.text(max_size=3)).map(" ".join)


def test_a_region_does_not_change_the_language(reader):
    codes = ("de-CH", "EN_us", "fr", "dev", "*", "", None)
    assert [code for code in codes if reader.supports(code)] == ["de-CH", "EN_us"]


def test_nothing_is_guessed_in_an_unsupported_language(reader, names):
    reading = reader.read("Nein, Küche! Thanks", "nl", names)
    assert reading == Reading(language=None, key="nein kueche thanks")
    assert reader.correction(None, reading, names) is None


@pytest.mark.parametrize("text", ["KÜCHE, an!", "kueche an", "Ku\u0308che\u00a0an\n"])
def test_spellings_of_one_utterance_share_a_key(text):
    assert fold(text) == "kueche an"


def test_near_duplicates_score_higher_than_other_texts():
    key = fold("Sorry, I couldn't understand that")
    assert text_similarity(key, key) == 1
    assert text_similarity(key, fold("Sorry, I could not understand that.")) > 0.8
    assert text_similarity(key, fold("Turned on the light")) < 0.2


@settings(derandomize=True, max_examples=200, deadline=None)
@given(first=TEXTS, second=TEXTS, language=st.sampled_from(["de", "en"]))
def test_any_text_can_be_read_and_can_be_a_name(reader, first, second, language):
    names = reader.vocabulary(
        [NamedArea("area", (first, "Küche"))], [NamedEntity("light.a", (second,), "area")]
    )
    a, b = (reader.read(text, language, names) for text in (first, second))
    assert a.key == reader.read_reply(first, language, names).key == fold(first)
    assert 0 <= reader.similarity(a, b) <= 1
    assert all(0 < match.score <= 1 for match in names.nearest(first))
    fix = reader.correction(a, b, names)
    assert fix is None or astuple(fix)[-1] not in (None, "")
