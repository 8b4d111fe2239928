"""Which entities learning must leave alone."""

from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.jarvis_learning.const import AGENT_ID
from custom_components.jarvis_learning.language.guard_words import load_guard_words
from house.sim_house.devices import Switch
from house.sim_house.furnishing import async_place

WORDS = load_guard_words()
GUARDED = """
garage_door_opener; Garage; Garage relay 2; Open the garage; Garage opener; GarageDoor; Side gate;
Front door buzzer; Doorbell door release; Unlock the shed; Deadbolt; Water valve; Floodlight siren;
House alarm; Disarm; Open the gate and turn on the lights; Outdoor siren; Opener; Gate motor;
Garagentor; Türöffner; turoffner; Garagentoröffner; Haustür; haustur; Hoftor; Schiebetor; Tor auf;
Torantrieb; Tormotor; Klingel Türsummer; Türschloss; Magnetventil; Alarmanlage; Außensirene;
Sirene Kamera; Garage öffnen; Garagenöffner; Schranke; Einfahrtstor links; Ventilsteuerung"""
HARMLESS = """
Garage light; Garage freezer; Garage plug; Outdoor plug; Indoor fountain; Door bell chime volume;
Doorbell; Gateway LED; Front door light; Light by the door; Gate camera; Siren volume; Monitor;
Alarm clock; Wake up alarm; Wall clock; Ad block; Plug child lock; Bottle opener; Irrigate; Motor;
Patio door blind; Open the garage blinds; Garage door opener light; Navigator; Projector; Summer;
Ventilator; Deckenventilator; Wecker; Licht Haustür; Türklingel; Garagenlicht; Torbeleuchtung;
Steckdose Garage; Temperatur; Kühlschrank; Projektor; Generator; Rollo Terrassentür; Tortenplatte;
Pumpenmotor; Motorsteuerung; Ventilatorschalter; Schaltaktor; Kindersicherung; Garage Ventilator"""


def names(text):
    return [name.strip() for name in text.split(";")]


def test_what_a_name_shows():
    assert [name for name in names(GUARDED) if not WORDS.is_guarded(name)] == []
    assert [name for name in names(HARMLESS) if WORDS.is_guarded(name)] == []


def add(hass, entity_id, name=None, *, device=None, attributes=None, **fields):
    """Add an entity to the registry, on a device of this name, and return its id."""
    if device:
        if not (owners := hass.config_entries.async_entries("relays")):
            owners = [MockConfigEntry(domain="relays")]
            owners[0].add_to_hass(hass)
        found = dr.async_get(hass).async_get_or_create(
            config_entry_id=owners[0].entry_id, identifiers={("relays", device)}, name=device
        )
        fields["device_id"] = found.id
    domain, _, object_id = entity_id.partition(".")
    registry = er.async_get(hass)
    registry.async_get_or_create(domain, "relays", object_id, suggested_object_id=object_id)
    registry.async_update_entity(entity_id, **fields)
    hass.states.async_set(entity_id, "off", {"friendly_name": name, **(attributes or {})})
    return entity_id


async def test_kinds_names_aliases_and_devices(home, hass):
    add(hass, "cover.c", "Drive", device="Board", attributes={"device_class": "gate"})
    add(hass, "lock.l", "Child lock", device="Smart plug")
    guarded = [
        add(hass, "siren.a", "Hall"),
        add(hass, "switch.b", "Garagentor"),
        add(hass, "switch.gate_relay", "Channel 1"),
        add(hass, "button.d", "Channel 2", aliases=["Türöffner"]),
        add(hass, "script.e", "Open the gate"),
        add(hass, "input_boolean.f", "Alarm"),
        add(hass, "input_button.g", "Unlock"),
        add(hass, "cover.h", "Hoftor"),
        add(hass, "switch.i", "Channel 3", device="Board"),
        add(hass, "switch.j", "Output", device="Garage door"),
    ]
    free = [
        add(hass, "light.front_door", "Front door"),
        add(hass, "cover.m", "Patio door", attributes={"device_class": "blind"}),
        add(hass, "switch.n", "Drive light", device="Board"),
        add(hass, "switch.o", "LED", device="Garage door"),
        add(hass, "switch.p", "Socket", device="Garage"),
        add(hass, "switch.q", "Kettle", device="Smart plug"),
    ]
    assert list(filter(home.coordinator.house.is_guarded, guarded + free)) == guarded


@pytest.mark.parametrize("attribute", ["entity_id", "group_entities"])
async def test_what_holds_a_guarded_entity(home, hass, attribute):
    opener, plug = add(hass, "switch.opener", "Door opener"), "switch.office_plug"
    hass.states.async_set("switch.inner", "off", {attribute: [plug, opener, "switch.outer"]})
    hass.states.async_set("switch.outer", "off", {attribute: ["switch.inner"]})
    hass.states.async_set("switch.plugs", "off", {attribute: [plug]})
    hass.states.async_set("scene.arrive", "unknown", {"entity_id": ["switch.outer"]})
    step = {"action": "switch.turn_on", "target": {"entity_id": opener}}
    assert await async_setup_component(hass, "script", {"script": {"hello": {"sequence": step}}})
    guarded = ["switch.inner", "switch.outer", "scene.arrive", "script.hello"]
    is_guarded = home.coordinator.house.is_guarded
    assert list(filter(is_guarded, [*guarded, plug, "switch.plugs"])) == guarded


@pytest.mark.parametrize(
    ("listed", "guarded"),
    [
        ("switch.office_plug", ["switch.office_plug", "switch.plugs"]),
        ("switch.plugs", ["switch.office_plug", "switch.kitchen_plug", "switch.plugs"]),
    ],
)
async def test_the_setting_guards_more(home, hass, listed, guarded):
    members = ["switch.office_plug", "switch.kitchen_plug"]
    hass.states.async_set("switch.plugs", "off", {"group_entities": members})
    await home.call("configure", settings={"acting": {"guarded_entities": [listed]}})
    asked = [*members, "switch.plugs", "switch.bedroom_plug"]
    assert list(filter(home.coordinator.house.is_guarded, asked)) == guarded


async def test_a_correction_does_not_open_the_garage(home, hass):
    for name in ("Coffee machine", "Garage door opener"):
        await async_place(hass, Switch(name), "kitchen")
    for _ in range(2):
        for text in ("turn on the coffee machine", "no the garage door opener"):
            await home.say(None, text, at="kitchen", agent=AGENT_ID)
            await home.wait(4)
        assert hass.states.get("switch.garage_door_opener").state == "off"
        await home.wait(181)
        await home.app("ben", "turn_off", "switch.coffee_machine")
    assert await home.records("rules") == []


async def test_an_approved_rule_rests_once_its_target_is_guarded(home, hass):
    plug = "switch.office_plug"
    for _ in range(2):
        await home.call(
            "record_correction",
            "ben",
            action_type="set_switch",
            to_entity=plug,
            person="person.ben",
        )
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await home.say("ben", "turn on the plug", at="kitchen", agent=AGENT_ID)
    assert hass.states.get(plug).state == "on"
    await home.wait(181)
    await home.app("ben", "turn_off", plug)
    er.async_get(hass).async_update_entity(plug, aliases=["Gartentor"])
    await home.say("ben", "turn on the plug", at="kitchen", agent=AGENT_ID)
    assert hass.states.get(plug).state == "off"


def test_an_accent_tells_a_lock_from_an_article():
    assert all(map(WORDS.is_guarded, ("Lås", "Hall lås", "Låge")))
    assert not any(map(WORDS.is_guarded, ("Las Vegas", "Lage kast")))
