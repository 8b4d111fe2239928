"""A member's calls change nothing for anyone else."""

from custom_components.jarvis_learning.core.table import Role
from tests.support.storage import CORRECTION

SENSOR = "sensor.jarvis_learning_self_report"


def of_others(home):
    tables = home.learner.env.ledger.tables.values()
    return [r for t in tables if t.role is not Role.SETUP for r in t if r.person != "ben"]


async def test_reported_errors_start_and_extend_nothing(home):
    error = {"error_type": "service_unavailable", "action_type": "conversation"}
    for _ in range(3):
        await home.call("record_error", None, **error)
    before = of_others(home)
    await home.call("record_error", "ben", entity_id="light.made_up", **error)
    await home.call("record_exchange", "ben", text="What time is it?", reply="Seven.")
    for kind in ("timeout", "entity_not_found"):
        error = {"error_type": kind, "action_type": "conversation", "entity_id": "light.desk_lamp"}
        for _ in range(3):
            assert await home.call("record_error", "ben", **error) == {"mitigation": None}
    assert of_others(home) == before
    assert await home.call("record_error", None, **error) == {"mitigation": None}
    assert (await home.call("get_stats", "ben"))["errors"]["timeout"] == 3


async def test_reports_push_out_only_their_own_kind(home):
    await home.wait(7 * 86400)
    await home.hass.async_block_till_done(wait_background_tasks=True)
    [weekly] = await home.records("reports")
    annas = [(await home.call("generate_report"))["id"] for _ in range(13)]
    before, shown = of_others(home), home.hass.states.get(SENSOR)
    bens = [(await home.call("generate_report", "ben"))["id"] for _ in range(13)]
    assert (of_others(home), home.hass.states.get(SENSOR)) == (before, shown)
    assert {r["id"] for r in await home.records("reports", "clara")} == {weekly["id"], *annas[1:]}
    assert {r["id"] for r in await home.records("reports", person="person.ben")} == set(bens[1:])


async def test_a_flood_pushes_out_the_members_own_records(home):
    await home.call("configure", settings={"correction_memory": {"max_entries": 10}})
    for _ in range(3):
        await home.call("record_correction", "clara", **CORRECTION)
    before = of_others(home)
    for _ in range(15):
        await home.call("record_correction", "ben", **CORRECTION)
    assert of_others(home) == before
    assert len(await home.records("corrections")) == 10


async def test_the_households_notification_stays_as_it_is(home):
    sent = await home.call("request_notification", None, event_type="washer")
    before = of_others(home)
    answer = {"notification_id": sent["notification_id"], "reaction": "dismissed"}
    assert (await home.call("record_notification_feedback", "ben", **answer))["score"] < 0.5
    await home.call("request_notification", "ben", event_type="washer", kind="insight")
    assert of_others(home) == before


async def test_anothers_conversation_is_left_alone(home):
    said = {"text": "Where is it?", "reply": "Which one do you mean?", "conversation_id": "c"}
    await home.call("record_exchange", "clara", **said)
    assert not (await home.call("record_exchange", "ben", **said))["loop"]
    assert (await home.call("record_exchange", "clara", **said))["loop"]


async def test_anothers_observation_goes_on(home):
    await home.say("clara", "turn on the desk lamp")
    await home.wait(5)
    before = of_others(home)
    await home.call("track_action", "ben", entity_id="light.desk_lamp")
    assert of_others(home) == before


async def test_action_types_are_bounded_for_each_owner(home):
    for user, count in ("ben", 55), (None, 1):
        for number in range(count):
            await home.app(user, "toggle", "light.desk_lamp")
            track = {"entity_id": "light.desk_lamp", "action_type": f"{user}_{number}".lower()}
            assert (await home.call("track_action", user, **track))["action_id"]
    await home.wait(181)
    types = [outcome["action_type"] for outcome in await home.records("outcomes")]
    assert (len(set(types)), types.count("set_light"), types.count("none_0")) == (52, 5, 1)
