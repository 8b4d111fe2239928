"""The house changes under the integration: reloads, clocks, renames and removals."""

from unittest.mock import patch

from homeassistant.components import person
from homeassistant.helpers import area_registry as ar, entity_registry as er, issue_registry as ir
from homeassistant.util import dt as dt_util
import pytest

from tests.support.scripted_agent import ScriptedAgent

LIGHT = "light.kitchen_light"


async def learn(home, **wish):
    for _ in range(2):
        await home.call("record_correction", "ben", action_type="set_light", **wish)


async def prompt(home):
    return (await home.call("get_context", "ben"))["prompt"]


@pytest.mark.parametrize(("on", "reason"), [(True, "kept"), (False, "undone")])
async def test_a_reload_during_the_window(home, on, reason):
    await home.say("ben", "turn on the kitchen light")
    await home.wait(20)
    await home.reload()
    await home.wall(LIGHT, is_on=on)
    await home.wait(159)
    assert not any(outcome["final"] for outcome in await home.records("outcomes"))
    await home.wait(2)
    assert [(o["reason"], o["final"]) for o in await home.records("outcomes")] == [(reason, True)]


@pytest.mark.parametrize("days", [-400, 400])
async def test_a_clock_jump_neither_moves_a_window_nor_erases_anything(home, days):
    await learn(home, to_area="bedroom")
    await home.say("ben", "turn on the kitchen light")

    def wrong():
        return dt_util.utcnow().timestamp() + days * 86400

    clock, timeline = home.coordinator.clock, home.coordinator.storage._local.timeline
    with patch.object(clock, "now", wrong), patch.object(timeline, "_now", wrong):
        await home.wait(100)
        assert await home.records("outcomes") == []
        await home.wait(3600)
    assert [outcome["reason"] for outcome in await home.records("outcomes")] == ["kept"]
    assert (len(await home.records("rules")), len(await home.records("corrections"))) == (1, 2)


async def test_old_records_expire(home):
    await home.call("record_correction", "ben", action_type="set_light", to_area="bedroom")
    await home.wait(89 * 86400)
    assert "Bedroom" in await prompt(home)
    await home.wait(2 * 86400)
    assert (await home.records("corrections"), await prompt(home)) == ([], "")


@pytest.mark.parametrize(
    ("moment", "period"),
    [
        ("2027-03-27 03:30:00+00:00", "night"),
        ("2027-03-28 03:30:00+00:00", "morning"),
        ("2027-10-30 21:30:00+00:00", "night"),
        ("2027-10-31 21:30:00+00:00", "evening"),
    ],
)
async def test_periods_follow_daylight_saving(home, moment, period):
    home.freezer.move_to(moment)
    await home.say("ben", "turn on the kitchen light")
    await home.wait(200)
    assert (await home.records("outcomes"))[0]["period"] == period


async def test_renames_lose_nothing(home):
    registry = er.async_get(home.hass)
    await learn(home, to_entity="light.desk_lamp")
    await home.say("ben", "turn on the desk lamp")
    await home.say("ben", "thanks")
    registry.async_update_entity("light.desk_lamp", new_entity_id="light.reading", name="Reading")
    registry.async_update_entity("person.ben", new_entity_id="person.benjamin")
    ar.async_get(home.hass).async_update("office", name="Study")
    await home.wait(200)
    assert '"Reading" in "Study"' in await prompt(home)
    (outcome,) = await home.records("outcomes", person="person.benjamin")
    assert (outcome["entity_ids"], outcome["person"]) == (["light.reading"], "person.benjamin")
    assert home.hass.states.get("sensor.jarvis_learning_ben_success_rate").state == "100.0"


async def test_a_renamed_entity_is_still_watched(home):
    await home.say("ben", "turn on the kitchen light")
    er.async_get(home.hass).async_update_entity(LIGHT, new_entity_id="light.cooking")
    await home.wait(10)
    await home.app("ben", "turn_off", "light.cooking")
    await home.wait(200)
    assert [outcome["reason"] for outcome in await home.records("outcomes")] == ["undone"]


async def test_a_new_alias_is_understood_at_once(home):
    await home.say("ben", "turn on the kitchen light")
    ar.async_get(home.hass).async_update("office", aliases={"Bunker"})
    await home.say("ben", "no, the bunker")
    assert (await home.records("corrections"))[0]["to_area"] == "office"


async def test_a_removed_area_leaves_the_prompt(home):
    await learn(home, to_area="office")
    ar.async_get(home.hass).async_delete("office")
    assert await prompt(home) == ""


async def test_a_removed_persons_records_do_not_become_the_households(home):
    await learn(home, to_area="office")
    people = home.hass.data[person.DOMAIN]
    await (getattr(people, "storage_collection", None) or people[1]).async_delete_item("ben")
    await home.hass.async_block_till_done()
    assert home.hass.states.get("sensor.jarvis_learning_ben_success_rate") is None
    assert await home.records("rules", "clara") == []
    (rule,) = await home.records("rules")
    await home.call("forget", person=rule["person"])
    assert await home.records("corrections") == []


async def test_a_new_person_gets_sensors(home):
    await person.async_create_person(home.hass, "Dora")
    await home.hass.async_block_till_done()
    assert home.hass.states.get("sensor.jarvis_learning_dora_success_rate") is not None


async def test_an_agent_without_our_prompt_raises_one_issue_until_it_is_connected(home):
    def issues():
        found = ir.async_get(home.hass).issues.values()
        return [issue for issue in found if issue.translation_key == "prompt_not_delivered"]

    agent = await ScriptedAgent.add_to(home.hass)
    agent.api = None
    await home.say("ben", "hello", agent=agent.entity_id)
    await learn(home, to_area="office")
    assert issues() == []
    for _ in range(2):
        await home.say("ben", "hello", agent=agent.entity_id)
        await home.wait(2)
    assert [issue.translation_placeholders for issue in issues()] == [{"agents": "Scripted"}]
    agent.api = "assist"
    await home.say("ben", "hello", agent=agent.entity_id)
    await home.wait(2)
    assert issues() == []


async def test_an_exception_of_ours_never_reaches_the_conversation(home, caplog):
    with patch("custom_components.jarvis_learning.observe.turns.OpenTurn", side_effect=OSError):
        result = await home.say("ben", "turn on the kitchen light")
    assert (result.response.error_code, home.hass.states.get(LIGHT).state) == (None, "on")
    assert "Could not follow a conversation" in caplog.text
