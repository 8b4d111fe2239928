"""A light is switched or dimmed, and something follows."""

from homeassistant.const import EVENT_HOMEASSISTANT_STARTED
from homeassistant.core import CoreState
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

LIGHT = "light.kitchen_light"
ON = "turn on the kitchen light"
KEPT, UNDONE, ADJUSTED = "positive, kept", "negative, undone", "partial, adjusted"


@pytest.fixture
async def lit(scene):
    await scene.say(0, ON)
    return scene


async def test_nothing_follows(lit, caplog):
    (outcome,) = await lit.outcomes()
    expected = {
        "outcome": "positive",
        "reason": "kept",
        "action_type": "set_light",
        "entity_ids": [LIGHT],
        "area": "kitchen",
        "person": "person.ben",
        "period": "evening",
        "time": "2027-03-01T18:00:00+00:00",
    }
    assert outcome.items() >= expected.items()
    assert "Outcome [positive]: set_light" in caplog.text


async def test_thanks_count_at_once_and_only_once(lit):
    events = async_capture_events(lit.hass, "jarvis_learning_outcome")
    await lit.say(5, "Danke", language="de")
    (early,) = await lit.home.records("outcomes")
    assert (early["reason"], early["final"], events) == ("thanked", False, [])
    await lit.say(8, "Danke", language="de")
    assert await lit.verdicts() == ["positive, thanked"]
    assert len(events) == 1
    assert sum((await lit.home.call("get_stats"))["outcomes"].values()) == 1


async def test_thanks_for_a_later_answer_are_not_for_the_light(lit):
    await lit.say(5, "what time is it")
    await lit.say(9, "thanks")
    assert await lit.verdicts() == [KEPT]


async def test_thanks_of_someone_else_settle_nothing(lit):
    await lit.say(5, "thanks", user="clara")
    assert await lit.verdicts() == [KEPT]


async def test_thanks_with_a_but_are_a_complaint(lit):
    await lit.say(6, "Danke, aber das war der falsche Raum", language="de")
    assert await lit.verdicts() == ["negative, complained"]


async def test_words_outrank_the_device(lit):
    await lit.wall(8, LIGHT, is_on=False)
    await lit.say(12, "thank you")
    assert await lit.verdicts() == ["positive, thanked"]


async def test_the_repair_is_a_new_action_with_no_correction_against_it(lit):
    await lit.at(5)
    lit.agent.calls.append(("light.turn_off", LIGHT, {}))
    await lit.act(
        "light.turn_on", "light.bedroom_light", text="Nein, das Schlafzimmer!", language="de"
    )
    first, repair = await lit.outcomes()
    assert (first["reason"], repair["reason"], repair["area"]) == ("corrected", "kept", "bedroom")
    (correction,) = await lit.home.records("corrections")
    assert (correction["action_id"], correction["to_area"]) == (first["id"], "bedroom")


@pytest.mark.parametrize("seconds", [0, 3, 40])
async def test_off_at_the_wall(lit, seconds):
    await lit.wall(seconds, LIGHT, is_on=False)
    assert await lit.verdicts() == [UNDONE]


async def test_off_in_the_app(lit):
    await lit.app(20, "turn_off", LIGHT)
    assert await lit.verdicts() == [UNDONE]


async def test_off_again_by_voice(lit):
    await lit.say(20, "Mach das Licht wieder aus", language="de", at="kitchen")
    assert (await lit.verdicts())[0] == UNDONE


async def test_off_by_voice(lit):
    await lit.say(20, "turn off the kitchen light")
    assert await lit.verdicts() == [UNDONE, KEPT]


async def test_an_automation_does_not_mend_an_undo(lit):
    await lit.app(10, "turn_off", LIGHT)
    await lit.automation(100, "light.turn_on", LIGHT)
    assert await lit.verdicts() == [UNDONE]


@pytest.mark.parametrize(("off", "on"), [(10, 14), (0.8, 31)])
async def test_off_and_on_again(lit, off, on):
    await lit.wall(off, LIGHT, is_on=False)
    await lit.wall(on, LIGHT, is_on=True)
    assert await lit.verdicts() == [KEPT]
    assert (await lit.home.call("get_stats"))["outcomes"]["negative"] == 0


async def test_a_late_report(scene):
    scene.home.devices[LIGHT].lag = 22
    await scene.say(0, ON)
    await scene.at(22)
    assert await scene.verdicts() == [KEPT]


async def test_a_late_report_and_then_the_wall(scene):
    scene.home.devices[LIGHT].lag = 2
    await scene.say(0, ON)
    await scene.at(2)
    await scene.wall(15, LIGHT, is_on=False)
    assert await scene.verdicts() == [UNDONE]


