"""A new or damaged installation gets its records back from Redis, and nothing else."""

import json

from homeassistant.helpers import issue_registry as ir

from custom_components.jarvis_learning.const import DOMAIN
from tests.support.storage import CORRECTION, dump, eventually, ids


async def thank_for_light(home, user="ben", room="kitchen"):
    await home.say(user, f"turn on the {room} light")
    await home.say(user, "thanks")


async def test_a_new_installation_gets_everything_back(linked, client):
    await linked.call("configure", settings={"correction_memory": {"max_entries": 300}})
    await thank_for_light(linked)
    for _ in range(205):
        await linked.call("record_correction", **CORRECTION)
    before = linked.tables
    await linked.stop()
    await linked.start_afresh()
    assert len(before["corrections"]) == 205
    assert linked.tables == before
    await linked.until_mirrored(client)
    assert not linked.issues


async def test_an_incomplete_restore_says_so(linked, client):
    for text in ("The bins go out on Tuesday.", "The boiler is in the cellar."):
        await linked.call("add_knowledge", text=text)
    await linked.call("record_correction", **CORRECTION)
    await linked.stop()
    client.delete("mha:records:knowledge")
    await linked.start_afresh()
    await linked.reload()
    issue = ir.async_get(linked.hass).async_get_issue(DOMAIN, "redis_incomplete_restore")
    assert (issue.translation_placeholders["missing"], issue.is_persistent) == ("2", True)
    assert len(await linked.records("corrections")) == 1


async def test_an_observation_comes_back_after_its_key_has_expired(linked, client):
    await linked.say("ben", "turn on the kitchen light")
    before = linked.tables["pending"]
    await linked.stop()
    assert client.delete(*client.keys("mha:outcome:pending:*")) == 1
    await linked.start_afresh()
    assert linked.tables["pending"] == before


async def test_a_late_restore_is_added_to_what_was_learned_meanwhile(linked, client, redis_server):
    await thank_for_light(linked)
    await linked.stop()
    redis_server.stop()
    await linked.start_afresh()
    assert linked.problem == "cannot_connect"
    await thank_for_light(linked, room="bedroom")
    await linked.reload()
    redis_server.start()
    await linked.until_mirrored(client)
    await linked.reload()
    assert len(await linked.records("outcomes")) == 2
    assert (await linked.call("get_stats"))["outcomes"]["positive"] == 2
    assert client.hget("mha:outcome:stats:set_light", "positive") == "2"


async def test_a_late_restore_does_not_bring_a_forgotten_person_back(linked, client, redis_server):
    await thank_for_light(linked, "clara")
    kept = await linked.call("record_correction", "ben", **CORRECTION)
    await linked.stop()
    redis_server.stop()
    await linked.start_afresh()
    await linked.call("forget", person="person.clara")
    assert b"clara" not in b"".join(linked.files.values())
    await linked.reload()
    redis_server.start()
    await linked.until_mirrored(client)
    assert ids(linked.tables["corrections"]) == [kept["id"]]
    assert "clara" not in repr((linked.tables, dump(client), linked.files))


async def test_what_damage_took_comes_back_and_nothing_counts_twice(linked):
    await thank_for_light(linked)
    await linked.call("record_correction", **CORRECTION)
    before = linked.tables
    await linked.stop()
    linked.path().write_bytes(linked.path().read_bytes().replace(b'"table":"corrections"', b"?"))
    assert await linked.start()
    assert (linked.tables, linked.issues) == (before, {"storage_damaged"})


async def test_a_damaged_entry_in_redis_is_set_aside(linked, client):
    kept = await linked.call("record_correction", **CORRECTION)
    await linked.stop()
    client.lpush("mha:correction_memory:entries", "{broken", json.dumps({"id": "x"}))
    client.set("mha:outcome:results", "of the wrong type")
    await linked.start_afresh()
    await linked.until_mirrored(client)
    assert (ids(linked.tables["corrections"]), linked.issues) == ([kept["id"]], {"storage_damaged"})
    assert any(b"{broken" in text for name, text in linked.files.items() if "corrupt" in name)


async def test_an_old_snapshot_of_redis_does_not_displace_the_new_owner(
    linked, client, redis_server
):
    await linked.call("record_correction", **CORRECTION)
    await linked.stop()
    client.save()
    await linked.start_afresh()
    await linked.call("record_correction", **CORRECTION)
    redis_server.kill9()
    await eventually(lambda: linked.problem)
    redis_server.start()
    await linked.until_mirrored(client)
    assert client.llen("mha:correction_memory:entries") == 2


async def test_a_displaced_installation_stays_away_even_from_an_empty_redis(linked, client):
    await linked.call("record_correction", **CORRECTION)
    await linked.stop()
    old_files = linked.files
    await linked.start_afresh()
    await linked.stop()
    for name, content in old_files.items():
        linked.path(name).write_bytes(content)
    assert await linked.start()
    await eventually(lambda: linked.problem == "taken_over")
    client.flushall()
    await linked.reload()
    await linked.call("record_correction", **CORRECTION)
    assert (linked.problem, linked.issues, dump(client)) == ("taken_over", {"redis_taken_over"}, {})


async def test_a_running_copy_of_the_same_installation_takes_over(linked, client):
    client.hincrbyfloat("mha:meta", "started", 1)
    before = dump(client)
    await linked.call("record_correction", **CORRECTION)
    await eventually(lambda: linked.problem == "taken_over")
    assert dump(client) == before
