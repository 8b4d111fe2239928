"""Which areas and entities a sentence names."""

import pytest

from custom_components.jarvis_learning.language import NamedArea, NamedEntity


@pytest.mark.parametrize(
    ("line", "areas", "entities"),
    [
        ("de: Küchenlicht an", ("kitchen",), ()),
        ("de: licht in der kueche an", ("kitchen",), ()),
        ("de: Schlafzimmerlicht an", ("bedroom",), ("light.bedroom",)),
        ("de: Licht im Gästebad an", ("guest_bath",), ()),
        ("de: Licht im Badezimmer an", ("bath",), ()),
        ("de: Bürodeckenlicht aus", ("office",), ("light.office_ceiling",)),
        ("de: Schreibtisch Lampe an", (), ("light.desk",)),
        ("de: die Lampe am Schreibtisch an", (), ("light.desk",)),
        ("de: Heizung an", (), ()),
        ("de: nicht die Küche, das Büro", ("office",), ()),
        ("de: Danke", (), ()),
        ("en: ceiling light in the office on", ("office",), ("light.office_ceiling",)),
        ("en: desk lamp on", (), ("light.desk",)),
        ("en: pond pump on", (), ("switch.pond",)),
        ("en: turn on the light", (), ()),
        ("en: that was bad", (), ()),
    ],
)
def test_names_are_found_however_they_are_written(read, line, areas, entities):
    reading = read(line)
    assert (reading.areas, reading.entities) == (areas, entities)


def test_an_entity_keeps_its_domain_whatever_its_name_suggests(read):
    assert read("de: Stehlampe an").domains == {"switch"}


def test_the_name_as_spoken_wins_over_its_synonym(reader):
    names = reader.vocabulary(
        [NamedArea("living", ("Living room",)), NamedArea("lounge", ("Lounge",))],
        [
            NamedEntity("light.a", ("Wall lamp",), None),
            NamedEntity("light.b", ("Wall light",), None),
        ],
    )
    reading = reader.read("wall light in the lounge on", "en", names)
    assert (reading.areas, reading.entities) == (("lounge",), ("light.b",))


def test_a_number_in_a_name_is_no_value(reader):
    names = reader.vocabulary([NamedArea(f"b{n}", (f"Bedroom {n}",)) for n in (1, 2)], [])
    reading = reader.read("lights on in bedroom two", "en", names)
    assert (reading.areas, reading.value) == (("b2",), None)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("de: Mach die Rakete an", "Rakete"),
        ("de: Leselampe aus", "Leselampe"),
        ("de: Licht im Wintergarten an", "Wintergarten"),
        ("de: Mach die Stehlampe an", None),
        ("de: wer war Mozart", None),
        ("en: can you turn on the reading lamp?", "reading lamp"),
        ("en: play Queen", None),
        ("en: add milk to the list", None),
    ],
)
def test_a_name_that_the_house_lacks_is_given_as_spoken(read, line, name):
    assert read(line).unknown_name == name


@pytest.mark.parametrize(
    ("name", "language", "text", "is_named"),
    [
        ("Office light", "en", "turn on the office light", True),
        ("Office light", "en", "turn on the office lamp", True),
        ("Office light", "en", "turn on the office lights", False),
        ("Office light", "en", "office lamps off", False),
        ("Office lamp", "en", "office lights off", False),
        ("Office blind", "en", "close the office blinds", False),
        ("Office lights", "en", "turn on the office lights", True),
        ("Office ceiling light", "en", "turn on the office ceiling lights", True),
        ("Bürolicht", "de", "Bürolicht an", True),
        ("Bürolicht", "de", "Mach die Bürolichter an", False),
        ("Büro Lampen", "de", "Bürolampen an", True),
    ],
)
def test_a_plural_means_the_room_unless_it_is_the_name(reader, name, language, text, is_named):
    names = reader.vocabulary(
        [NamedArea("office", ("Office", "Büro"))], [NamedEntity("light.one", (name,), "office")]
    )
    reading = reader.read(text, language, names)
    assert (reading.areas, bool(reading.entities)) == (("office",), is_named)
