"""Scripts, number words, inflected names, and a word that is both "no" and "not"."""

import pytest
from unicode_rbnf import RbnfEngine

from custom_components.jarvis_learning.language import NamedArea, NamedEntity, fold, words_of
from custom_components.jarvis_learning.language.folders import available_languages
from custom_components.jarvis_learning.language.loading import load_languages, read_language
from custom_components.jarvis_learning.language.segments import segment


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("रसोई की बत्ती, चालू!", ["रसोई", "की", "बत्ती", "चालू"]),
        ("அறையில் விளக்கு", ["அறையில்", "விளக்கு"]),
        ("打开厨房灯50%", ["打", "开", "厨", "房", "灯", "50", "%"]),
        ("ปิดไฟTV", ["ปิ", "ด", "ไ", "ฟ", "tv"]),
        ("چراغ\u200cها", ["چراغها"]),
        ("L\u2019entrée, don't", ["l", "entree", "dont"]),
    ],
)
def test_a_text_is_split_as_its_script_asks(text, words):
    assert words_of(text) == words


@pytest.mark.parametrize("code", sorted(available_languages()))
def test_number_words_are_read_as_unicode_spells_them(code):
    engine, lexicon = RbnfEngine.for_language(code), read_language(code).lexicon
    numbers = [*range(2, 101), 250, 2100, 2700, 4000, 6500]
    spoken = (segment(fold(engine.format_number(number).text), lexicon) for number in numbers)
    assert [[term.meaning.number for term in terms] for terms in spoken] == [[n] for n in numbers]


@pytest.mark.parametrize(
    ("code", "name", "said"),
    [
        ("pl", "Sypialnia", "nie, w sypialni"),
        ("pl", "Biuro", "nie, w biurze"),
        ("pl", "Pokój dzienny", "nie, w pokoju dziennym"),
        ("pl", "Spiżarnia Kasi", "nie, w spiżarni Kasi"),
        ("pl", "Weranda", "nie, na werandzie"),
        ("sv", "Sovrum", "nej, i sovrummet"),
        ("sv", "Snickarbod", "nej, i snickarboden"),
        ("da", "Køkken", "nej, i køkkenet"),
        ("fr", "Entrée", "non, dans l'entrée"),
        ("fr", "Chambre de Léa", "non, la chambre Léa"),
        ("es", "El taller", "no, en el taller"),
        ("it", "Stanza dei giochi", "no, nella stanza giochi"),
    ],
)
def test_a_name_is_found_and_answered_as_it_was_said(reader, code, name, said):
    load_languages([code])
    names = ("Den", name)
    vocabulary = reader.vocabulary([NamedArea("den", names), NamedArea("spa", ("Spa",))], [])
    assert reader.read(said, code, vocabulary).areas == ("den",)
    assert reader.fitting_name(names, [said], code) == name


def test_the_lights_of_a_room_are_not_the_one_that_is_named_after_it(reader):
    load_languages(["es"])
    lamp = NamedEntity("light.one", ("Luz de la cocina",), "kitchen", None, True)
    vocabulary = reader.vocabulary([NamedArea("kitchen", ("Cocina",))], [lamp])
    said = ("enciende la luz de la cocina", "enciende las luces de la cocina")
    assert [reader.read(text, "es", vocabulary).entities for text in said] == [("light.one",), ()]


def test_an_alias_that_several_languages_share_still_beats_an_english_name(reader):
    load_languages(["es", "fr", "sv"])
    names = ("Living room", "Slaapkamer", "Salón", "Sovrum")
    assert [reader.fitting_name(names, [], code) for code in ("es", "sv")] == list(names[2:])
