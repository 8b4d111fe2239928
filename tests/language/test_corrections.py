"""What a correction puts right."""

import pytest

from custom_components.jarvis_learning.core.preference import WantedArea, WantedDevice, WantedValue


@pytest.fixture
def correct(reader, names, read):
    def correct(line, acted_on=()):
        language, _, texts = line.partition(": ")
        first, second = texts.split("|")
        previous = read(f"{language}: {first}") if first else None
        return reader.correction(previous, read(f"{language}: {second}"), names, acted_on=acted_on)

    return correct


@pytest.mark.parametrize(
    "line",
    [
        "de: |Nein, das Schlafzimmer!",
        "de: Küchenlicht an|nicht die küche das schlafzimmer",
        "de: Küchenlicht an|schlafzimmer nicht küche",
        "de: Küchenlicht an|Die Küche nicht, das Schlafzimmer!",
        "de: Küchenlicht an|küche war falsch ich brauche das schlafzimmer",
        "de: Küchenlicht an|stopp ich meinte das Schlafzimmerlicht",
        "de: Küchenlicht an|im Schlafzimmer",
        "en: kitchen light on|no, turn on the bedroom light",
        "en: kitchen light on|the bedroom instead of the kitchen",
        "en: kitchen light on|no the bedroom one",
        "en: bedroom light on|I said the bedroom",
    ],
)
def test_a_room_is_corrected(correct, line):
    assert correct(line) == WantedArea("bedroom")


@pytest.mark.parametrize(
    ("line", "entity_id"),
    [
        ("en: |not that one, the desk lamp", "light.desk"),
        ("en: office light on|the desk lamp", "light.desk"),
        ("en: office light on|no, Luxo", "light.desk"),
        ("en: desk lamp on|no the ceiling light", "light.office_ceiling"),
        ("de: Licht im Büro aus|nein die Heizung", "climate.office"),
        ("de: Stehlampe an|nicht die Stehlampe sondern den Ventilator", "fan.bedroom"),
    ],
)
def test_an_entity_is_corrected(correct, line, entity_id):
    assert correct(line) == WantedDevice(entity_id)


@pytest.mark.parametrize(
    ("line", "attribute", "value"),
    [
        ("de: |nein, 21 Grad", "temperature", 21),
        ("de: Heizung auf 20|22 nicht 20", "temperature", 22),
        ("de: Licht an|das ist zu hell dreißig Prozent", "brightness", 30),
        ("de: Rollladen runter|nein nur halb", "position", 50),
        ("en: volume to 50|not fifty fifteen", "volume", 15),
        ("en: office to 20 degrees|no, office to 22", "temperature", 22),
        ("en: light to 80|forty percent", "brightness", 40),
    ],
)
def test_a_value_is_corrected(correct, line, attribute, value):
    assert correct(line) == WantedValue(attribute or "", value)


@pytest.mark.parametrize(
    "line",
    [
        "de: |das Schlafzimmer",
        "de: Küchenlicht an|mach das Licht im Büro an",
        "de: Küchenlicht an|jetzt das Büro",
        "de: Küchenlicht an|nein die Küche bleibt an",
        "de: Küchenlicht an|im Büro ist es nicht warm",
        "de: Küchenlicht an|nein mach das Licht im Büro nicht an",
        "de: Küchenlicht an|nein stell die Heizung auf 20",
        "de: Timer auf 5 Minuten|nein 10",
        "de: wer war Mozart|das Büro",
        "en: kitchen light on|and the bedroom too",
        "en: kitchen light on|no, turn the kitchen light off",
        "en: kitchen light on|no the kitchen is fine",
        "en: kitchen light on|no one is in the bedroom",
        "en: kitchen light on|sorry is the office light on",
        "en: kitchen light on|no I have two kids",
        "en: kitchen light on|no 400",
    ],
)
def test_a_new_request_or_a_remark_is_no_correction(correct, line):
    assert correct(line) is None


def test_what_was_really_done_settles_the_attribute_and_the_entity(correct):
    assert correct("de: mach es gemütlich|nein 30", ["cover.office"]).attribute == "position"
    fix = correct("de: Licht an|nein die Deckenlampe", ["light.desk"])
    assert fix.entity_id == "light.office_ceiling"


def test_naming_the_room_that_was_hit_corrects_nothing(correct):
    line = "de: Licht im Schlafzimmer an|nein, das Schlafzimmer"
    assert correct(line, ["light.bedroom"]) is None
    assert correct(line, ["light.kitchen_ceiling"]).area == "bedroom"


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("de: Licht an|mach doch 45 Prozent", 45),
        ("de: Licht an|stell auf 45 Prozent", 45),
        ("de: Licht an|ich möchte 45 Prozent", 45),
        ("en: lights on|go to 45 percent", 45),
        ("en: lights on|I need 45%", 45),
        ("en: lights on|closer to 45", 45),
        ("en: lights on|more like 45 percent", 45),
        ("en: lights on|I need two", None),
        ("en: lights on|go up by 10 percent", None),
        ("de: Licht an|mach 10 Prozent heller", None),
        ("de: Licht an|stell die Heizung auf 21 Grad", None),
    ],
)
def test_a_value_with_only_a_verb_is_a_correction(correct, line, value):
    correction = correct(line, ["light.bedroom"])
    assert (correction and correction.value) == value
