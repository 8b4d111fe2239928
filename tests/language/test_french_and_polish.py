"""Word orders and forms that English and German lack."""

import pytest

from custom_components.jarvis_learning.language.loading import load_languages
from custom_components.jarvis_learning.language.reader import load_reader
from custom_components.jarvis_learning.language.readings import NamedArea, NamedEntity

FLOOR, DESK = "light.floor_lamp", "light.desk_lamp"
ROOMS = {"bath": "Łazienka", "study": "Gabinet", "garden": "Ogród", "child": "Pokój Zosi"}


@pytest.fixture
def read():
    load_languages(["fr", "pl"])
    reader = load_reader()
    vocabulary = reader.vocabulary(
        [NamedArea(area, (name,)) for area, name in ROOMS.items()],
        [
            NamedEntity(FLOOR, ("Lampadaire", "Lampa podłogowa"), "study"),
            NamedEntity(DESK, ("Lampka biurkowa",), "study"),
        ],
    )
    return lambda language, text: reader.read(text, language, vocabulary)


@pytest.mark.parametrize(
    ("text", "area"),
    [
        ("nie, w łazience", "bath"),
        ("nie, w gabinecie", "study"),
        ("chodziło mi o światło w ogrodzie", "garden"),
        ("nie, w pokoju Zosi", "child"),
    ],
)
def test_a_room_is_found_when_its_stem_changes(read, text, area):
    assert read("pl", text).areas == (area,)


@pytest.mark.parametrize("text", ["nie, lampkę na biurku", "nie, biurkową lampkę"])
def test_a_device_is_found_in_another_word_order(read, text):
    assert read("pl", text).entities == (DESK,)


@pytest.mark.parametrize(
    ("language", "text", "size", "sign"),
    [
        ("fr", "dix pour cent de plus", 10, 1),
        ("pl", "o stopień mniej", 1, -1),
        ("pl", "o jeden stopień więcej", 1, 1),
    ],
)
def test_a_step_has_its_size(read, language, text, size, sign):
    step = read(language, text).follow_up.step
    assert (step.size, step.sign) == (size, sign)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("fr", "le lampadaire, non"),
        ("fr", "je ne voulais pas le lampadaire"),
        ("pl", "nie chciałem lampy podłogowej"),
        ("pl", "nie włączaj lampy podłogowej"),
    ],
)
def test_a_lamp_that_is_turned_down_is_not_asked_for(read, language, text):
    follow_up = read(language, text).follow_up
    assert not follow_up.wanted
    assert [e.entity_id for mention in follow_up.unwanted for e in mention.entities] == [FLOOR]


def test_more_of_a_quality_does_not_follow_the_last_step(read):
    step = read("fr", "un peu plus fort").follow_up.step
    assert (step.sign, step.goes_on) == (1, False)


def test_behind_a_lamp_adds_no_lamp(read):
    assert read("pl", "za lampą podłogową").follow_up is None
