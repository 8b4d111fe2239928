"""People behind buttons and other assistants, and machines behind users and devices."""

from unittest.mock import Mock

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components.device_automation import DEVICE_TRIGGER_BASE_SCHEMA
from homeassistant.components.homeassistant.triggers import event as event_trigger
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import probatio
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events, mock_platform

LIGHT, PLAYER = "light.kitchen_light", "media_player.kitchen_player"
DIM = {"action": "light.turn_on", "target": {"entity_id": LIGHT}, "data": {"brightness_pct": 30}}
BY_HAND, BY_MACHINE = (["adjusted"] * 2, [30, 30], 1), (["automation"] * 2, [], 0)
NOTHING = (["kept"] * 2, [], 0)


async def learned(home):
    """Return the reasons, the corrected values and the number of rules."""
    outcomes = await home.records("outcomes")
    assert all(outcome["final"] for outcome in outcomes)
    values = [correction["value"] for correction in await home.records("corrections")]
    return [o["reason"] for o in outcomes[::-1]], values, len(await home.records("rules"))


async def twice(home, follow, user=None):
    """Ask for the light on two occasions, and let something follow each."""
    for _ in range(2):
        await home.wall(LIGHT, is_on=False)
        await home.say(user, "set the kitchen light to 80 percent", at="kitchen")
        await home.wait(8)
        await follow()
        await home.hass.async_block_till_done()
        await home.wait(181)
    return await learned(home)


async def automate(hass, triggers, *actions):
    config = {"automation": {"alias": "Test", "triggers": triggers, "actions": list(actions)}}
    assert await async_setup_component(hass, "automation", config)
    await hass.async_block_till_done()
    assert hass.states.get("automation.test").state == "on"


def state_of(entity_id):
    return {"trigger": "state", "entity_id": entity_id}


def event(event_type, **data):
    return {"trigger": "event", "event_type": event_type, "event_data": data}


def remote(hass, kind="button"):
    attributes = {"device_class": kind, "event_type": "single", "event_types": ["single"]}
    hass.states.async_set("event.remote", "unknown", attributes)

    async def press():
        hass.states.async_set("event.remote", dt_util.utcnow().isoformat(), attributes)

    return press


RECEIVED = {
    "trigger": "event.received",
    "target": {"entity_id": "event.remote"},
    "options": {"event_type": ["single"]},
}


@pytest.mark.parametrize(
    ("trigger", "kind", "result"),
    [
        (state_of("event.remote"), "button", BY_HAND),
        (state_of("event.remote"), None, BY_HAND),
        (RECEIVED, "button", BY_HAND),
        (state_of("event.remote"), "motion", BY_MACHINE),
        (state_of("event.remote"), "doorbell", BY_MACHINE),
    ],
)
async def test_an_event_entity(home, hass, trigger, kind, result):
    press = remote(hass, kind)
    await automate(hass, trigger, DIM)
    assert await twice(home, press, "ben") == result


@pytest.mark.parametrize("action", ["script.dim", "script.turn_on", "scene.turn_on"])
async def test_a_button_works_through_scripts_and_scenes(home, hass, action):
    scene = {"name": "Dim", "entities": {LIGHT: {"state": "on", "brightness": 77}}}
    config = {"script": {"dim": {"sequence": DIM}}, "scene": [scene]}
    for domain in config:
        assert await async_setup_component(hass, domain, config)
    domain, _, service = action.partition(".")
    target = {} if service == "dim" else {"target": {"entity_id": f"{domain}.dim"}}
    press = remote(hass)
    await automate(hass, state_of("event.remote"), {"action": action, **target})
    assert await twice(home, press) == BY_HAND


async def test_a_remote_that_comes_back_was_not_pressed(home, hass):
    press = remote(hass)
    await automate(hass, state_of("event.remote") | {"not_to": "unavailable"}, DIM)

    async def come_back():
        hass.states.async_set("event.remote", "unavailable")
        await press()

    assert await twice(home, come_back) == BY_MACHINE


async def test_what_a_button_does_a_minute_later_is_its_timer(home, hass):
    press = remote(hass)
    await automate(hass, state_of("event.remote"), {"delay": 60}, DIM)
    await home.say(None, "set the kitchen light to 80 percent", at="kitchen")
    await press()
    for seconds in (61, 181):
        await home.wait(seconds)
    assert await learned(home) == (["automation"], [], 0)


