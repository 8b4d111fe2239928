"""An approved rule stays until a person ends it, and whatever ends has a way back."""

from dataclasses import replace

from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from custom_components.jarvis_learning.learning.rules import RuleStatus

DAY = 86400


async def evening(talk, *sentences, **options):
    """Speak at the satellite, and return the lights that are on then. A day passes."""
    home, start = talk.home, talk.home.coordinator.clock.now()
    for sentence in sentences:
        await talk(sentence, user=None, **options)
    lit = set(talk.lit())
    await home.wait(181)
    for name in lit:
        await home.wall(f"light.{name}", is_on=False)
    await home.wait(start + DAY - home.coordinator.clock.now())
    return lit


async def teach(talk, *sentences):
    for _ in range(2):
        await evening(talk, *sentences)
    rule = (await talk.home.records("rules"))[0]
    return await talk.home.call("set_rule_status", rule_id=rule["id"], status="approved")


@pytest.fixture
async def rule(talk):
    return await teach(talk, "turn on the light", "no, the bedroom")


async def stands(home, rule):
    (now,) = await home.records("rules")
    assert now["confidence"] >= rule["confidence"]
    keys = ("id", "status", "evidence", "time", "person", "to_area", "value")
    return all(now[key] == rule[key] for key in keys)


@pytest.mark.parametrize(
    "sentences",
    [
        ("turn off the light", "turn on the light", "turn off the light"),
        ("turn on the light", "undo that"),
        ("turn on the light", "that was wrong"),
    ],
)
async def test_trying_and_undoing_cost_it_nothing(talk, home, rule, sentences):
    for _ in range(4):
        await evening(talk, *sentences)
    assert await stands(home, rule)
    assert len(await home.records("corrections")) == 2


async def test_an_agent_that_does_not_apply_it_costs_it_nothing(talk, home):
    rule = await teach(talk, "turn on the light", "no, 30 percent")
    for _ in range(6):
        await home.wall("light.kitchen_light", is_on=False, brightness=255)
        await home.say(None, "turn on the light", at="kitchen")
        await home.wait(400)
    assert await stands(home, rule)


async def test_it_outlives_its_corrections(talk, home, rule):
    for _ in range(2):
        await home.wait(182 * DAY)
    await home.reload()
    assert await home.records("corrections") == []
    assert await evening(talk, "turn on the light") == {"bedroom_light"}
    assert await stands(home, rule)


async def test_two_corrections_with_a_use_between_leave_it(talk, home, rule):
    await evening(talk, "turn on the light", "no, the office")
    await evening(talk, "turn on the light")
    await evening(talk, "turn on the light", "no, the living room")
    assert await stands(home, rule)


@pytest.mark.parametrize("status", ["approved", "active"])
async def test_two_corrections_in_a_row_end_it_and_it_can_be_restored(talk, home, rule, status):
    events = async_capture_events(home.hass, "jarvis_learning_rule")
    for _ in range(2):
        await evening(talk, "turn on the light", "no, the office")
    (gone,) = await home.records("withdrawn_rules", "ben")
    assert (gone["id"], gone["reason"], gone["previous_status"]) == (
        rule["id"],
        "corrected",
        "approved",
    )
    assert [e.data["reason"] for e in events if e.data["status"] == "withdrawn"] == ["corrected"]
    assert [other["to_area"] for other in await home.records("rules")] == ["office"]

    await home.reload()
    with pytest.raises(Unauthorized):
        await home.call("set_rule_status", "ben", rule_id=rule["id"], status=status)
    await home.call("set_rule_status", rule_id=rule["id"], status=status)
    lit = await evening(talk, "turn on the light")
    assert lit == {"bedroom_light" if status == "approved" else "kitchen_light"}
    assert [(r["id"], r["status"]) for r in await home.records("rules")] == [(rule["id"], status)]
    withdrawn = await home.records("withdrawn_rules")
    assert [(other["to_area"], other["reason"]) for other in withdrawn] == [("office", "replaced")]