async def test_rounding(scene):
    await scene.act("light.turn_on", LIGHT, brightness=255)
    await scene.wall(8, LIGHT, brightness=254)
    assert await scene.verdicts() == [KEPT]


@pytest.mark.parametrize("asked", [{"brightness": 255}, {}])
async def test_dimmed(scene, asked):
    await scene.act("light.turn_on", LIGHT, **asked)
    await scene.wall(25, LIGHT, brightness=100)
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["attribute"], outcome["value"]) == (
        "adjusted",
        "brightness",
        39,
    )
    (correction,) = await scene.home.records("corrections")
    assert (correction["source"], correction["value"], correction["area"]) == (
        "silent",
        39,
        "kitchen",
    )


async def test_a_light_that_tells_its_brightness_a_moment_later(lit):
    await lit.wall(1, LIGHT, brightness=90)
    assert await lit.verdicts() == [KEPT]


async def test_a_dimmed_light_that_is_switched_off_later_was_not_undone(scene):
    await scene.wall(0, LIGHT, is_on=True)
    await scene.act("light.turn_on", LIGHT, brightness=60)
    await scene.wall(150, LIGHT, is_on=False)
    assert await scene.verdicts() == [ADJUSTED]
    assert await scene.home.records("corrections") == []


@pytest.mark.parametrize(("colour", "verdict"), [((28.4, 65.7), KEPT), ((240, 100), ADJUSTED)])
async def test_another_colour_mode(scene, colour, verdict):
    scene.puppet("light.bulb", "off", "turn_on")
    await scene.act("light.turn_on", "light.bulb", color_temp_kelvin=2700)
    await scene.report(1, "light.bulb", "on", color_temp_kelvin=2702, hs_color=(28.4, 65.7))
    await scene.report(9, "light.bulb", "on", color_temp_kelvin=None, hs_color=colour)
    assert await scene.verdicts() == [verdict]


@pytest.mark.parametrize(
    ("reports", "verdict"),
    [
        ({10: 160, 20: 120, 45: 20}, KEPT),
        ({10: 160, 20: 120, 24: 255}, ADJUSTED),
        ({0: 20, 10: 160, 20: 120, 45: 20}, KEPT),
    ],
)
async def test_a_fade(scene, reports, verdict):
    scene.puppet("light.bulb", "on", "turn_on", brightness=200)
    await scene.act("light.turn_on", "light.bulb", brightness=20, transition=45)
    for seconds, brightness in reports.items():
        await scene.report(seconds, "light.bulb", "on", brightness=brightness)
    assert await scene.verdicts() == [verdict]


@pytest.mark.parametrize("parent", ["01MOTION", None])
@pytest.mark.parametrize("lag", [0, 8])
async def test_an_automation_turns_it_off(lit, parent, lag):
    lit.home.devices[LIGHT].lag = lag
    await lit.automation(120, "light.turn_off", LIGHT, parent=parent)
    await lit.at(130)
    (outcome,) = await lit.outcomes()
    assert (outcome["reason"], outcome["automation"]) == ("automation", "automation.motion")


@pytest.mark.parametrize("nudge", [{"color_temp_kelvin": 2200}, {"brightness": 180}])
async def test_an_automation_follows_the_sun(scene, nudge):
    await scene.say(0, "turn on the floor lamp")
    await scene.automation(60, "light.turn_on", "light.floor_lamp", **nudge)
    assert await scene.verdicts() == [KEPT]


async def test_the_wall_still_counts_after_such_a_nudge(scene):
    await scene.say(0, "turn on the floor lamp")
    await scene.automation(20, "light.turn_on", "light.floor_lamp", color_temp_kelvin=2200)
    await scene.wall(40, "light.floor_lamp", is_on=False)
    assert await scene.verdicts() == [UNDONE]


async def test_good_night(lit):
    await lit.at(120)
    await lit.act("light.turn_off", "all", text="Gute Nacht", language="de")
    assert await lit.verdicts() == ["neutral, superseded", KEPT]


async def test_another_member(lit):
    await lit.app(45, "turn_off", LIGHT, user="clara")
    assert await lit.verdicts() == ["neutral, someone_else"]


async def test_another_member_by_voice(lit):
    await lit.say(45, "turn off the kitchen light", user="clara")
    assert await lit.verdicts() == ["neutral, someone_else", KEPT]


async def test_it_was_on_already(scene):
    await scene.wall(0, LIGHT, is_on=True)
    await scene.say(0, ON)
    await scene.wall(60, LIGHT, is_on=False)
    assert await scene.verdicts() == ["neutral, no_change"]


