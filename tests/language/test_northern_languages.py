"""What Dutch, Swedish and Danish ask of the reader and of the guard."""

import pytest

from custom_components.jarvis_learning.language import NamedArea, NamedEntity
from custom_components.jarvis_learning.language.guard_words import load_guard_words
from custom_components.jarvis_learning.language.loading import load_languages

AREAS = [NamedArea("bedroom", ("Slaapkamer", "Sovrum", "Soveværelse"))]
LAMP = NamedEntity("light.lamp", ("Leeslamp", "Golvlampa", "Loftslys"), "bedroom", None, True)


@pytest.fixture
def read(reader):
    def in_language(code, text):
        load_languages([code])
        return reader.read(text, code, reader.vocabulary(AREAS, [LAMP]))

    return in_language


@pytest.mark.parametrize(
    ("code", "addition", "step"),
    [
        ("sv", "sovrummet med", "sänk med två grader"),
        ("da", "soveværelset med", "sænk med to grader"),
        ("nl", "de slaapkamer erbij", "twee graden erbij"),
    ],
)
def test_one_word_adds_a_room_or_measures_a_step(read, code, addition, step):
    assert read(code, addition).follow_up.adds
    assert read(code, step).follow_up.step.size == 2


def test_carrying_something_along_adds_no_room(read):
    assert read("sv", "ta med den till sovrummet").follow_up is None


@pytest.mark.parametrize(
    ("code", "text", "stays"),
    [
        ("sv", "golvlampan ska inte vara tänd", "off"),
        ("da", "loftslyset skal ikke slukkes", "on"),
        ("nl", "de leeslamp moet niet aan", "off"),
    ],
)
def test_what_should_not_be_on_stays_off(read, code, text, stays):
    assert read(code, text).follow_up.stays == stays


def test_a_comparative_keeps_its_own_way(read):
    step = read("sv", "lite högre").follow_up.step
    assert (step.sign, step.goes_on) == (1, False)


def test_a_compound_may_end_in_a_short_word(read):
    assert read("da", "nej, loftslyset").entities == ("light.lamp",)


def test_a_closing_instead_rules_nothing_out(read):
    assert read("da", "nej, soveværelset i stedet for").areas == ("bedroom",)


def test_what_a_name_shows():
    guarded = """Voordeur, Garagedeur opener, Tuinpoort, Slot achterdeur, Hoofdkraan, Inbraakalarm,
        Ytterdörr, Garageport, Garageportöppnare, Öppna grinden, Grind, Dörrlås, Huvudkran, Larm,
        Hoveddør, Havelåge, Åbn porten, Lås op, Stophane, Tyverialarm, Døråbner"""
    harmless = """Deurbel, Lamp voordeur, Garageverlichting, Kinderslot, Dörrklocka, Garagelampa,
        Lampa ytterdörr, Barnlås, Dørklokke, Lys hoveddør, Køkkenventilator, Port 3 PoE,
        Luces de las escaleras, Grind size, Time slot"""
    is_guarded = load_guard_words().is_guarded
    assert [name for name in guarded.split(",") if not is_guarded(name)] == []
    assert [name for name in harmless.split(",") if is_guarded(name)] == []
