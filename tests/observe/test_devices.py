"""Other domains, groups, and what is not the assistant's doing."""

import asyncio

from homeassistant.components import conversation
from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest

from house.sim_house.devices import Light

KEPT, UNDONE, ADJUSTED = "positive, kept", "negative, undone", "partial, adjusted"
LAMPS = ["light.kitchen_light", "light.office_light", "light.bedroom_light"]
PLAYER, THERMOSTAT = "media_player.kitchen_player", "climate.kitchen_thermostat"


async def add_group(hass):
    config = {"platform": "group", "name": "Lamps", "entities": LAMPS}
    await hass.data["light"].async_setup_platform("group", config | {"all": False})
    await hass.async_block_till_done()


async def test_louder_three_times(scene):
    for step in range(3):
        await scene.at(step * 4)
        level = 0.4 + step / 10
        await scene.act(
            "media_player.volume_set", PLAYER, text="Lauter", language="de", volume_level=level
        )
    assert await scene.verdicts() == ["neutral, superseded", "neutral, superseded", KEPT]
    assert await scene.home.records("corrections") == []


async def test_a_lock_locks_itself(scene):
    await scene.act("lock.unlock", "lock.kitchen_lock")
    await scene.wall(30, "lock.kitchen_lock", is_locked=True)
    assert await scene.verdicts() == ["neutral, routine"]


@pytest.mark.parametrize("through", ["list", "group", "scene"])
async def test_one_of_three_lamps_goes_off(scene, through):
    if through == "group":
        await add_group(scene.hass)
        await scene.act("light.turn_on", "light.lamps")
    elif through == "scene":
        config = {"scene": [{"name": "Cosy", "entities": dict.fromkeys(LAMPS, "on")}]}
        assert await async_setup_component(scene.hass, "scene", config)
        await scene.hass.async_block_till_done()
        await scene.act("scene.turn_on", "scene.cosy")
    else:
        await scene.act("light.turn_on", LAMPS)
    await scene.app(20, "turn_off", LAMPS[1])
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], sorted(outcome["entity_ids"])) == ("adjusted", sorted(LAMPS))


async def test_a_misheard_room(scene):
    lights = [Light(f"Spot {number}") for number in range(23)]
    await scene.hass.data["light"].async_add_entities(lights)
    await scene.act("light.turn_on", [light.entity_id for light in lights])
    for light in lights[1:]:
        await scene.app(20, "turn_off", light.entity_id)
    assert await scene.verdicts() == [UNDONE]


async def test_a_bound_remote_dims_a_group(scene):
    await add_group(scene.hass)
    await scene.act("light.turn_on", "light.lamps")
    for seconds, brightness in ((20, 200), (21, 150), (22, 90)):
        for lamp in LAMPS:
            await scene.wall(seconds, lamp, brightness=brightness)
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["value"]) == ("adjusted", 35)


@pytest.mark.parametrize(
    ("reports", "verdict"),
    [
        ("0 closing 100, 1 open 100, 48 open 41, 97 closed 0, 99 open 2", KEPT),
        ("0 closing 100, 170 closing 30", KEPT),
        ("0 closing 100, 12 open 50", ADJUSTED),
        ("0 closing 100, 20 closed 0, 30 opening 0, 50 open 100", UNDONE),
        ("", "neutral, no_effect"),
    ],
)
async def test_a_cover_travels(scene, reports, verdict):
    scene.puppet("cover.slow", "open", "close_cover", current_position=100)
    await scene.act("cover.close_cover", "cover.slow")
    for report in filter(None, reports.split(", ")):
        seconds, state, position = report.split()
        await scene.report(int(seconds), "cover.slow", state, current_position=int(position))
    assert await scene.verdicts() == [verdict]


async def test_a_cover_is_stopped_in_the_app(scene):
    scene.puppet("cover.slow", "open", "close_cover", "stop_cover", current_position=100)
    await scene.act("cover.close_cover", "cover.slow")
    await scene.report(0, "cover.slow", "closing", current_position=100)
    await scene.app(12, "stop_cover", "cover.slow")
    await scene.report(13, "cover.slow", "open", current_position=50)
    (early,) = await scene.home.records("outcomes")
    assert (early["reason"], early["value"]) == ("adjusted", 50)
    assert await scene.verdicts() == [ADJUSTED]


