"""Humidity is corrected, learned and applied like any other value."""

from homeassistant.components.humidifier import HumidifierEntity
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
import pytest

from house.sim_house.devices import OnOff

ENTITY = "humidifier.humidifier"


class Humidifier(OnOff, HumidifierEntity):
    domain = "humidifier"
    _attr_target_humidity = 40
    _attr_min_humidity = 30
    _attr_max_humidity = 80

    async def async_set_humidity(self, humidity):
        self.command(target_humidity=humidity)


@pytest.fixture(autouse=True)
async def humidifier(hass, talk):
    assert await async_setup_component(hass, "humidifier", {})
    await talk.add(Humidifier("Humidifier"), "kitchen")


async def switch_on(talk, sentence="turn on the humidifier", language="en"):
    """The built-in agent has no sentence for a humidifier, so a model does it."""
    model = await talk.model("primary")
    model.script.append([("intent__HassTurnOn", {"name": "Humidifier"}), "OK."])
    await talk(sentence, user=None, language=language)
    assert talk.value(ENTITY) == "on"


async def corrections(home):
    await home.wait(181)
    records = await home.records("corrections")
    return [(c["action_type"], c["attribute"], c["value"], c["source"]) for c in records]


@pytest.mark.parametrize(
    ("language", "command", "correction"),
    [
        ("en", "turn on the humidifier", "no, 55 percent"),
        ("en", "turn on the humidifier", "no, set the humidity to 55"),
        ("de", "schalte den Luftbefeuchter ein", "nein, 55 Prozent"),
        ("de", "schalte den Luftbefeuchter ein", "nein, Luftfeuchtigkeit auf 55"),
    ],
)
async def test_a_spoken_correction_is_carried_out_and_kept(
    talk, home, language, command, correction
):
    await switch_on(talk, command, language)
    await talk(correction, user=None, language=language)
    assert (talk.value(ENTITY), talk.value(ENTITY, "humidity")) == ("on", 55)
    assert await corrections(home) == [("set_humidifier", "humidity", 55, "spoken")]


@pytest.mark.parametrize("sentence", ["no, 95 percent", "no, 21 degrees"])
async def test_a_value_that_it_cannot_take_teaches_nothing(talk, home, sentence):
    await switch_on(talk)
    await talk(sentence, user=None)
    assert talk.value(ENTITY, "humidity") == 40
    assert await corrections(home) == []


async def test_a_hand_on_the_dial_is_a_correction(talk, home):
    await switch_on(talk)
    await home.wait(10)
    await home.wall(ENTITY, target_humidity=55)
    assert await corrections(home) == [("set_humidifier", "humidity", 55, "silent")]


async def test_a_rule_is_learned_worded_and_applied(talk, home):
    await talk.rule(action_type="set_humidifier", attribute="humidity", value=55)
    for language, words in (("en", "humidity 55%"), ("de", "Luftfeuchtigkeit 55%")):
        (rule,) = await home.records("rules", language=language)
        assert words in rule["text"]
    await talk("turn on the humidifier")
    assert (talk.value(ENTITY), talk.value(ENTITY, "humidity")) == ("on", 55)


async def test_record_correction_refuses_more_than_saturation(home):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call(
            "record_correction", action_type="set_humidifier", attribute="humidity", value=101
        )
    assert refusal.value.translation_key == "value_out_of_range"
