"""What the demo tells its visitor to type changes how the assistant behaves."""

import re

import pytest

from house import demo


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "config": demo.CONFIG}


async def test_the_walk_through_teaches_a_rule_and_an_alias(house):
    await demo.prepare(house)
    pipelines = (await house.ws({"type": "assist_pipeline/pipeline/list"}))["pipelines"]
    assert [pipeline["conversation_engine"] for pipeline in pipelines] == [demo.AGENT] * 2

    async def works(text):
        return (await house.say("anna", text, demo.AGENT))["response"]["response_type"] != "error"

    first, *lesson, last = re.findall(r"^ {4}(\S.*?)(?: {2}|$)", demo.INSTRUCTIONS, re.MULTILINE)
    assert not await works(first)
    assert all([await works(text) for text in lesson])
    rule = (await house.jarvis("list_records", kind="rules"))["items"][0]
    await house.jarvis("set_rule_status", rule_id=rule["id"], status="approved")
    assert (await house.state("light.bedroom_light"))["state"] == "on"
    assert await works(last)
    assert (await house.state("light.bedroom_light"))["state"] == "off"

    assert not await works("turn on the reading lamp")
    fix = (await house.jarvis("list_records", kind="fixes"))["items"][0]
    await house.jarvis("apply_fix", id=fix["id"])
    assert await works("turn on the reading lamp")
    assert (await house.state("light.floor_lamp"))["state"] == "on"
