"""The keys in a real Redis have the documented names, types and lifetimes."""

import json

import pytest

from tests.support.storage import connect, dump
from tools.storage_sample import tell_story

DAY = 86400
FOREVER = None
KEYS = {
    "outcome:results": ("list", 90 * DAY),
    "outcome:stats:set_light": ("hash", FOREVER),
    "outcome:stats:set_light:kitchen": ("hash", FOREVER),
    "outcome:stats:set_light:person:ben": ("hash", FOREVER),
    "outcome:score:set_light": ("string", FOREVER),
    "outcome:score:set_light:person:ben": ("string", FOREVER),
    "correction_memory:entries": ("list", 90 * DAY),
    "correction_memory:rules": ("hash", 90 * DAY),
    "response_quality:score:device_command": ("string", FOREVER),
    "response_quality:score:device_command:person:ben": ("string", FOREVER),
    "response_quality:stats:device_command": ("hash", FOREVER),
    "response_quality:history": ("list", 90 * DAY),
    "feedback:score:notice_0:person:ben": ("string", FOREVER),
    "errors:recent": ("list", 30 * DAY),
    "errors:pattern:service_unavailable:set_cover": ("hash", 30 * DAY),
    "errors:mitigation:set_cover": ("string", 3600),
    "self_report:latest": ("string", 14 * DAY),
    "self_report:history": ("list", 365 * DAY),
    "adaptive:adjustments": ("list", 90 * DAY),
    "adaptive:last_run": ("string", FOREVER),
    "meta": ("hash", FOREVER),
}


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "entry": False}


async def test_the_keys_are_as_documented_and_go_with_their_records(house, redis_server):
    await house.create_entry("jarvis_learning", {"redis_url": redis_server.url, "key_prefix": "h"})
    await tell_story(house)
    with connect(redis_server.url) as client:
        [pending] = client.keys("h:outcome:pending:*")
        for name, (kind, ttl) in (KEYS | {pending[2:]: ("string", 600)}).items():
            lifetime = pytest.approx(ttl - 60, abs=60) if ttl else -1
            assert (client.type(f"h:{name}"), client.ttl(f"h:{name}")) == (kind, lifetime), name
        await check_values(house, dump(client))

        await house.call("forget", person="person.ben")
        assert not [text for text in ('"ben"', ":ben", "|ben") if text in repr(dump(client))]
        await house.call("forget", everything=True)
        assert not [key for key in dump(client) if not key.startswith(("h:meta", "h:records:"))]


async def check_values(house, keys):
    stats = await house.call("get_stats", action_type="set_light")
    counts = {name: str(count) for name, count in stats["outcomes"].items()}
    assert keys["h:outcome:stats:set_light"].items() >= counts.items()
    assert float(keys["h:outcome:score:set_light"]) == stats["score"]
    assert float(keys["h:outcome:score:set_light:person:clara"]) == 0
    assert [json.loads(e)["reason"] for e in keys["h:outcome:results"]] == ["undone", "thanked"]
    quality = (await house.call("get_stats"))["quality"]["device_command"]
    assert float(keys["h:response_quality:score:device_command"]) == quality["score"]
    assert keys["h:errors:pattern:service_unavailable:set_cover"]["count"] == "3"
    assert json.loads(keys["h:errors:mitigation:set_cover"])["mitigation"] == "notify_user"
    assert 0 <= float(keys["h:feedback:score:notice_0:person:ben"]) < 0.5
    assert keys["h:meta"]["format"] == "1"
