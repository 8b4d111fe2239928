"""Steps, additions, exclusions, floors and "in here" are carried out, and learned from."""

from homeassistant.helpers import area_registry as ar, floor_registry as fr
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from tests.support.assistants import SET_UPS

ON = ("turn on the light", ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}))
KITCHEN, LIVING = {"kitchen_light": 100}, {"living_room_light": 100}
BOTH = LIVING | {"floor_lamp": 100}
AFTER_A_LIGHT = {
    ("en", "turn on the light"): {
        "a bit darker": {"kitchen_light": 80},
        "ugh thats way too bright": {"kitchen_light": 80},
        "no 10 percent less": {"kitchen_light": 90},
        "no, not so bright, 40 percent": {"kitchen_light": 40},
        "and the bedroom too": KITCHEN | {"bedroom_light": 100},
        "no the bedroom and the living room": BOTH | {"bedroom_light": 100},
        "i meant upstairs": {"bedroom_light": 100},
        "no the bed room": {"bedroom_light": 100},
        "its so bright outside": KITCHEN,
        "no its upstairs": KITCHEN,
        "im too warm": KITCHEN,
        "too cold": KITCHEN,
        "a bit more": KITCHEN,
        "me too": KITCHEN,
    },
    ("en", "turn on the bedroom light"): {
        "no, here": KITCHEN,
        "no, in this room": KITCHEN,
        "no, turn on the light in here": KITCHEN,
        "not the bedroom": {},
    },
    ("en", "turn on the lights in the living room"): {"not the floor lamp": LIVING},
    ("en", "turn on the floor lamp"): {
        "no the other one": LIVING,
        "no the floor lamp and the desk lamp": {"floor_lamp": 100, "desk_lamp": 100},
    },
    ("en", "turn on the big glowy thing"): {"I meant the desk lamp": {"desk_lamp": 100}},
    ("de", "Licht an"): {
        "boah viel zu hell": {"kitchen_light": 80},
        "im schlafzimmer auch": KITCHEN | {"bedroom_light": 100},
        "nein oben": {"bedroom_light": 100},
        "die liegt oben": KITCHEN,
    },
    ("de", "Licht im Schlafzimmer an"): {"nein, hier": KITCHEN, "nicht im Schlafzimmer": {}},
    ("de", "Licht im Wohnzimmer an"): {"ohne die stehlampe": LIVING},
    ("de", "Stehlampe an"): {"nein die andere": LIVING},
}


async def say(home, *sentences, language="en", at="kitchen"):
    for text in sentences:
        await home.wait(2)
        result = await home.say(None, text, at=at, language=language, agent=AGENT_ID)
    return result.response.speech["plain"]["speech"]


async def test_what_follows_a_light(home):
    floors, areas, wrong = fr.async_get(home.hass), ar.async_get(home.hass), {}
    for level, area in enumerate(("kitchen", "bedroom")):
        areas.async_update(area, floor_id=floors.async_create(f"L{level}", level=level).floor_id)
    for (language, command), cases in AFTER_A_LIGHT.items():
        for text, lit in cases.items():
            reply = await say(home, command, text, language=language)
            if home.lit() != lit:
                wrong[text] = (home.lit(), reply)
            await home.wait(400)
            for name in home.lit():
                await home.wall(f"light.{name}", is_on=False, brightness=255)
    assert not wrong


@pytest.mark.parametrize("assistant", SET_UPS, indirect=True)
async def test_the_last_step_teaches_its_result_and_can_be_undone(home, assistant):
    await assistant(*ON)
    await assistant("thats too bright")
    assert "60%" in await assistant("turn it down a bit")
    (taught,) = (c for c in home.learner.corrections.table if c.teaches)
    assert (taught.attribute, taught.value) == ("brightness", 60)
    await assistant("undo that")
    assert home.lit() == {"kitchen_light": 80}


async def test_an_addition_corrects_nothing_and_an_exclusion_counts_against(home):
    await say(home, "turn on the light", "and the bedroom too", "not the bedroom")
    assert home.lit() == KITCHEN
    await home.wait(181)
    assert [o["reason"] for o in await home.records("outcomes")].count("undone") == 1
    assert not await home.records("corrections")


async def test_a_step_stays_in_range(home):
    await say(home, "set the kitchen thermostat to 23 degrees", "two degrees less", "too warm")
    assert home.value("climate.kitchen_thermostat", "temperature") == 20
    assert "as far as" in await say(home, "turn on the light", "brighter")


async def test_the_next_room_hears_the_correction(home):
    await say(home, "turn on the light", at="bedroom")
    assert "Küche" in await say(home, "Licht an", "etwas dunkler", language="de", at="kitchen")
    await home.wait(400)
    await say(home, "turn on the light", at="office")
    await say(home, "no, in the living room", at="living_room")
    assert home.lit() == BOTH | {"bedroom_light": 100, "kitchen_light": 80}


async def test_the_answer_to_our_own_question(home):
    assert "Floor lamp" in await say(home, *["turn on the floor lantern thing"] * 2)
    await say(home, "the first one")
    assert home.lit() == {"floor_lamp": 100}
