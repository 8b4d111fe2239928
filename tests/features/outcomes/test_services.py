"""The services for outcomes, corrections and rules."""

from homeassistant.exceptions import ServiceValidationError
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

LIGHT = "light.kitchen_light"
TO_BEDROOM = {"action_type": "set_light", "to_area": "bedroom"}


async def test_stats_are_filtered_and_scores_roll(home):
    for user, area, word in (
        ("ben", "kitchen", "thanks"),
        ("ben", "office", "that was wrong"),
        ("clara", "bedroom", "ok"),
    ):
        await home.say(user, f"turn on the {area} light")
        await home.say(user, word)
        await home.wait(200)
    everyone = await home.call("get_stats")
    assert (everyone["success_rate"], everyone["thanked"], everyone["kept"]) == (2 / 3, 1, 1)
    assert everyone["score"] == round((1 + 0.81) / 2.71, 4)
    assert (await home.call("get_stats", person="person.ben"))["success_rate"] == 0.5
    assert (await home.call("get_stats", area="office"))["score"] == 0
    for nothing in ({"period": "morning"}, {"action_type": "set_cover"}):
        assert (await home.call("get_stats", **nothing))["success_rate"] is None
    sensor = home.hass.states.get("sensor.jarvis_learning_success_rate")
    assert (sensor.state, sensor.attributes["sample_size"]) == ("66.7", 3)


async def test_counts_outlive_the_list(home):
    await home.call("configure", settings={"outcome_tracker": {"max_results": 10}})
    for number in range(14):
        await home.say("ben", f"turn {'off' if number % 2 else 'on'} the kitchen light")
        await home.wait(200)
    page = await home.call("list_records", kind="outcomes", limit=3, offset=8)
    assert (page["total"], len(page["items"])) == (10, 2)
    assert home.hass.states.get("sensor.jarvis_learning_actions").state == "14"


async def test_a_reaction_settles_a_tracked_action_even_late(home):
    await home.app("ben", "turn_on", LIGHT)
    action = await home.call("track_action", "ben", entity_id=LIGHT, action_type="welcome_home")
    assert await home.call("record_reaction", "ben", reaction="thanks") == action
    await home.wait(200)
    await home.call("record_reaction", "ben", reaction="complaint", **action)
    (outcome,) = await home.records("outcomes")
    assert (outcome["action_type"], outcome["reason"]) == ("welcome_home", "complained")
    assert (await home.call("get_stats"))["sample_size"] == 1


async def test_a_verdict_that_is_put_right_stays_so_and_fires_once(home):
    events = async_capture_events(home.hass, "jarvis_learning_outcome")
    await home.say("ben", "turn on the kitchen light")
    await home.wall(LIGHT, is_on=False)
    (outcome,) = await home.records("outcomes")
    await home.call("set_outcome", "ben", id=outcome["id"], outcome="positive")
    await home.wait(200)
    assert (await home.call("get_stats"))["outcomes"]["positive"] == 1
    assert [event.data["outcome"] for event in events] == ["positive"]


async def test_events_carry_their_item_without_what_was_said(home):
    corrections = async_capture_events(home.hass, "jarvis_learning_correction")
    rules = async_capture_events(home.hass, "jarvis_learning_rule")
    for _ in range(2):
        await home.say("ben", "turn on the light", at="kitchen")
        await home.say("ben", "no, the bedroom", at="kitchen")
        await home.wait(200)
    (_, correction), (rule,) = ([e.data for e in events] for events in (corrections, rules))
    assert (correction["to_area"], correction["text"], correction["request"]) == (
        "bedroom",
        None,
        None,
    )
    assert (await home.records("corrections"))[0]["text"] == "no, the bedroom"
    assert home.hass.states.get("sensor.jarvis_learning_rules").attributes["rules"] == [
        f"Ben: {rule['text']}"
    ]
    assert rule["text"] in (await home.call("get_context", "ben", spoken_in="kitchen"))["prompt"]


async def test_a_forgotten_rule_stays_away_after_a_restart(home):
    for _ in range(3):
        await home.call("record_correction", "ben", **TO_BEDROOM)
    (rule,) = await home.records("rules", "ben")
    assert await home.call("forget", "ben", kind="rules", id=rule["id"]) == {"removed": 1}
    await home.reload()
    await home.call("record_correction", "ben", **TO_BEDROOM)
    assert await home.records("rules") == []
    await home.call("record_correction", "ben", **TO_BEDROOM)
    assert len(await home.records("rules")) == 1


async def test_forgetting_an_evening_takes_back_what_it_taught(home):
    await home.call("record_correction", "ben", **TO_BEDROOM)
    await home.wait(3600)
    await home.say("ben", "turn on the kitchen light")
    await home.call("record_correction", "ben", **TO_BEDROOM)
    await home.wait(200)
    await home.call("forget", since="2027-03-01 19:30:00")
    assert (await home.records("rules"), len(await home.records("corrections"))) == ([], 1)
    assert (await home.call("get_stats"))["sample_size"] == 0


async def test_nothing_is_recorded_while_the_switch_is_off(home):
    await home.say("ben", "turn on the office light")
    await home.app("anna", "turn_off", "switch.jarvis_learning_learning")
    await home.reload()
    await home.wall("light.office_light", is_on=False)
    await home.say("ben", "turn on the kitchen light")
    await home.say("ben", "no, the bedroom")
    assert await home.call("record_correction", **TO_BEDROOM) == {"id": None}
    await home.wait(200)
    assert [outcome["reason"] for outcome in await home.records("outcomes")] == ["unobservable"]
    assert await home.records("corrections") == []


@pytest.mark.parametrize(
    ("service", "data", "named"),
    [
        ("track_action", {"entity_id": "light.nowhere"}, "light.nowhere"),
        ("track_action", {"entity_id": LIGHT, "person": "person.zoe"}, "person.zoe"),
        ("record_reaction", {"reaction": "thanks"}, "action_id"),
        ("record_reaction", {"reaction": "thanks", "action_id": "nope"}, "nope"),
        ("record_correction", {"action_type": "set_light", "to_area": "attic"}, "attic"),
        ("record_correction", {"action_type": "set_light", "to_entity": "light.no"}, "light.no"),
        ("record_correction", {"action_type": "set_light"}, "to_area"),
        ("record_correction", {**TO_BEDROOM, "attribute": "brightness", "value": 3}, "exactly one"),
        ("record_correction", {"action_type": "x", "attribute": "smell", "value": 3}, "smell"),
        ("record_correction", {"action_type": "x", "attribute": "volume", "value": 101}, "101"),
        ("record_correction", {"action_type": "x", "attribute": "volume", "value": "nan"}, "nan"),
        ("get_context", {"spoken_in": "attic"}, "attic"),
        ("get_context", {"text": "x" * 10_001}, "10000"),
        ("get_stats", {"person": LIGHT}, LIGHT),
        ("set_rule_status", {"rule_id": "nope", "status": "active"}, "nope"),
        ("forget", {}, "what to forget"),
        ("forget", {"everything": False}, "what to forget"),
        ("forget", {"everything": True, "person": "person.ben"}, "what to forget"),
    ],
)
async def test_bad_input_is_named_and_changes_nothing(home, service, data, named):
    before = {name: list(table) for name, table in home.coordinator.env.ledger.tables.items()}
    with pytest.raises(ServiceValidationError, match=named) as error:
        await home.call(service, **data)
    assert error.value.translation_domain == "jarvis_learning"
    assert {
        name: list(table) for name, table in home.coordinator.env.ledger.tables.items()
    } == before