@pytest.mark.parametrize(
    ("fired", "data", "result"),
    [
        ("zha_event", {"command": "step"}, BY_HAND),
        ("deconz_event", {"event": 1002}, BY_HAND),
        ("hue_event", {}, BY_HAND),
        ("shelly.click", {}, BY_HAND),
        ("zha_event", {"command": "on_with_timed_off"}, BY_MACHINE),
        ("washer_done", {}, BY_MACHINE),
    ],
)
async def test_a_radio_event(home, hass, fired, data, result):
    await automate(hass, [event(fired, **data), event("other"), state_of("sun.sun")], DIM)

    async def fire():
        hass.bus.async_fire(fired, data)

    assert await twice(home, fire) == result


@pytest.mark.parametrize(
    ("kind", "result"),
    [
        ("remote_button_short_press", BY_HAND),
        ("action", BY_HAND),
        ("motion_detected", BY_MACHINE),
        ("device_offline", BY_MACHINE),
    ],
)
async def test_a_device_trigger(home, hass, kind, result):
    async def attach(hass, _config, action, info):
        config = event_trigger.TRIGGER_SCHEMA({"platform": "event", "event_type": "radio"})
        return await event_trigger.async_attach_trigger(
            hass, config, action, info, platform_type="device"
        )

    schema = DEVICE_TRIGGER_BASE_SCHEMA.extend({probatio.Required("type"): str})
    platform = Mock(spec=[], TRIGGER_SCHEMA=schema, async_attach_trigger=attach)
    mock_platform(hass, "speakers.device_trigger", platform)
    device = {"trigger": "device", "domain": "speakers", "device_id": home.speakers["kitchen"]}
    await automate(hass, device | {"type": kind}, DIM)

    async def fire():
        hass.bus.async_fire("radio")

    assert await twice(home, fire) == result


async def test_the_motion_sensor_of_an_automation_that_also_has_a_button(home, hass):
    await automate(hass, [event("zha_event"), state_of("binary_sensor.motion")], DIM)

    async def move():
        hass.states.async_remove("binary_sensor.motion")
        hass.states.async_set("binary_sensor.motion", "on")

    assert await twice(home, move) == BY_MACHINE


async def context_of(hass, caller):
    if caller == "HomeKit":
        context = Context()
        hass.bus.async_fire("homekit_state_change", {"entity_id": LIGHT}, context=context)
        return context
    user = await hass.auth.async_create_system_user(caller, group_ids=[GROUP_ID_ADMIN])
    return Context(user_id=user.id)


@pytest.mark.parametrize("speaker", [None, "ben"])
@pytest.mark.parametrize(
    ("caller", "result"),
    [
        ("HomeKit", BY_HAND),
        ("Home Assistant Cloud", BY_HAND),
        ("Home Assistant Link", BY_HAND),
        ("Supervisor", BY_MACHINE),
    ],
)
async def test_other_assistants_and_add_ons(home, hass, speaker, caller, result):
    async def dim():
        data = {"entity_id": LIGHT, "brightness_pct": 30}
        await hass.services.async_call(
            "light", "turn_on", data, True, await context_of(hass, caller)
        )

    assert await twice(home, dim, speaker) == result


@pytest.mark.parametrize("caller", ["HomeKit", "Home Assistant Cloud"])
async def test_an_undo_through_another_assistant(home, hass, caller):
    await home.say("ben", "turn on the kitchen light")
    await home.wait(8)
    context = await context_of(hass, caller)
    await hass.services.async_call("light", "turn_off", {"entity_id": LIGHT}, True, context)
    await home.wait(181)
    assert await learned(home) == (["undone"], [], 0)


