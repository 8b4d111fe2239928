"""Rules that were approved for the Jarvis agent alone are not armed elsewhere in silence."""

from dataclasses import replace

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.learning.corrections import CorrectionSource
from custom_components.jarvis_learning.learning.rules.records import Approval
from custom_components.jarvis_learning.repairs import async_create_fix_flow

SPOKEN, SILENT = CorrectionSource.SPOKEN, CorrectionSource.SILENT


async def upgrade(home, source=SPOKEN, request="turn on the light", **scope):
    """Leave a rule as the earlier release stored it, and start again."""
    rule_id = await home.rule(person=None, to_area="bedroom", spoken_in="kitchen")
    rules, corrections = home.learner.rules.table, home.learner.corrections.table
    async with home.coordinator.storing():
        rules.store(replace(rules.get(rule_id), approval=Approval.EARLIER, **scope))
        for correction in list(corrections):
            corrections.store(replace(correction, source=source, request=request))
    await home.reload()
    return rule_id


def notices(home):
    issues = ir.async_get(home.hass).issues.values()
    return [issue for issue in issues if issue.translation_key == "rules_carried_over"]


async def close(home):
    (issue,) = notices(home)
    flow = await async_create_fix_flow(home.hass, issue.issue_id, issue.data)
    flow.hass, flow.handler, flow.context = home.hass, DOMAIN, {"issue_id": issue.issue_id}
    await flow.async_step_confirm({})
    await home.reload()
    assert notices(home) == []


async def goes_to(home, agent=None):
    await home.wait(400)
    for name in home.lit():
        await home.wall(f"light.{name}", is_on=False)
    await home.say(None, "turn on the light", at="kitchen", agent=agent)
    return set(home.lit())


@pytest.mark.parametrize("request_text", ["turn on the light", "Licht an"])
async def test_a_sound_rule_acts_and_is_listed_once(home, request_text):
    await upgrade(home, request=request_text)
    shown = notices(home)[0].translation_placeholders
    assert "Bedroom" in shown["acting"] and "Bedroom" not in shown["waiting"]
    assert await goes_to(home) == {"bedroom_light"}
    await close(home)
    assert await goes_to(home) == {"bedroom_light"}


@pytest.mark.parametrize(
    "flaw",
    [
        {"source": SILENT, "request": None},
        {"request": "turn on the kitchen light"},
        {"spoken_in": None},
        {"period": None},
    ],
)
async def test_a_doubtful_rule_waits_for_a_new_approval(home, flaw):
    rule_id = await upgrade(home, **flaw)
    assert "Bedroom" in notices(home)[0].translation_placeholders["waiting"]
    await close(home)
    assert [rule["awaits_approval"] for rule in await home.records("rules")] == [True]
    assert await goes_to(home) == {"kitchen_light"}
    assert await goes_to(home, "conversation.jarvis_learning") == {"bedroom_light"}
    await home.call("set_rule_status", rule_id=rule_id, status="approved")
    assert await goes_to(home) == {"bedroom_light"}


async def test_a_new_approval_raises_no_notice(home):
    await home.rule(person=None, to_area="bedroom")
    await home.reload()
    assert notices(home) == []
