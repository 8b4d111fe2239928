"""The real reader, and a small house that has names in both languages."""

import pytest

from custom_components.jarvis_learning.language import NamedArea, NamedEntity, load_reader

AREAS = (
    NamedArea("kitchen", ("Kitchen", "Küche")),
    NamedArea("bedroom", ("Bedroom", "Schlafzimmer")),
    NamedArea("office", ("Office", "Büro")),
    NamedArea("bath", ("Bathroom", "Bad")),
    NamedArea("guest_bath", ("Gästebad",)),
)
ENTITIES = (
    NamedEntity("light.kitchen_ceiling", ("Ceiling light", "Deckenlampe"), "kitchen"),
    NamedEntity("light.office_ceiling", ("Office Ceiling Light", "Deckenlampe Büro"), "office"),
    NamedEntity("light.bedroom", ("Bedroom Light", "Schlafzimmerlicht"), "bedroom"),
    NamedEntity("light.desk", ("Desk lamp", "Schreibtischlampe", "Luxo"), "office"),
    NamedEntity("light.old_desk", ("Desk lamp",), "office", exposed=False),
    NamedEntity("switch.floor", ("Floor lamp", "Stehlampe"), "bedroom"),
    NamedEntity("climate.office", ("Heating", "Heizung"), "office"),
    NamedEntity("climate.kitchen", ("Heating", "Heizung"), "kitchen"),
    NamedEntity("cover.office", ("Blinds", "Rollladen"), "office"),
    NamedEntity("fan.bedroom", ("Fan", "Ventilator"), "bedroom"),
    NamedEntity("media_player.tv", ("TV", "Fernseher"), "bedroom"),
    NamedEntity("switch.kettle", ("Kettle", "Wasserkocher"), "kitchen"),
    NamedEntity("switch.pond", ("Pond pump", "Teichpumpe"), None, exposed=False),
    NamedEntity("sensor.energy", ("Energy",), None),
    NamedEntity("scene.thanks", ("Danke",), None),
)


@pytest.fixture(scope="session")
def reader():
    return load_reader()


@pytest.fixture(scope="session")
def names(reader):
    return reader.vocabulary(AREAS, ENTITIES)


@pytest.fixture(scope="session")
def read(reader, names):
    """Read a sentence that is written as "de: Licht an"."""

    def read(line):
        language, _, text = line.partition(": ")
        return reader.read(text, language, names)

    return read
