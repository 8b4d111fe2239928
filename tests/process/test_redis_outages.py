"""A real Home Assistant goes on while a real Redis fails, and Redis catches up exactly."""

from pathlib import Path
import tempfile

import pytest

from house import House, RedisServer
from tests.support.relay import Relay
from tests.support.storage import CORRECTION, PROBLEM, connect, dump, entries, eventually, ids

KINDS = ("outcomes", "corrections", "exchanges")


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False}


@pytest.fixture
def client(redis_server):
    with connect(redis_server.url) as connection:
        yield connection


async def reconfigure(house, **fields):
    path = "/api/config/config_entries/flow"
    form = await house.rest(
        "POST", path, {"handler": "jarvis_learning", "entry_id": house.entry_id}
    )
    result = await house.rest("POST", f"{path}/{form['flow_id']}", fields)
    assert result.get("reason") == "reconfigure_successful", result

    async def loaded():
        entry = await house.ws({"type": "config_entries/get_single", "entry_id": house.entry_id})
        return entry["config_entry"]["state"] == "loaded"

    await house.until(loaded)


async def learn(house):
    """Have the assistant act and be thanked, and store a correction."""
    before = (await house.call("get_stats"))["outcomes"]["positive"]
    is_on = (await house.state("light.desk_lamp"))["state"] == "on"
    answer = await house.say("ben", f"turn {'off' if is_on else 'on'} the desk lamp")
    assert answer["response"]["response_type"] == "action_done"
    await house.say("ben", "thanks")
    await house.call("record_correction", **CORRECTION)
    assert (await house.call("get_stats"))["outcomes"]["positive"] == before + 1


async def until_problem(house, problem):
    async def shown():
        state = await house.state(PROBLEM)
        wanted = ("on" if problem else "off", problem)
        return (state["state"], state["attributes"].get("problem")) == wanted

    await house.until(shown, 60)


async def listed(house):
    pages = [await house.call("list_records", kind=kind, limit=500) for kind in KINDS]
    return [ids(page["items"]) for page in pages]


async def until_all_is_there_once(house, client):
    await until_problem(house, None)
    wanted = await listed(house)
    assert all(wanted)
    await eventually(lambda: [ids(entries(client, kind)) for kind in KINDS] == wanted)
    positive = (await house.call("get_stats"))["outcomes"]["positive"]
    assert client.hget("mha:outcome:stats:set_light", "positive") == str(positive)


@pytest.fixture
async def linked(house, redis_server, client):
    """Redis is added to a house that has learned something."""
    await learn(house)
    await reconfigure(house, redis_url=redis_server.url)
    await until_all_is_there_once(house, client)
    yield house
    await reconfigure(house)
    assert "Traceback" not in house.log
    assert "blocking call" not in house.log


async def test_redis_is_down_across_a_crash_and_a_start(linked, redis_server, client):
    await linked.call_service("anna", "sim_house", "flush")
    redis_server.stop()
    await until_problem(linked, "cannot_connect")
    await learn(linked)
    before = await listed(linked)
    await linked.kill9()
    await linked.start()
    await until_problem(linked, "cannot_connect")
    assert await listed(linked) == before
    await learn(linked)
    redis_server.start()
    await until_all_is_there_once(linked, client)


@pytest.mark.parametrize("moment", ["request", "reply"])
async def test_redis_goes_away_in_the_middle_of_a_write(linked, redis_server, client, moment):
    async with Relay(redis_server.port) as relay:
        await reconfigure(linked, redis_url=relay.url)
        await learn(linked)
        await until_all_is_there_once(linked, client)
        relay.cut = moment
        await learn(linked)
        await until_problem(linked, "cannot_connect")
        await until_all_is_there_once(linked, client)


async def test_redis_hangs(linked, redis_server, client):
    redis_server.freeze()
    await learn(linked)
    await until_problem(linked, "timeout")
    await learn(linked)
    redis_server.thaw()
    await until_all_is_there_once(linked, client)


async def test_redis_is_full(linked, client):
    client.config_set("maxmemory", 1)
    await learn(linked)
    await until_problem(linked, "redis_full")
    await learn(linked)
    client.config_set("maxmemory", 0)
    await until_all_is_there_once(linked, client)


async def test_redis_comes_back_empty_to_an_idle_house(linked, redis_server, client):
    redis_server.wipe()
    await until_all_is_there_once(linked, client)


async def test_a_unix_socket_with_a_password_and_a_database_works(linked):
    with tempfile.TemporaryDirectory() as short:
        options = ("--unixsocket", f"{short}/redis.sock", "--requirepass", "horse")
        with RedisServer(Path(short), *options) as server:
            await reconfigure(linked, redis_url=f"unix://:horse@{short}/redis.sock?db=2")
            with connect(f"redis://:horse@127.0.0.1:{server.port}/2") as client:
                await until_all_is_there_once(linked, client)
    assert "horse" not in linked.log


async def test_a_new_installation_gets_all_and_the_old_one_stops(linked, redis_server, client):
    async with House(entry={"redis_url": redis_server.url}, llm=False) as new:
        assert await listed(new) == await listed(linked)
        assert await new.call("get_stats") == await linked.call("get_stats")
        await eventually(lambda: client.hgetall("mha:meta")["installation"] in local_header(new))
        await learn(linked)
        await until_problem(linked, "taken_over")
        issues = (await linked.ws({"type": "repairs/list_issues"}))["issues"]
        assert "redis_taken_over" in {issue["issue_id"] for issue in issues}
        await learn(new)
        await until_all_is_there_once(new, client)
    before = dump(client)
    await learn(linked)
    # Unloading sends whatever is left to send.
    await linked.rest("POST", f"/api/config/config_entries/entry/{linked.entry_id}/reload")
    assert dump(client) == before


def local_header(house):
    return (house.dir / ".storage" / "jarvis_learning").read_text().partition("\n")[0]