@pytest.mark.parametrize("count", [1, 2])
async def test_a_verdict_that_is_put_back_brings_correction_and_rule_back(talk, home, rule, count):
    corrections = await home.records("corrections")
    outcome_ids = [correction["action_id"] for correction in corrections[:count]]
    for outcome_id in outcome_ids:
        await home.call("set_outcome", id=outcome_id, outcome="neutral")
    assert (await home.records("rules"), len(await home.records("corrections"))) == ([], 2 - count)
    await home.reload()
    for outcome_id in outcome_ids:
        outcome = await home.call("set_outcome", id=outcome_id, outcome="negative")
        assert outcome["reason"] == "corrected"
    assert await home.records("corrections") == corrections
    assert await stands(home, rule)
    assert await home.records("withdrawn_rules") == []


async def test_a_verdict_within_the_window_can_be_put_back_too(talk, home):
    await talk("turn on the light", user=None)
    await home.wait(10)
    await home.wall("light.kitchen_light", brightness=77)
    (outcome,) = await home.records("outcomes")
    await home.call("set_outcome", id=outcome["id"], outcome="positive")
    await home.wait(181)
    assert await home.records("corrections") == []
    assert (await home.call("set_outcome", id=outcome["id"], outcome="partial"))["value"] == 30
    assert [correction["value"] for correction in await home.records("corrections")] == [30]


async def test_a_forgotten_rule_leaves_no_wish_in_the_prompt(talk, home, rule):
    await home.call(
        "record_correction", None, action_type="set_light", to_area="bedroom", period="morning"
    )
    await home.call("forget", kind="rules", id=rule["id"])
    for period in ("morning", "evening"):
        context = await home.call("get_context", None, spoken_in="kitchen", period=period)
        assert context["prompt"] == ""
    assert await home.records("withdrawn_rules") == []


async def test_forgetting_recent_days_leaves_no_withdrawn_copy(home, rule):
    await home.call("forget", since="2027-03-02 00:00:00")
    assert await home.records("rules") == await home.records("withdrawn_rules") == []


async def test_one_approval_too_many_is_refused_and_evicts_nothing(talk, home, rule):
    table = home.learner.rules.table
    for number in range(199):
        table.put(replace(table.get(rule["id"]), id=f"r{number}", action_type=f"thing_{number}"))
    extra = await talk.rule("active", "set_fan", person=None, to_area="office")
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("set_rule_status", rule_id=extra, status="approved")
    assert refusal.value.translation_key == "too_many_approved_rules"
    assert [other.status for other in table].count(RuleStatus.APPROVED) == 200
    assert table.get(extra).status == "active"


async def test_off_leaves_nothing_on_that_assist_would_switch_off(talk, home):
    await talk.rule(to_entity="light.floor_lamp")
    for name in ("floor_lamp", "living_room_light", "office_light", "desk_lamp"):
        await home.wall(f"light.{name}", is_on=True)
    await talk("turn off the lights", at="living_room")
    assert set(talk.lit()) == {"office_light", "desk_lamp"}
    await home.wall("light.floor_lamp", is_on=True)
    await talk("turn off the lights", at="office")
    assert talk.lit() == {}


async def test_a_rule_that_was_taught_for_off_goes_to_its_room_alone(talk, home):
    await teach(talk, "turn off the light", "no, the bedroom")
    for name in ("kitchen_light", "bedroom_light"):
        await home.wall(f"light.{name}", is_on=True)
    assert await evening(talk, "turn off the light") == {"kitchen_light"}


async def test_walking_on_twice_does_not_end_it(talk, home, rule):
    for _ in range(2):
        await talk("turn on the light", user=None)
        await home.wait(12)
        await home.wall("light.bedroom_light", is_on=False)
        await home.wall("light.living_room_light", is_on=True)
        await evening(talk)
    assert len(await home.records("corrections")) == 4
    assert await stands(home, rule)
