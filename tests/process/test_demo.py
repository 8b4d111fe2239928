"""What the demo tells its visitor to type teaches a rule that lasts, at the default settings."""

import asyncio
from datetime import datetime

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
import pytest

from custom_components.jarvis_learning.core.settings import OutcomeSettings
from house import demo
from house.lesson import LESSONS, UNKNOWN_NAME

WINDOW = OutcomeSettings().observation_delay_seconds
# An opposite command is an undo at the first pace, and life going on at the second.
TYPING_SECONDS = {"en": 5, "de": 30}


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "config": demo.CONFIG, "movable_clock": True}


class Dialog:
    """The frontend's Assist dialog: one pipeline and one conversation, with no device."""

    def __init__(self, house, pipeline):
        self.house, self.pipeline, self.conversation_id = house, pipeline, None

    async def works(self, text):
        await self.house.wait(TYPING_SECONDS[self.pipeline["language"]])
        run = {"type": "assist_pipeline/run", "start_stage": "intent", "end_stage": "intent"}
        run |= {"pipeline": self.pipeline["id"], "conversation_id": self.conversation_id}
        events = await self.house.subscribe(run | {"input": {"text": text}})
        seen = {}
        async with asyncio.timeout(60):
            while "run-end" not in seen:
                event = await events.get()
                seen[event["type"]] = event["data"]
        output = seen["intent-end"]["intent_output"]
        self.conversation_id = output["conversation_id"]
        # The offer to learn a sentence quotes it, and core sends that as a success.
        is_offer = f"'{text.lower()}'" in output["response"]["speech"]["plain"]["speech"].lower()
        return output["response"]["response_type"] != "error" and not is_offer

    async def follow(self, steps, entity_id):
        for step in steps:
            assert step.text in demo.instructions(self.house)
            before = await state(self.house, entity_id)
            assert await self.works(step.text) == (step.state is not None), step
            assert await state(self.house, entity_id) == (step.state or before), step


async def state(house, entity_id):
    return (await house.state(entity_id))["state"]


async def records(house, kind, since):
    """Return what is newer than a time, oldest first."""
    items = await house.records(kind)
    return [item for item in items[::-1] if datetime.fromisoformat(item["time"]) >= since]


async def let_every_window_close(house):
    await house.wait(WINDOW + 1)

    async def closed():
        turns = (await house.ws({"type": "jarvis_learning/activity/list"}))["items"]
        return all(action["final"] for turn in turns for action in turn["actions"])

    await house.until(closed)


async def test_the_printed_steps_teach_rules_that_last(house):
    start = await house.wait_for_evening()
    await demo.prepare(house)
    pipelines = (await house.ws({"type": "assist_pipeline/pipeline/list"}))["pipelines"]
    assert [pipeline["conversation_engine"] for pipeline in pipelines] == [HOME_ASSISTANT_AGENT] * 2
    dialogs = {pipeline["language"]: Dialog(house, pipeline) for pipeline in pipelines}
    taught = []

    async def check():
        """The rules are approved, and rest on the spoken corrections. There are no others."""
        rules = await records(house, "rules", start)
        corrections = {item["id"]: item for item in await records(house, "corrections", start)}
        assert [rule["status"] for rule in rules] == ["approved"] * len(taught)
        for rule, lesson in zip(rules, taught, strict=True):
            evidence = [corrections.pop(name) for name in rule["evidence"]]
            spoken = [("spoken", step.text) for step in lesson.teaching if step.state]
            assert [(item["source"], item["text"]) for item in evidence] == spoken
        assert corrections == {}
        assert await records(house, "withdrawn_rules", start) == []

    for lesson in LESSONS:
        dialog = dialogs[lesson.language]
        await dialog.follow(lesson.teaching, lesson.entity_id)
        (rule,) = (await records(house, "rules", start))[len(taught) :]
        await house.call("set_rule_status", rule_id=rule["id"], status="approved")
        taught.append(lesson)
        for trials in (0, 4):
            await dialog.follow(lesson.trial * trials, lesson.entity_id)
            await let_every_window_close(house)
            await check()

    await house.restart()
    await check()
    for lesson in LESSONS:
        await dialogs[lesson.language].follow(lesson.trial, lesson.entity_id)

    assert not await dialogs["en"].works(UNKNOWN_NAME)
    fix = (await house.records("fixes"))[0]
    await house.call("apply_fix", id=fix["id"])
    assert await dialogs["en"].works(UNKNOWN_NAME)
    assert await state(house, "light.floor_lamp") == "on"
    assert "Traceback" not in house.log
