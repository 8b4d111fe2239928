"""The agent carries out corrections and undoes what it did."""

from homeassistant.setup import async_setup_component
import pytest

from house.sim_house.devices import Blind, Switch


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("en", ("turn on the light", "No, the bedroom!", "no, 40 percent", "undo that")),
        ("de", ("Licht an", "Nein, das Schlafzimmer!", "nein, 40 Prozent", "Mach das rückgängig")),
    ],
)
async def test_corrections_chain_and_undo_goes_back_step_by_step(talk, language, sentences):
    command, room, value, undo = sentences
    talk.defaults |= {"language": language, "conversation_id": None}
    await talk(command)
    reply = await talk(room)
    assert talk.lit() == {"bedroom_light": 100}
    names = {"en": ("Bedroom", "Kitchen light"), "de": ("Schlafzimmer", "Küchenlicht")}
    assert all(name in reply for name in names[language])
    assert "40%" in await talk(value)
    assert talk.lit() == {"bedroom_light": 40}
    await talk(undo)
    assert talk.lit() == {"bedroom_light": 100}
    await talk(undo)
    assert talk.lit() == {}
    await talk(undo)
    assert talk.lit() == {}
    assert talk.last.response.error_code


async def test_a_correction_is_recorded_once_and_none_is_filed_against_the_repair(talk, home):
    await talk("turn on the light")
    await talk("no, the bedroom")
    await home.wait(200)
    assert len(await home.records("exchanges")) == 2
    assert [c["to_area"] for c in await home.records("corrections")] == ["bedroom"]
    outcomes = {(o["area"], o["reason"]) for o in await home.records("outcomes")}
    assert outcomes == {("kitchen", "corrected"), ("bedroom", "kept")}


async def test_a_corrected_value_moves_along_to_the_next_room(talk):
    await talk("turn on the light")
    await talk("no, 40 percent")
    await talk("no, the bedroom")
    assert talk.lit() == {"bedroom_light": 40}
    await talk("the desk lamp")
    assert talk.lit() == {"desk_lamp": 40}
    await talk("no, the kitchen at 70 percent")
    assert talk.lit() == {"kitchen_light": 70}


async def test_putting_back_restores_the_value_and_leaves_alone_what_was_so(talk, home):
    await home.wall("light.desk_lamp", is_on=True, brightness=77)
    await talk("turn on the lights in the office")
    await talk("no, the bedroom")
    assert talk.lit() == {"desk_lamp": 30, "bedroom_light": 100}
    await talk("set the desk lamp to 90 percent")
    await talk("no, the floor lamp")
    assert talk.lit() == {"desk_lamp": 30, "bedroom_light": 100, "floor_lamp": 90}
    await talk("turn off the desk lamp")
    await home.wall("light.desk_lamp", brightness=255)  # It forgets its level while off.
    await talk("no, the bedroom")
    assert talk.lit() == {"desk_lamp": 30, "floor_lamp": 90}


async def test_narrowing_to_one_lamp_keeps_it_on_and_undo_takes_it_back(talk):
    await talk("turn on the lights", at="office")
    await talk("no, the desk lamp", at="office")
    assert talk.lit() == {"desk_lamp": 100}
    await talk("undo that", at="office")
    assert talk.lit() == {}