async def test_a_thermostat_rounds_and_the_room_warms(scene):
    trv, step = "climate.trv", {"target_temp_step": 0.5}
    scene.puppet(trv, "heat", "set_temperature", temperature=19, **step)
    await scene.act("climate.set_temperature", trv, temperature=21.3)
    await scene.report(
        7, trv, "heat", temperature=21.5, current_temperature=19, hvac_action="heating"
    )
    await scene.report(
        150, trv, "heat", temperature=21.5, current_temperature=22, hvac_action="idle"
    )
    assert await scene.verdicts() == [KEPT]


@pytest.mark.parametrize(("dial", "verdict"), [(22, ADJUSTED), (22.5, KEPT), (20, UNDONE)])
async def test_a_thermostat_dial(scene, dial, verdict):
    await scene.say(0, "set the kitchen temperature to 23 degrees")
    await scene.wall(30, THERMOSTAT, target_temperature=dial)
    assert await scene.verdicts() == [verdict]


@pytest.mark.parametrize(
    ("state", "verdict"), [("playing", KEPT), ("idle", KEPT), ("paused", UNDONE)]
)
async def test_play(scene, state, verdict):
    await scene.wall(0, PLAYER, state="paused")
    await scene.act("media_player.media_play", PLAYER)
    await scene.wall(150, PLAYER, state=state, media_title="The next track")
    assert await scene.verdicts() == [verdict]


async def test_volume(scene):
    await scene.wall(0, PLAYER, volume_level=0.2)
    await scene.act("media_player.volume_set", PLAYER, volume_level=0.6)
    await scene.app(20, "volume_set", PLAYER, volume_level=0.4)
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["attribute"], outcome["value"]) == ("adjusted", "volume", 40)


async def test_a_fan_with_three_speeds(scene):
    scene.puppet("fan.old", "off", "set_percentage", percentage_step=33.33)
    await scene.act("fan.set_percentage", "fan.old", percentage=40)
    await scene.report(6, "fan.old", "on", percentage=66)
    assert await scene.verdicts() == [KEPT]


@pytest.mark.parametrize(
    ("entity_id", "service", "data", "before", "after"),
    [
        ("switch.x", "turn_on", {}, ("off", {}), ("on", {})),
        ("input_boolean.x", "toggle", {}, ("on", {}), ("off", {})),
        ("valve.x", "open_valve", {}, ("closed", {}), ("open", {})),
        ("lock.x", "lock", {}, ("unlocked", {}), ("locked", {})),
        ("vacuum.x", "start", {}, ("docked", {}), ("cleaning", {})),
        ("input_number.x", "set_value", {"value": 5}, ("1.0", {}), ("5.0", {})),
        ("input_select.x", "select_option", {"option": "b"}, ("a", {}), ("b", {})),
        ("input_text.x", "set_value", {"value": "b"}, ("a", {}), ("b", {})),
        ("siren.x", "turn_on", {}, ("off", {}), ("on", {})),
        ("made_up.x", "spin", {}, ("still", {}), ("spinning", {})),
        (
            "humidifier.x",
            "set_humidity",
            {"humidity": 60},
            ("on", {"humidity": 40}),
            ("on", {"humidity": 60}),
        ),
        (
            "water_heater.x",
            "set_temperature",
            {"temperature": 60},
            ("eco", {"temperature": 50}),
            ("eco", {"temperature": 60}),
        ),
    ],
)
@pytest.mark.parametrize("verdict", [KEPT, UNDONE])
async def test_every_domain_is_kept_or_undone(
    scene, entity_id, service, data, before, after, verdict
):
    scene.puppet(entity_id, before[0], service, **before[1])
    await scene.act(f"{entity_id.partition('.')[0]}.{service}", entity_id, **data)
    await scene.report(1, entity_id, after[0], **after[1])
    if verdict == UNDONE:
        await scene.at(8)
        scene.hass.states.async_set(entity_id, *before, context=scene.home.context("ben"))
    assert await scene.verdicts() == [verdict]


