"""What a household stored in format 1 opens in every later release."""

from datetime import UTC, datetime
import json
from pathlib import Path
import shutil

import pytest

from tests.support.storage import tables_of

SAMPLE = Path(__file__).parent / "samples" / "format_1"
REDIS = json.loads((SAMPLE / "redis.json").read_text(encoding="utf-8"))


def stored_records():
    """Read the files as docs/storage.md describes them, without the integration."""
    snapshot = json.loads((SAMPLE / "jarvis_learning").read_bytes())["data"]["records"]
    journal = map(json.loads, (SAMPLE / "jarvis_learning.journal").read_bytes().splitlines())
    records = {}
    for entry in (*snapshot, *journal):
        if "record" in entry:
            records[entry["table"], entry["record"]["id"]] = entry["record"]
        elif "removed" in entry:
            records.pop((entry["table"], entry["removed"]), None)
    return records


def put_files(home, request):
    for path in SAMPLE.glob("jarvis_learning*"):
        shutil.copy(path, home.hass.config.path(".storage"))


def put_keys(home, request):
    client = request.getfixturevalue("client")
    writers = {
        "string": client.set,
        "list": lambda key, value: client.rpush(key, *value),
        "hash": lambda key, value: client.hset(key, mapping=value),
        "set": lambda key, value: client.sadd(key, *value),
    }
    for key, held in REDIS["keys"].items():
        writers[held["type"]](key, held["value"])
    data = {"redis_url": request.getfixturevalue("redis_server").url, "key_prefix": "mha"}
    home.hass.config_entries.async_update_entry(home.entry, data=data)


@pytest.mark.parametrize("put", [put_files, pytest.param(put_keys, marks=pytest.mark.process)])
async def test_the_sample_opens(home, request, put):
    manager, folder = home.hass.config_entries, Path(home.hass.config.path(".storage"))
    await manager.async_unload(home.entry.entry_id)
    folder.mkdir(exist_ok=True)
    for path in folder.glob("jarvis_learning*"):
        path.unlink()
    home.freezer.move_to(datetime.fromtimestamp(REDIS["time"], UTC))
    put(home, request)
    assert await manager.async_setup(home.entry.entry_id)

    loaded = tables_of(home.learner.env.ledger)
    for (table, record_id), stored in stored_records().items():
        [record] = [record for record in loaded[table] if record["id"] == record_id]
        assert table == "pending" or record.items() >= stored.items(), table
    assert not list(folder.glob("*.corrupt.*"))
    await check_story(home)


async def check_story(home):
    outcomes = [(o["person"], o["entity_ids"], o["reason"]) for o in await home.records("outcomes")]
    assert outcomes == [
        ("person.anna", ["light.floor_lamp"], "thanked"),
        ("person.clara", ["light.desk_lamp"], "undone"),
        ("person.ben", ["light.kitchen_light"], "thanked"),
    ]
    stats = await home.call("get_stats")
    assert (stats["outcomes"]["positive"], stats["outcomes"]["negative"]) == (2, 1)
    assert stats["errors"]["service_unavailable"] == 3
    context = await home.call("get_context", "ben", period="evening", language="en")
    assert "LEARNED PREFERENCES" in context["prompt"]
    assert "Bedroom" in context["prompt"]
    [feedback] = await home.records("feedback")
    assert (feedback["person"], feedback["comment"]) == ("person.clara", "Das war zu hell.")
    [found] = (await home.call("search_knowledge", query="Mülltonne"))["items"]
    assert found["text"] == "Die Mülltonne wird dienstags geleert."
    [proposal] = await home.records("proposals")
    assert (proposal["new"], proposal["status"]) == (35, "approved")
    assert len(await home.records("reports")) == 1
    assert home.coordinator.settings.outcome_tracker.max_results == 800
    assert len(home.learner.outcomes.watches.table) == 1