@pytest.mark.parametrize(
    ("command", "entity_id", "attribute", "expected"),
    [
        ("turn on the kitchen plug", "switch.bedroom_plug", None, "on"),
        ("turn on the kitchen fan", "fan.bedroom_fan", None, "on"),
        ("set the kitchen fan speed to 30 percent", "fan.bedroom_fan", "percentage", 30),
        ("close the kitchen blind", "cover.bedroom_blind", "current_position", 0),
        ("set the kitchen blind to 30 percent", "cover.bedroom_blind", "current_position", 30),
        ("set the temperature to 23 degrees", "climate.bedroom_thermostat", "temperature", 23),
        ("turn off the kitchen thermostat", "climate.bedroom_thermostat", None, "off"),
        ("pause the kitchen player", "media_player.bedroom_player", None, "paused"),
        ("turn off the kitchen player", "media_player.bedroom_player", None, "off"),
        ("set the volume to 60 percent", "media_player.bedroom_player", "volume_level", 0.6),
    ],
)
async def test_every_domain_is_corrected_and_undone(talk, command, entity_id, attribute, expected):
    before = talk.states()
    await talk(command)
    assert talk.states() != before
    await talk("no, the bedroom")
    assert talk.value(entity_id, attribute) == expected
    assert [e for e, state in talk.states().items() if state != before[e]] == [entity_id]
    await talk("undo that")
    assert talk.states() == before


@pytest.mark.parametrize(
    ("command", "correction", "entity_id", "attribute", "expected"),
    [
        (
            "close the kitchen blind",
            "no, 40 percent",
            "cover.kitchen_blind",
            "current_position",
            40,
        ),
        ("turn on the kitchen fan", "no, 20 percent", "fan.kitchen_fan", "percentage", 20),
        (
            "set the temperature to 23",
            "no, 21.5",
            "climate.kitchen_thermostat",
            "temperature",
            21.5,
        ),
        ("turn on the desk lamp", "no, 4000 kelvin", "light.desk_lamp", "color_temp_kelvin", 4000),
        ("turn on the light", "no, 0 percent", "light.kitchen_light", None, "off"),
        ("turn on the light", "no, the fan", "fan.kitchen_fan", None, "on"),
    ],
)
async def test_other_values_and_kinds(talk, command, correction, entity_id, attribute, expected):
    await talk(command)
    await talk(correction)
    assert talk.value(entity_id, attribute) == expected


async def test_a_slow_device_is_put_back_although_it_has_not_reported_yet(talk, home):
    home.devices["light.kitchen_light"].lag = 3
    await talk("turn on the light")
    await talk("no, the bedroom")
    await home.wait(10)
    assert talk.lit() == {"bedroom_light": 100}


async def test_a_command_that_found_no_device_is_finished_by_the_correction(talk):
    await talk("turn on the rocket")
    await talk("no, the floor lamp")
    assert talk.lit() == {"floor_lamp": 100}
    await talk("turn on the light", at=None)
    await talk("the bedroom", at=None)
    assert talk.lit() == {"floor_lamp": 100, "bedroom_light": 100}


@pytest.mark.parametrize(
    ("language", "follow_up"),
    [("en", "turn it off"), ("en", "turn the light back off"), ("de", "Mach es wieder aus")],
)
async def test_it_means_the_device_that_was_corrected_to(talk, language, follow_up):
    await talk("turn on the kitchen light")
    await talk("no, the bedroom")
    await talk("turn it off if nobody is home", conversation_id=None, user="clara")
    assert talk.lit() == {"bedroom_light": 100}
    await talk(follow_up, language=language)
    assert talk.lit() == {}


@pytest.mark.parametrize(
    "sentence",
    [
        "how do I undo that",
        "don't undo that",
        "and the bedroom too",
        "I wasn't talking to you",
        "no",
    ],
)
async def test_other_sentences_put_nothing_back(talk, sentence):
    await talk("turn on the light")
    await talk(sentence)
    assert "kitchen_light" in talk.lit()


async def test_a_correction_is_the_speakers_own_and_does_not_wait_for_ever(talk, home):
    await talk("turn on the light")
    await talk("no, the bedroom", user="clara")
    await talk("undo that", user="clara")
    await home.wait(400)
    await talk("no, the bedroom")
    await talk("undo that")
    assert talk.lit() == {"kitchen_light": 100}


