"""Approved rules complete the calls of any agent, for every kind of device."""

from homeassistant.helpers import intent
import pytest

from custom_components.jarvis_learning.devices import action_type_for
from tests.acting.hooks.test_in_place import ON, only

KITCHEN = {"area": "Kitchen"}


def changed(home, before):
    return {entity_id for entity_id, state in home.states().items() if state != before[entity_id]}


@pytest.mark.parametrize(
    ("language", "text", "call", "worked"),
    [
        ("en", "close the blinds", ("HassTurnOff", {"device_class": ["blind"]}), "cover"),
        ("de", "Schließe das Rollo", ("HassTurnOff", {"domain": ["cover"]}), "cover"),
        ("en", "turn on the fan", ("HassTurnOn", {"domain": ["fan"]}), "fan"),
        ("de", "Ventilator an", ("HassTurnOn", {"name": "Küchenventilator"}), "fan"),
        (
            "en",
            "set the temperature to 22 degrees",
            ("HassClimateSetTemperature", {"temperature": 22}),
            "climate",
        ),
        ("en", "pause the music", ("HassMediaPause", {}), "media_player"),
        ("de", "Musik ausschalten", ("HassMediaPause", {}), "media_player"),
        (
            "de",
            "Stelle die Lautstärke auf 50 Prozent",
            ("HassSetVolume", {"volume_level": 50}),
            "media_player",
        ),
    ],
)
async def test_a_room_rule_for_each_kind_of_device(home, assistant, language, text, call, worked):
    await home.rule(action_type=action_type_for(worked), person=None, to_area="office")
    if worked == "media_player":  # "Off" and "pause" also reach what runs where they are said.
        await home.wall("media_player.kitchen_player", state="paused")
    if worked == "cover":
        await home.wall("cover.kitchen_blind", current_cover_position=0)
    before = home.states()
    await assistant(text, (call[0], KITCHEN | call[1]), language=language)
    (entity_id,) = changed(home, before)
    assert entity_id.startswith(f"{worked}.office")


@pytest.mark.parametrize(
    ("text", "call", "entity_id", "attribute", "shown"),
    [
        ("close the blinds", "HassTurnOff", "cover.kitchen_blind", "position", "current_position"),
        ("turn on the fan", "HassTurnOn", "fan.kitchen_fan", "speed", "percentage"),
    ],
)
async def test_a_value_rule_for_other_devices(
    home, assistant, text, call, entity_id, attribute, shown
):
    domain = entity_id.partition(".")[0]
    wish = {"area": "kitchen", "attribute": attribute, "value": 30}
    await home.rule(action_type=action_type_for(domain), person=None, **wish)
    await assistant(text, (call, KITCHEN | {"domain": [domain]}))
    assert home.value(entity_id, shown) == 30


@only("model")
@pytest.mark.parametrize(
    ("calls", "worked"),
    [
        ([ON[1], ON[1]], {"light.bedroom_light"}),
        ([("HassTurnOn", {"name": "Kitchen light"}), ON[1]], {"light.bedroom_light"}),
        ([("HassTurnOn", {"name": "Chandelier"}), ON[1]], {"light.bedroom_light"}),
        ([("HassTurnOn", {"domain": "light"})], {"light.bedroom_light"}),
        ([("HassTurnOn", {"name": "Kitchen fan"})], {"fan.kitchen_fan"}),
        (
            [ON[1], ("HassTurnOn", {"name": "Kitchen plug"})],
            {"light.bedroom_light", "switch.kitchen_plug"},
        ),
        ([("HassTurnOff", KITCHEN | {"domain": ["light"]})], set()),
        ([("HassTurnOff", KITCHEN | {"device_class": ["blind"]})], {"cover.kitchen_blind"}),
        ([("HassTurnOn", {"area": 7, "domain": 7})], set()),
        ([("HassTurnOn", {"area": "Attic", "domain": ["light"]})], set()),
    ],
)
async def test_a_model_that_makes_several_or_wrong_calls(home, assistant, calls, worked, caplog):
    await home.rule(person=None, to_area="bedroom")
    before = home.states()
    await assistant(ON[0], *calls)
    assert changed(home, before) == worked
    assert not [r for r in caplog.records if "jarvis" in r.name and r.levelname == "ERROR"]


@only("model")
async def test_a_call_for_another_class_of_device_is_not_the_request(home, assistant):
    await home.rule(person=None, to_area="bedroom")
    await home.wall("cover.kitchen_blind", current_cover_position=0)
    await assistant(ON[0], ("HassTurnOn", KITCHEN | {"device_class": ["blind"]}))
    assert (home.value("cover.kitchen_blind"), home.lit()) == ("open", {})


@only("model")
async def test_a_value_that_the_model_made_up_gives_way_to_the_rule(home, assistant):
    await home.rule(person=None, area="kitchen", attribute="brightness", value=30)
    await assistant(ON[0], ON[1], ("HassLightSet", KITCHEN | {"brightness": 100}))
    assert home.lit() == {"kitchen_light": 30}


@only("model")
async def test_the_wrappers_keep_the_order_of_the_intents(home, assistant):
    cores = list(intent.async_get(home.hass))
    await assistant("hello")
    wrapped = list(intent.async_get(home.hass))
    assert wrapped != cores
    assert [h.intent_type for h in wrapped] == [h.intent_type for h in cores]
