"""What an assistant's reply says."""

from home_assistant_intents import get_intents
from jinja2 import Template
import pytest

from custom_components.jarvis_learning.language import Direction
from custom_components.jarvis_learning.language.assist_grammar import load_grammar

SLOTS = {"entity": "Big Rocket", "area": "Attic", "floor": "Top", "state": "playing"}
SLOTS |= {"domain": "light", "device_class": "window"}


@pytest.fixture
def reply(reader, names):
    return lambda line: reader.read_reply(line[4:], line[:2], names)


def built_in_errors(language):
    errors = get_intents(language)["responses"]["errors"]
    return {key: Template(text).render(SLOTS).strip() for key, text in errors.items()}


@pytest.mark.parametrize("language", ["de", "en"])
def test_every_error_of_the_built_in_agent_is_a_fallback(reply, language):
    readings = {text: reply(f"{language}: {text}") for text in built_in_errors(language).values()}
    assert len(readings) > 20
    assert [text for text, r in readings.items() if not r.is_fallback or r.claims_done] == []


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_built_in_agent_gives_away_the_unknown_name(reply, language):
    for key, text in built_in_errors(language).items():
        name = {"no_area": "Attic", "no_floor": "Top"}.get(key)
        if key.startswith("no_entity"):
            name = "Big Rocket"
        assert reply(f"{language}: {text}").unknown_name == name, text


@pytest.mark.parametrize(
    ("line", "direction"),
    [
        ("de: Die Stehlampe ist jetzt aus", Direction.OFF),
        ("de: Ich habe die Stehlampe im Schlafzimmer ausgeschaltet. Soll ich mehr?", Direction.OFF),
        ("de: Stehlampe eingeschaltet", Direction.ON),
        ("en: OK. I've turned on the **floor lamp**.", Direction.ON),
        ("en: The floor lamp has been switched off. Turn it on any time.", Direction.OFF),
    ],
)
def test_a_claim_has_its_entity_and_direction(reply, line, direction):
    reading = reply(line)
    assert reading.claims_done
    assert (reading.entities, reading.direction) == (("switch.floor",), direction)


@pytest.mark.parametrize(
    "line",
    [
        "de: Die Stehlampe ist bereits ausgeschaltet.",
        "de: Die Tür ist zurzeit geöffnet.",
        "de: Ich konnte die Stehlampe leider nicht einschalten.",
        "de: Der Eiffelturm wurde 1889 fertig gestellt.",
        "en: The lamp is off.",
        "en: The lamp could not be turned off.",
        "en: Would you like the lamp turned off?",
        "en: The museum was opened in 1902.",
    ],
)
def test_a_state_a_failure_an_offer_or_a_fact_claims_nothing(reply, line):
    assert not reply(line).claims_done


@pytest.mark.parametrize(
    ("line", "asks"),
    [
        ("de: Welche Lampe meinst du?", True),
        ("en: Which room? There are two with lights.", True),
        ("en: Why did the bulb fail school? It wasn't bright.", False),
        ("fr: Quelle lampe ?", True),
    ],
)
def test_a_reply_may_ask_back(reply, line, asks):
    assert reply(line).is_question is asks


@pytest.mark.parametrize("language", ["hi", "nb", "ru", "th", "zh-CN"])
def test_the_errors_are_known_with_no_word_list(reader, names, language):
    load_grammar(language, language)
    errors = built_in_errors(language)
    readings = {key: reader.read_reply(text, language, names) for key, text in errors.items()}
    assert [key for key, reading in readings.items() if not reading.is_fallback] == []
    found = [readings[key].unknown_name for key in ("no_entity", "no_entity_in_area", "no_area")]
    assert found == ["Big Rocket", "Big Rocket", "Attic"]
    assert not reader.read_reply("Big Rocket 20", language, names).is_fallback