async def test_what_cannot_be_carried_out_changes_nothing_and_says_why(talk, home):
    talk.hide("light.bedroom_light")
    talk.hide("light.desk_lamp")
    await home.wall("light.floor_lamp", available=False)
    await talk("turn on the light")
    before = talk.states()
    assert "no light in Bedroom" in await talk("no, the bedroom")
    assert "not exposed" in await talk("no, the desk lamp")
    assert "Unavailable" in await talk("no, the floor lamp")
    assert "cannot do that" in await talk("no, 4000 kelvin")
    assert talk.states() == before
    await talk("no, the office")
    assert talk.lit() == {"office_light": 100}


async def test_a_device_that_refuses_leaves_the_first_one_on(talk, home, monkeypatch):
    monkeypatch.setattr(home.devices["light.bedroom_light"], "command", None)
    await talk("turn on the light")
    assert "did not work" in await talk("no, the bedroom")
    assert talk.lit() == {"kitchen_light": 100}


async def test_a_room_never_stands_for_all_its_plugs_or_another_kind_of_cover(talk):
    await talk.add(Switch("Heater"), "kitchen")
    await talk.add(Switch("Freezer"), "office")
    window = Blind("Skylight")
    window._attr_device_class = "window"
    await talk.add(window, "office")
    await talk("turn on the heater")
    assert "Office plug or Freezer" in await talk("no, the office")
    assert (talk.value("switch.heater"), talk.value("switch.freezer")) == ("on", "off")
    await talk("close the blinds in the kitchen")
    await talk("no, the office")
    assert (talk.value("cover.office_blind"), talk.value("cover.skylight")) == ("closed", "open")


async def test_hidden_members_are_put_back_through_their_group(talk, hass):
    members = ["light.floor_lamp", "light.desk_lamp"]
    assert await async_setup_component(hass, "group", {})
    from homeassistant.components.group.light import LightGroup

    await hass.data["light"].async_add_entities([LightGroup(None, "Cosy corner", members, None)])
    for member in members:
        talk.hide(member)
    await talk("turn on the cosy corner")
    await talk("no, 40 percent")
    assert talk.lit() == {"floor_lamp": 40, "desk_lamp": 40, "cosy_corner": 40}
    await talk("no, the bedroom")
    assert talk.lit() == {"bedroom_light": 40}


async def test_a_models_action_is_corrected_without_asking_it_again(talk):
    model = await talk.model("primary")
    call = ("light__HassLightSet", {"name": "Kitchen light", "brightness": 25})
    model.script.append([call, "Cosy it is."])
    await talk("make it cosy")
    await talk("no, the bedroom")
    assert (talk.lit(), len(model.inputs)) == ({"bedroom_light": 25}, 1)


async def test_an_undo_that_we_know_nothing_about_is_left_to_a_model(talk):
    model = await talk.model("primary")
    await talk("remember to buy milk")
    assert await talk("undo that") == "Model 2."
    assert len(model.inputs) == 2


@pytest.mark.parametrize("how", ["switch", "exclusion"])
async def test_it_works_and_records_nothing_for_a_guest_or_an_excluded_person(talk, home, how):
    if how == "switch":
        await home.app("anna", "turn_off", "switch.jarvis_learning_learning")
    else:
        await home.call("configure", settings={"privacy": {"excluded_persons": ["person.ben"]}})
    for sentence in ("turn on the light", "no, the bedroom", "no, 40 percent", "thanks"):
        await talk(sentence)
    assert talk.lit() == {"bedroom_light": 40}
    assert len({await talk("blorp") for _ in range(4)}) == 4
    await home.wait(200)
    for kind in ("outcomes", "corrections", "exchanges", "fixes"):
        assert await home.records(kind) == []


@pytest.mark.parametrize(
    ("language", "words"), [("en", "no, turn it off"), ("de", "nein, mach es aus")]
)
async def test_an_objection_reaches_what_the_built_in_agent_did(talk, home, language, words):
    await talk("turn on the light")
    await talk(words, language=language)
    assert talk.lit() == {}
    assert "undone" in {outcome["reason"] for outcome in await home.records("outcomes")}
