"""Each domain's entry is complete, agrees with Home Assistant, and has its words."""

import importlib
import json
from pathlib import Path
import tomllib

from homeassistant.components import light
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest
import yaml

from custom_components import jarvis_learning
from custom_components.jarvis_learning.devices import (
    ASPECTS,
    ATTRIBUTES,
    DOMAINS,
    NAMED_DOMAINS,
    action_type_for,
    domain_in,
    entry_of,
)

ROOT = Path(jarvis_learning.__file__).parent
LANGUAGES = sorted(path.parent.name for path in ROOT.glob("language/locales/*/phrases.yaml"))
FEATURES = {
    "HassTurnOn": "TURN_ON",
    "HassTurnOff": "TURN_OFF",
    "HassSetPosition": "SET_POSITION",
    "HassFanSetSpeed": "SET_SPEED",
    "HassClimateSetTemperature": "TARGET_TEMPERATURE",
    "HassSetVolume": "VOLUME_SET",
}


def component(domain):
    return importlib.import_module(f"homeassistant.components.{domain}")


def intents(entry):
    controls = entry.aspects.values()
    return [one for c in controls for one in (c.set_by, *c.set_to.values()) if one]


@pytest.mark.parametrize("domain", DOMAINS)
def test_an_entry_is_complete(domain):
    entry = DOMAINS[domain]
    assert entry.aspects.keys() <= ASPECTS.keys()
    assert {aspect for asked in entry.services.values() for aspect in asked} <= entry.aspects.keys()
    assert set(entry.toggles.values()) <= entry.aspects.keys()
    assert entry.usual in (entry.aspects.keys() & ATTRIBUTES.keys() or {None})
    assert all(c.set_by.slot for c in entry.aspects.values() if c.set_by)
    assert not (entry.guarded and intents(entry))
    assert domain_in(action_type_for(domain)) == domain
    # A device may leave out any attribute.
    assert entry.describe("on", {}).keys() <= entry.aspects.keys()


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_an_attribute_is_complete(name):
    attribute = ATTRIBUTES[name]
    assert attribute.domains
    assert attribute.fields
    assert 0 < attribute.noise < attribute.alike < attribute.nudge
    assert attribute.nudge < attribute.highest - attribute.lowest
    assert attribute.in_degrees == (attribute.unit is None)


def test_every_aspect_belongs_to_a_domain():
    assert {aspect for entry in DOMAINS.values() for aspect in entry.aspects} == ASPECTS.keys()


@pytest.mark.parametrize(
    ("name", "celsius", "fahrenheit"),
    [("brightness", 20, 20), ("volume", 10, 10), ("temperature", 1, 2)],
)
def test_a_step_with_no_number(name, celsius, fahrenheit):
    assert [ATTRIBUTES[name].nudge_in(unit) for unit in ("°C", "°F")] == [celsius, fahrenheit]


def test_a_domain_with_no_entry_is_still_watched():
    assert entry_of("remote").describe("on", {}) == {"power": True}
    assert entry_of("text").describe("hello", {}) == {"state": "hello"}


def test_the_services_are_home_assistants():
    for domain, entry in DOMAINS.items():
        if named := {*entry.services, *entry.toggles} - {"increment", "decrement"}:
            listed = Path(component(domain).__file__).with_name("services.yaml").read_text()
            assert named <= yaml.safe_load(listed).keys()


async def test_the_intents_and_their_features_are_home_assistants(hass):
    worked = {domain: entry for domain, entry in DOMAINS.items() if intents(entry)}
    for domain in ("homeassistant", *worked, "intent"):
        assert await async_setup_component(hass, domain, {})
    await hass.async_block_till_done()
    handlers = {handler.intent_type: handler for handler in intent.async_get(hass)}
    for domain, entry in worked.items():
        for one in intents(entry):
            assert one.slot in {None, *map(str, handlers[one.name].slot_schema)}
            if one.feature:
                flags = f"{domain.title().replace('_', '')}EntityFeature"
                assert one.feature == getattr(component(domain), flags)[FEATURES[one.name]]


@pytest.mark.parametrize("mode", light.ColorMode)
def test_a_light_can_do_what_home_assistant_says(mode):
    coloured = light.color_supported([mode])
    for aspect, expected in (
        ("brightness", light.brightness_supported([mode])),
        ("color_temperature", coloured or light.color_temp_supported([mode])),
        ("hue", coloured),
    ):
        assert (
            DOMAINS["light"].intent(aspect, 1).suits({"supported_color_modes": [mode]}) == expected
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_phrases(language):
    phrases = yaml.safe_load((ROOT / "language/locales" / language / "phrases.yaml").read_text())
    routines = [domain for domain, entry in DOMAINS.items() if entry.runs_others]
    for section, prefix, names in (
        ("agent", "no_", NAMED_DOMAINS),
        ("feedback", "subject_", NAMED_DOMAINS),
        ("profiles", "", NAMED_DOMAINS),
        ("report", "for_", NAMED_DOMAINS),
        ("rules", "domain_", (*NAMED_DOMAINS, *routines)),
        ("rules", "attribute_", ATTRIBUTES),
    ):
        assert {prefix + name for name in names} <= phrases[section].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_words(language):
    words = tomllib.loads((ROOT / "language/locales" / language / "words.toml").read_text())
    assert set(NAMED_DOMAINS) <= {*words["devices"], *words["appliances"]} <= DOMAINS.keys()
    assert words["attributes"].keys() == ATTRIBUTES.keys()


def test_the_form_offers_every_attribute():
    field = yaml.safe_load((ROOT / "services.yaml").read_text())["record_correction"]["fields"]
    assert field["attribute"]["selector"]["select"]["options"] == list(ATTRIBUTES)
    labels = json.loads((ROOT / "strings.json").read_text())["selector"]["attribute"]["options"]
    assert labels.keys() == ATTRIBUTES.keys()