@pytest.mark.parametrize(
    ("before", "asked", "shown", "result"),
    [
        (21, 18, 18.5, NOTHING),
        (68, 73, 72, NOTHING),
        (21, 18, 19, (["adjusted"] * 2, [19, 19], 1)),
    ],
)
async def test_a_thermostat_moves_by_itself(scene, before, asked, shown, result):
    for start in (0, 300):
        await scene.at(start)
        scene.puppet("climate.trv", "heat", "set_temperature", temperature=before)
        await scene.act("climate.set_temperature", "climate.trv", temperature=asked)
        await scene.report(start + 1, "climate.trv", "heat", temperature=asked)
        await scene.report(start + 60, "climate.trv", "heat", temperature=shown)
    await scene.outcomes()
    assert (await learned(scene.home))[:2] == result[:2]


async def test_half_a_degree_in_the_app_is_a_person(scene):
    thermostat = "climate.kitchen_thermostat"
    await scene.say(0, "set the kitchen temperature to 23 degrees")
    await scene.app(30, "set_temperature", thermostat, temperature=22.5)
    assert await scene.verdicts() == ["partial, adjusted"]


@pytest.mark.parametrize(
    ("ducked_for", "after", "by_app", "reason"),
    [
        (4, 3, False, "automation"),
        (14, 9, False, "automation"),
        (4, 9, True, "adjusted"),
        (40, 9, False, "adjusted"),
    ],
)
async def test_a_ducked_volume_returns(scene, ducked_for, after, by_app, reason):
    for start in (0, 300):
        await scene.wall(start, PLAYER, volume_level=0.2)
        await scene.wall(start + 20, PLAYER, volume_level=0.05)
        await scene.at(asked := start + 20 + ducked_for)
        await scene.act("media_player.volume_set", PLAYER, user=None, volume_level=0.6)
        if by_app:
            await scene.app(asked + after, "volume_set", PLAYER, volume_level=0.2)
        else:
            await scene.wall(asked + after, PLAYER, volume_level=0.2)
    await scene.outcomes()
    reasons, values, rules = await learned(scene.home)
    assert reasons == [reason] * 2
    assert (values, rules) == (([20, 20], 1) if reason == "adjusted" else ([], 0))


async def test_louder_after_quieter_is_no_ducking(scene):
    await scene.act("media_player.volume_set", PLAYER, volume_level=0.2)
    await scene.at(5)
    await scene.act("media_player.volume_set", PLAYER, volume_level=0.3)
    assert (await scene.verdicts())[-1] == "positive, kept"


@pytest.mark.parametrize(
    ("after", "result"), [(1, (["unavailable"], [], 0)), (30, (["adjusted"], [100], 0))]
)
async def test_a_bulb_comes_back(scene, after, result):
    await scene.say(0, "set the kitchen light to 40 percent", user=None, at="kitchen")
    await scene.wall(30, LIGHT, available=False)
    await scene.wall(50, LIGHT, available=True)
    await scene.wall(50 + after, LIGHT, brightness=254)
    await scene.outcomes()
    assert await learned(scene.home) == result


async def test_a_light_that_comes_back_is_not_the_room_that_was_meant(scene):
    async_capture_events(scene.hass, "state_changed")  # As the recorder does.
    await scene.wall(0, "light.office_light", available=False)
    await scene.say(0, "turn on the light", user=None, at="kitchen")
    await scene.wall(8, LIGHT, is_on=False)
    await scene.wall(10, "light.office_light", available=True, is_on=True)
    await scene.outcomes()
    assert await learned(scene.home) == (["undone"], [], 0)


async def test_a_radio_group_counts_as_its_members(scene):
    members = [LIGHT, "light.office_light"]
    scene.puppet("light.radio_group", "off", "turn_on", group_entities=members)
    await scene.act("light.turn_on", "light.radio_group")
    for member in members:
        await scene.wall(1, member, is_on=True)
    await scene.wall(10, LIGHT, is_on=False)
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["entity_ids"]) == ("adjusted", members)


@pytest.mark.parametrize("idle_for", [0, 30])
@pytest.mark.parametrize("calls", [[], [DIM | {"action": "light.turn_off", "data": {}}]])
async def test_a_tracked_automation_that_did_nothing(home, hass, calls, idle_for):
    track = {"action": "jarvis_learning.track_action", "data": {"entity_id": LIGHT}}
    await automate(hass, event("go"), *calls, track)
    await home.wait(idle_for)
    hass.bus.async_fire("go")
    await hass.async_block_till_done()
    await home.wait(181)
    assert await learned(home) == (["no_change"], [], 0)
