"""Redis follows the ledger: cheaply, exactly, and again after every kind of mishap."""

import random

import pytest

from custom_components.jarvis_learning import storage
from custom_components.jarvis_learning.storage.remote import mirror, sync
from tests.support.relay import Relay
from tests.support.storage import CORRECTION, dump, eventually


def without_bookkeeping(keys):
    return {key: value for key, value in keys.items() if not key.startswith("mha:meta")}


async def test_a_turn_takes_one_round_trip_and_none_while_a_person_waits(
    client, redis_server, live, monkeypatch
):
    monkeypatch.setattr(storage, "_WRITE_DELAY", 0.5)
    async with Relay(redis_server.port) as relay:
        assert not await live.reconfigure(redis_url=relay.url)
        await live.say("ben", "what time is it")
        await live.until_mirrored(client)
        relay.round_trips = 0
        await live.say("ben", "turn on the kitchen light")
        await live.until_mirrored(client)
        assert relay.round_trips == 1

        live.coordinator.set_conversing(True)
        await live.call("record_correction", **CORRECTION)
        await live.call("record_correction", **CORRECTION)
        await eventually(lambda: live.coordinator.storage._redis._quiet._waiters)  # It holds back.
        assert relay.round_trips == 1
        live.coordinator.set_conversing(False)
        await live.until_mirrored(client)
        assert relay.round_trips == 2
        await live.stop()


@pytest.mark.parametrize("most_edits", [200, 0])
async def test_many_small_writes_end_where_one_whole_write_does(
    linked, client, monkeypatch, most_edits
):
    monkeypatch.setattr(mirror, "_MOST_LIST_EDITS", most_edits)
    await linked.call("configure", settings={"correction_memory": {"max_entries": 10}})
    client.config_resetstat()
    choose = random.Random(1).choice
    sentences = ["turn on the kitchen light", "turn off the kitchen light", "thanks", "blah"]
    for _ in range(25):
        user = choose(["anna", "ben", None])
        await linked.say(user, choose([*sentences, "no, the bedroom"]))
        await linked.call("record_correction", user, **CORRECTION)
    await linked.until_mirrored(client)
    assert "cmdstat_smembers" not in client.info("commandstats"), "It was written anew"
    stepwise = without_bookkeeping(dump(client))
    assert client.smembers("mha:meta:keys") >= {key.removeprefix("mha:") for key in stepwise}
    client.flushall()
    client.client_kill_filter(_type="normal", skipme=True)
    await linked.until_mirrored(client)
    assert without_bookkeeping(dump(client)) == stepwise
    assert len(stepwise["mha:correction_memory:entries"]) == 10


@pytest.mark.parametrize(
    "mishap",
    [
        lambda client: client.flushall(),
        lambda client: client.delete("mha:correction_memory:entries"),
        lambda client: client.delete("mha:meta"),
        lambda client: client.set("mha:correction_memory:entries", "of the wrong type"),
        lambda client: client.client_kill_filter(_type="normal", skipme=True),
    ],
)
async def test_the_next_write_puts_a_mishap_right(linked, client, mishap):
    await linked.call("record_correction", **CORRECTION)
    await linked.until_mirrored(client)
    mishap(client)
    await linked.call("record_correction", **CORRECTION)
    await eventually(lambda: len(dump(client).get("mha:correction_memory:entries", ())) == 2)
    await linked.until_mirrored(client)


async def test_an_idle_house_only_reads_and_notices_an_emptied_redis(linked, client, monkeypatch):
    monkeypatch.setattr(sync, "_CHECK_INTERVAL", 0.05)
    await linked.call("record_correction", **CORRECTION)
    await linked.until_mirrored(client)
    client.config_resetstat()
    await eventually(
        lambda: client.info("commandstats").get("cmdstat_hgetall", {}).get("calls", 0) > 3
    )
    assert set(client.info("commandstats")) - {"cmdstat_info"} == {
        "cmdstat_config|resetstat",
        *(f"cmdstat_{read}" for read in ("hgetall", "scard", "llen", "hlen")),
    }
    client.flushall()
    await linked.until_mirrored(client)


@pytest.mark.parametrize("busy", [False, True])
async def test_every_evicted_key_is_refilled(linked, client, monkeypatch, busy):
    monkeypatch.setattr(sync, "_CHECK_INTERVAL", 0.05)
    await linked.say("ben", "turn on the kitchen light")
    await linked.say("ben", "thanks")
    await linked.call("add_knowledge", text="The bins go out on Tuesday.")
    await linked.until_mirrored(client)
    for name in ("records:knowledge", "outcome:results", "outcome:stats:set_light", "meta:keys"):
        assert client.delete(f"mha:{name}")
        if busy:  # A write makes the key anew, with one record in it.
            await linked.call("add_knowledge", text=f"There is a key {name}")
        await eventually(lambda name=name: client.exists(f"mha:{name}"))
        await linked.until_mirrored(client)


async def test_keys_that_appear_later_are_never_touched(linked, client):
    client.set("mha:outcome:stats:theirs", "1")
    await linked.call("forget", everything=True)
    assert client.get("mha:outcome:stats:theirs") == "1"
    client.flushall()
    client.set("mha:outcome:results", "theirs")
    await linked.call("record_correction", **CORRECTION)
    await eventually(lambda: linked.issues == {"redis_foreign_keys"})
    assert dump(client) == {"mha:outcome:results": "theirs"}
    client.flushall()
    await linked.until_mirrored(client)
    assert not linked.issues


async def test_a_forgotten_person_is_gone_when_the_service_returns(linked, client):
    await linked.say("clara", "turn on the kitchen light")
    await linked.say("clara", "thanks")
    await linked.until_mirrored(client)
    assert client.exists("mha:outcome:score:set_light:person:clara")
    await linked.call("forget", person="person.clara")
    assert "clara" not in repr((dump(client), linked.files))


async def test_a_person_forgotten_in_an_outage_is_gone_after_it(linked, client, redis_server):
    await linked.say("clara", "turn on the kitchen light")
    await linked.say("clara", "thanks")
    await linked.until_mirrored(client)
    redis_server.stop()
    await linked.call("forget", person="person.clara")
    assert "clara" not in repr(linked.files)
    await linked.reload()
    redis_server.start()
    await linked.until_mirrored(client)
    assert "clara" not in repr(dump(client))


async def test_unloading_sends_the_last_changes_and_disconnects(linked, client, monkeypatch):
    monkeypatch.setattr(storage, "_WRITE_DELAY", 60)
    await linked.say("ben", "turn on the kitchen light")
    await linked.stop()
    assert client.keys("mha:outcome:pending:*")
    await eventually(lambda: len(client.client_list()) == 1)


async def test_the_rules_key_does_not_expire_while_a_rule_is_approved(linked, client):
    for _ in range(2):
        await linked.call("record_correction", **CORRECTION)
    (rule,) = (await linked.call("list_records", kind="rules"))["items"]
    lifetimes = []
    for status in ("approved", "disabled"):
        await linked.call("set_rule_status", rule_id=rule["id"], status=status)
        await linked.until_mirrored(client)
        lifetimes.append(round(client.ttl("mha:correction_memory:rules") / 86400))
    assert lifetimes == [0, 90]
    assert client.exists("mha:correction_memory:rules")
