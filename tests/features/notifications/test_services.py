"""Notification feedback and thresholds, through services, sensors and repairs."""

from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.exceptions import ServiceValidationError, Unauthorized
from homeassistant.helpers import issue_registry as ir
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
import voluptuous as vol

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.core.record import DAY


@pytest.fixture
async def adaptive(home):
    await home.call("configure", settings={"adaptive_thresholds": {"enabled": True}})
    return home


async def dismiss(home, kind):
    await home.call("request_notification", None, event_type=kind, kind=kind)
    for _ in range(20):
        await home.call("record_notification_feedback", None, event_type=kind, reaction="dismissed")


def sensor(home, name):
    return home.hass.states.get(f"sensor.{DOMAIN}_{name}").state


def proposal_issues(hass):
    return [issue for _, issue in ir.async_get(hass).issues if "threshold_proposal" in issue]


async def test_cooldown_and_waiting_reaction_survive_a_restart(home):
    first = await home.call("request_notification", "ben", event_type="washer")
    assert (first["allowed"], first["mode"], first["retry_after"]) == (True, None, 0)
    await home.reload()
    assert (await home.call("request_notification", "ben", event_type="washer"))[
        "retry_after"
    ] == 300
    await home.wait(180)
    assert [one.reaction for one in home.learner.notifications.table] == ["ignored"]


async def test_spoken_thanks_count_for_an_announcement(home):
    await home.call("request_notification", None, event_type="washer")
    await home.wait(8)
    await home.say(None, "Danke", at="kitchen", language="de")
    assert (await home.call("request_notification", None, event_type="washer"))["retry_after"] < 292


async def test_a_member_cannot_answer_for_someone_else(home):
    sent = await home.call("request_notification", None, event_type="x", person="person.clara")
    answer = {"notification_id": sent["notification_id"], "reaction": "thanked"}
    with pytest.raises(Unauthorized):
        await home.call("record_notification_feedback", "ben", **answer)
    with pytest.raises(Unauthorized):
        await home.call("analyze_thresholds", "ben")
    for user in ("clara", "anna"):
        assert await home.call("record_notification_feedback", user, **answer) == {"score": 0.6}


@pytest.mark.parametrize(
    ("service", "data", "message"),
    [
        ("record_notification_feedback", {"reaction": "thanked"}, "either notification_id"),
        ("record_notification_feedback", {"reaction": "thanked", "notification_id": "x"}, "no not"),
        ("request_notification", {"event_type": " "}, "event_type"),
        ("request_notification", {"event_type": "x", "confidence": "nan"}, "confidence"),
        ("request_notification", {"event_type": "x", "confidence": 80}, "confidence"),
        ("resolve_proposal", {"proposal_id": "x", "approve": True}, "no record x"),
        ("rollback_threshold", {"threshold": "energy_anomaly_percent"}, "no change"),
    ],
)
async def test_bad_input_names_its_cause(home, service, data, message):
    with pytest.raises((ServiceValidationError, vol.Invalid), match=message):
        await home.call(service, **data)


async def test_an_automatic_change_governs_requests_until_a_restart(adaptive, hass):
    events = async_capture_events(hass, f"{DOMAIN}_adjustment")
    await dismiss(adaptive, "insight")
    (change,) = (await adaptive.call("analyze_thresholds"))["adjustments"]
    assert change["reason"] == "20 of 20 notifications were dismissed or ignored."
    assert [event.data for event in events] == [change]
    assert sensor(adaptive, "insight_cooldown_hours") == "5"
    for _ in range(2):
        answer = await adaptive.call("request_notification", event_type="new", kind="insight")
    assert answer["retry_after"] == 5 * 3600
    await adaptive.reload()
    assert sensor(adaptive, "insight_cooldown_hours") == "4"
    assert await adaptive.records("adjustments") == [change]


async def test_reports_analyse_at_most_once_an_interval(adaptive):
    for wait, expected in ((0, "360"), (DAY, "360"), (6 * DAY, "420")):
        await adaptive.call("configure", settings={"self_report": {"enabled": False}})
        await adaptive.wait(wait)
        await dismiss(adaptive, "notice")
        await adaptive.call("generate_report")
        assert sensor(adaptive, "feedback_base_cooldown_seconds") == expected


@pytest.mark.parametrize(("choice", "value"), [("approve", "35"), ("reject", "30")])
async def test_a_proposal_is_decided_in_repairs_and_the_decision_lasts(
    adaptive, hass, choice, value
):
    await dismiss(adaptive, "energy")
    (proposal,) = (await adaptive.call("analyze_thresholds"))["proposals"]
    assert sensor(adaptive, "energy_anomaly_percent") == "30"
    (issue_id,) = proposal_issues(hass)
    flows = repairs_flow_manager(hass)
    flow = await flows.async_init(DOMAIN, data={"issue_id": issue_id})
    await flows.async_configure(flow["flow_id"], {"next_step_id": choice})
    await adaptive.reload()
    assert (sensor(adaptive, "energy_anomaly_percent"), proposal_issues(hass)) == (value, [])
    wish = {"event_type": "oven", "kind": "energy", "deviation_percent": 32}
    assert (await adaptive.call("request_notification", **wish))["allowed"] is (choice == "reject")
    with pytest.raises(ServiceValidationError, match="no longer open"):
        await adaptive.call("resolve_proposal", proposal_id=proposal["id"], approve=True)


async def test_an_approved_value_is_rolled_back_for_good(adaptive):
    await dismiss(adaptive, "energy")
    (proposal,) = (await adaptive.call("analyze_thresholds"))["proposals"]
    await adaptive.call("resolve_proposal", proposal_id=proposal["id"], approve=True)
    undone = await adaptive.call("rollback_threshold", threshold="energy_anomaly_percent")
    assert (undone["old"], undone["new"], undone["version"]) == (35, 30, 2)
    await adaptive.reload()
    assert sensor(adaptive, "energy_anomaly_percent") == "30"


async def test_each_recipient_gets_a_notification_once(home):
    async def ask(**data):
        return await home.call("request_notification", None, event_type="washer", **data)

    first = await ask(recipient="anna")
    assert first["allowed"]
    assert await ask(recipient="ben") == first
    assert not any([(await ask(**data))["allowed"] for data in ({"recipient": "ben"}, {})])
    await home.wait(61)
    assert (await ask(recipient="clara"))["reason"] == "cooldown"