@pytest.mark.parametrize(
    ("back", "verdict"),
    [
        ({"available": True}, KEPT),
        ({"available": False}, "neutral, unavailable"),
        ({"available": True, "is_on": False}, "neutral, unavailable"),
        ({"available": True, "brightness": 20}, "neutral, unavailable"),
    ],
)
async def test_unavailable_for_a_while(lit, back, verdict):
    await lit.wall(40, LIGHT, available=False)
    await lit.wall(55, LIGHT, **back)
    assert await lit.verdicts() == [verdict]


async def test_unavailable_from_the_start(scene):
    await scene.wall(0, LIGHT, available=False)
    await scene.say(0, ON)
    assert await scene.verdicts() == ["neutral, unavailable"]


@pytest.mark.parametrize("delays", [[120] * 5, [25, 50, 21, 40, 30]])
async def test_a_light_that_always_goes_off_soon(scene, delays):
    for number, delay in enumerate(delays):
        await scene.say(number * 1000, ON)
        await scene.wall(number * 1000 + delay, LIGHT, is_on=False)
        await scene.at(number * 1000 + 200)
    assert await scene.verdicts() == [UNDONE] * 3 + ["neutral, routine"] * 2


async def test_an_undo_at_once_never_becomes_routine(scene):
    for number in range(5):
        await scene.say(number * 1000, ON)
        await scene.wall(number * 1000 + 3, LIGHT, is_on=False)
        await scene.at(number * 1000 + 200)
    assert await scene.verdicts() == [UNDONE] * 5


async def test_off_here_and_on_there_is_a_correction(lit):
    await lit.wall(8, LIGHT, is_on=False)
    await lit.wall(15, "light.bedroom_light", is_on=True)
    assert await lit.verdicts() == [UNDONE]
    (correction,) = await lit.home.records("corrections")
    assert (correction["source"], correction["to_area"]) == ("silent", "bedroom")


async def test_a_motion_light_elsewhere_is_no_correction(lit):
    await lit.wall(8, LIGHT, is_on=False)
    await lit.automation(15, "light.turn_on", "light.bedroom_light")
    assert await lit.verdicts() == [UNDONE]
    assert await lit.home.records("corrections") == []


async def test_walking_to_another_room_is_no_correction(lit):
    await lit.wall(150, LIGHT, is_on=False)
    await lit.wall(155, "light.bedroom_light", is_on=True)
    await lit.outcomes()
    assert await lit.home.records("corrections") == []


async def test_a_light_that_lost_its_state_comes_back_off(scene):
    scene.puppet("light.bulb", "off", "turn_on")
    await scene.act("light.turn_on", "light.bulb")
    for seconds, state in ((1, "on"), (40, "unknown"), (45, "off")):
        await scene.report(seconds, "light.bulb", state)
    assert await scene.verdicts() == ["neutral, unavailable"]


@pytest.mark.parametrize(
    ("service", "verdict"), [("turn_off", "neutral, automation"), ("turn_on", UNDONE)]
)
async def test_an_automation_works_a_hubs_group_whose_members_we_cannot_see(lit, service, verdict):
    await lit.automation(30, f"light.{service}", "light.office_light")
    await lit.wall(31, LIGHT, is_on=False)
    assert await lit.verdicts() == [verdict]


async def test_a_device_that_reports_while_home_assistant_starts_is_no_person(lit):
    await lit.at(20)
    lit.hass.set_state(CoreState.starting)
    await lit.home.reload()
    await lit.wall(25, LIGHT, is_on=False)
    lit.hass.set_state(CoreState.running)
    lit.hass.bus.async_fire(EVENT_HOMEASSISTANT_STARTED)
    await lit.at(26)
    assert await lit.verdicts() == ["neutral, unobservable"]


@pytest.mark.parametrize(
    ("text", "seconds", "wanted"),
    [
        ("turn on the lights", 10, ["light.desk_lamp"]),
        ("turn on the lights", 150, []),
        ("turn on the lights in the office", 10, []),
    ],
)
async def test_keeping_one_lamp_of_a_room_names_that_lamp(scene, text, seconds, wanted):
    await scene.say(0, text, at="office")
    await scene.wall(seconds, "light.office_light", is_on=False)
    assert await scene.verdicts() == [ADJUSTED]
    assert [c["to_entity"] for c in await scene.home.records("corrections")] == wanted


async def test_asking_again_does_not_mend_an_undo(lit):
    await lit.wall(3, LIGHT, is_on=False)
    await lit.say(30, ON)
    assert await lit.verdicts() == [UNDONE, KEPT]


async def test_a_reported_action_is_not_explained_by_a_call_that_wanted_otherwise(scene):
    await scene.app(0, "turn_off", LIGHT)
    await scene.wall(1, LIGHT, is_on=True)
    await scene.home.call("track_action", "ben", entity_id=LIGHT)
    await scene.wall(2, LIGHT, is_on=False)
    assert await scene.verdicts() == [UNDONE]