@pytest.mark.parametrize(
    ("word", "verdict"), [("ok", "neutral, unobservable"), ("thanks", "positive, thanked")]
)
async def test_a_button(scene, word, verdict):
    scene.puppet("button.bell", "unknown", "press")
    await scene.act("button.press", "button.bell")
    await scene.report(0, "button.bell", "2027-03-01T18:00:00+00:00")
    await scene.say(5, word)
    assert await scene.verdicts() == [verdict]


async def set_up_automation(hass, trigger, *actions):
    config = {"automation": {"alias": "Test", "triggers": trigger, "actions": list(actions)}}
    assert await async_setup_component(hass, "automation", config)
    await hass.async_block_till_done()


def turn_on(entity_id):
    return {"action": f"{entity_id.partition('.')[0]}.turn_on", "target": {"entity_id": entity_id}}


async def test_what_the_action_sets_off_is_not_the_assistants(scene):
    trigger = {"trigger": "state", "entity_id": LAMPS[0], "to": "on"}
    await set_up_automation(scene.hass, trigger, turn_on(LAMPS[1]), turn_on("switch.office_plug"))
    await scene.say(0, "turn on the kitchen light")
    assert scene.hass.states.get(LAMPS[1]).state == "on"
    assert [outcome["entity_ids"] for outcome in await scene.outcomes()] == [[LAMPS[0]]]


async def test_a_sentence_trigger_acts_for_the_assistant(scene):
    off = {"action": "light.turn_off", "target": {"entity_id": "all"}}
    await set_up_automation(scene.hass, {"trigger": "conversation", "command": "bedtime"}, off)
    await scene.say(0, "turn on the kitchen light")
    await scene.say(120, "bedtime")
    assert await scene.verdicts() == ["neutral, superseded", KEPT]


MOTION = {"trigger": "state", "entity_id": "binary_sensor.motion", "to": "on"}


@pytest.mark.parametrize(("change", "verdict"), [({}, KEPT), ({"is_on": False}, UNDONE)])
async def test_an_automation_reports_its_action(scene, change, verdict):
    track = {"action": "jarvis_learning.track_action", "data": {"entity_id": LAMPS[0]}}
    await set_up_automation(scene.hass, MOTION, turn_on(LAMPS[0]), track)
    await scene.report(0, "binary_sensor.motion", "on")
    await scene.wall(3, LAMPS[0], **change)
    assert await scene.verdicts() == [verdict]


async def test_a_reported_action_with_no_call_to_go_by(scene):
    await scene.wall(0, LAMPS[0], is_on=True)
    await scene.home.call("track_action", None, entity_id=LAMPS[0], person="person.ben")
    await scene.say(4, "no, the bedroom")
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["person"]) == ("corrected", "person.ben")


async def test_the_window_starts_at_the_action_of_a_slow_model(scene):
    scene.agent.gate = asyncio.Event()
    scene.agent.calls.append(("light.turn_on", LAMPS[0], {}))
    context, agent = scene.home.context("ben"), scene.agent.entity_id
    turn = asyncio.create_task(
        conversation.async_converse(scene.hass, "go", None, context, agent_id=agent)
    )
    await scene.agent.acted.wait()
    await scene.wall(20, LAMPS[0], is_on=False)
    await scene.at(50)
    scene.agent.gate.set()
    await turn
    await scene.at(51)
    await scene.at(181)
    (outcome,) = await scene.home.records("outcomes")
    assert (outcome["reason"], outcome["final"]) == ("undone", True)


async def test_an_agent_that_keeps_no_chat_log(scene):
    class Plain(conversation.AbstractConversationAgent):
        supported_languages = "*"

        async def async_process(self, user_input):
            data = {"entity_id": LAMPS[0]}
            await scene.hass.services.async_call("light", "turn_on", data, True, user_input.context)
            return conversation.ConversationResult(intent.IntentResponse("en"))

    conversation.async_set_agent(scene.hass, scene.home.entry, Plain())
    await scene.say(0, "light", agent=scene.home.entry.entry_id)
    await scene.at(1)
    (outcome,) = await scene.outcomes()
    assert (outcome["reason"], outcome["person"]) == ("kept", "person.ben")
