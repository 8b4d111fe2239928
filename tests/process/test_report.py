"""The report, its models, the blueprints and the recipes in a real Home Assistant."""

import asyncio
from pathlib import Path
import re
import shutil

import pytest
import yaml

from house.mock_ollama import MODEL, Reply

ROOT = Path(__file__).parents[2]
PHONE = "notify.persistent_notification"
RECIPES = [
    yaml.safe_load(block)
    for block in re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text(), re.DOTALL)
]


def from_blueprint(name, alias, **inputs):
    return {
        "alias": alias,
        "use_blueprint": {"path": f"jarvis_learning/{name}.yaml", "input": inputs},
    }


def on(event_type):
    return [{"trigger": "event", "event_type": event_type}]


AUTOMATIONS = [
    from_blueprint(
        "learning_notification",
        "Post",
        when=on("post"),
        event_type="post",
        message="Post from {{ trigger.event.data.sender }}.",
        notify_action=PHONE,
        person="person.ben",
    ),
    from_blueprint(
        "learning_notification",
        "Smoke",
        when=on("smoke"),
        event_type="smoke",
        message="Smoke!",
        notify_action=PHONE,
        kind="critical",
    ),
    from_blueprint(
        "weekly_report",
        "Report",
        notify_action=PHONE,
        satellites=["assist_satellite.kitchen_speaker"],
        speakers=["media_player.living_room_player"],
        tts="tts.voice",
        earliest="00:00:00",
        latest="00:00:00",
    ),
    from_blueprint(
        "tracked_automation",
        "Dusk",
        when=on("dusk"),
        do=[{"action": "light.turn_on", "target": {"entity_id": "light.floor_lamp"}}],
        entities=["light.floor_lamp"],
        action_type="Evening lights",
    ),
]


@pytest.fixture(scope="module")
def house_options(tmp_path_factory):
    directory = tmp_path_factory.mktemp("house")
    shutil.copytree(ROOT / "blueprints", directory / "blueprints")
    config = {"automation": AUTOMATIONS + RECIPES, "notify": []}
    return {"directory": directory, "satellites": True, "movable_clock": True, "config": config}


async def fire(house, event_type, **data):
    await house.ws({"type": "fire_event", "event_type": event_type, "event_data": data})


async def watch_calls(house):
    """Return a function that waits for the next call of an action, and gives its data."""
    events = await house.subscribe({"type": "subscribe_events", "event_type": "call_service"})

    async def next_call(action):
        async with asyncio.timeout(60):
            while True:
                call = (await events.get())["data"]
                if f"{call['domain']}.{call['service']}" == action:
                    return call["service_data"]

    return next_call


async def set_state(house, entity_id, state, **attributes):
    await house.rest("POST", f"/api/states/{entity_id}", {"state": state, "attributes": attributes})


async def test_every_blueprint_and_recipe_loads(house):
    states = await house.ws({"type": "get_states"})
    loaded = [one["state"] for one in states if one["entity_id"].startswith("automation.")]
    assert loaded == ["on"] * len(AUTOMATIONS + RECIPES)


async def test_phone_buttons_teach_and_only_critical_messages_repeat(house):
    next_call = await watch_calls(house)
    await fire(house, "post", sender="Clara")
    sent = await next_call(PHONE)
    assert sent["message"] == "Post from Clara."
    await fire(house, "mobile_app_notification_action", action="SOMEONE_ELSES")
    await fire(house, "mobile_app_notification_action", action=sent["data"]["actions"][2]["action"])
    await next_call("jarvis_learning.record_notification_feedback")
    assert (await house.call("request_notification", "ben", event_type="post"))["retry_after"] > 300
    await fire(house, "post", sender="Anna")
    for _ in range(2):
        await fire(house, "smoke")
        assert (await next_call(PHONE))["message"] == "Smoke!"


async def test_the_report_reaches_phone_speaker_and_satellite(house):
    next_call = await watch_calls(house)
    text = (await house.call("generate_report"))["text"]
    assert (await next_call(PHONE))["message"] == text
    for action in ("tts.speak", "assist_satellite.announce"):
        assert (await next_call(action))["message"].startswith(text.splitlines()[0])


async def test_an_automations_action_is_judged(house):
    next_call = await watch_calls(house)
    await fire(house, "dusk")
    await next_call("jarvis_learning.track_action")
    await house.call_service("anna", "light", "turn_off", {"entity_id": "light.floor_lamp"})
    await house.wait(181)

    async def judged():
        return await house.records("outcomes")

    (outcome,) = await house.until(judged)
    assert (outcome["action_type"], outcome["reason"]) == ("evening_lights", "undone")


async def test_the_recipes_notify(house):
    next_call = await watch_calls(house)
    await set_state(house, "binary_sensor.going_to_bed", "on", probability=0.9)
    assert "blinds" in (await next_call("persistent_notification.create"))["message"]
    await set_state(house, "sensor.energy_daily_average", "10")
    await set_state(house, "sensor.energy_today", "14")
    target = {"entity_id": "automation.unusual_power_use"}
    await house.call_service("anna", "automation", "trigger", target)
    assert "14.0 kWh" in (await next_call("persistent_notification.create"))["message"]


async def test_a_satellite_and_an_llm_agent_give_the_self_report(house):
    heard = await house.hear("kitchen", "Wie lernst du?", house.llm, "de")
    assert "In der letzten Woche" in heard["speech"]
    for _ in range(2):  # The tool is offered once there is something to report.
        await house.call("record_correction", "ben", action_type="set_light", to_area="office")
    house.ollama.queue(Reply.tool("self_report", topic="about_me"), Reply("Not much."))
    await house.say("ben", "Know anything about me?", house.llm)
    assert "0 actions for you" in house.ollama.requests[-1]["messages"][-1]["content"]


async def test_an_ai_task_entity_words_the_report_and_yields_to_a_conversation(house):
    (entry,) = await house.ws({"type": "config_entries/get", "domain": "ollama"})
    await house.create_subentry(
        entry["entry_id"], "ai_task_data", {"name": "Writer", "model": MODEL}
    )
    await house.until(lambda: house.state("ai_task.writer"))
    await house.call("configure", settings={"models": {"ai_task_entity": "ai_task.writer"}})
    before = (await house.call("list_records", kind="exchanges"))["total"]
    house.ollama.queue(Reply("Too late.", delay=600), Reply("Hello."), Reply("Hm</think>All calm."))
    job = asyncio.create_task(house.call("generate_report"))
    await house.until(lambda: asyncio.sleep(0, house.ollama.requests))
    assert (await house.say("ben", "Hello there", house.llm))["speech"] == "Hello."
    report = await job
    assert (report["source"], report["text"].splitlines()[0]) == ("model", "All calm.")
    assert (await house.call("list_records", kind="exchanges"))["total"] == before + 1


async def test_an_ollama_server_is_used_without_blocking_the_loop(house):
    models = {"ai_task_entity": None, "ollama_url": house.ollama.url}
    await house.call("configure", settings={"models": models})
    assert (await house.call("generate_report"))["source"] == "model"
    assert not re.search("blocking call.*jarvis_learning", house.log)
