"""A real Home Assistant loses nothing to a crash, a full disk or a damaged file."""

import asyncio
from contextlib import suppress
import json
import resource
import tarfile
import time

import aiohttp
import pytest

from house.client import HouseError
from tests.support.storage import CORRECTION, PROBLEM, eventually, files, ids


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False, "movable_clock": True, "config": {"backup": {}}}


async def stored(house, kind="corrections"):
    listed = await house.call("list_records", kind=kind, limit=1000)
    assert listed["total"] == len(listed["items"])
    return ids(listed["items"])


async def correct(house):
    return (await house.call("record_correction", **CORRECTION))["id"]


async def issues(house):
    listed = (await house.ws({"type": "repairs/list_issues"}))["issues"]
    return {issue["issue_id"] for issue in listed if issue["issue_id"].startswith("storage_")}


async def has_problem(house):
    return (await house.state(PROBLEM))["state"] == "on"


async def switch_entry(house, on):
    command = {"type": "config_entries/disable", "entry_id": house.entry_id}
    await house.ws(command | {"disabled_by": None if on else "user"})


async def keep_correcting(house, acknowledged):
    with suppress(HouseError, aiohttp.ClientError):
        while True:
            acknowledged.append(await correct(house))
            await asyncio.sleep(0.01)


@pytest.fixture(autouse=True)
async def _empty(house):
    await house.call("configure", settings={"correction_memory": {"max_entries": 1000}})
    await house.call("forget", everything=True)


@pytest.mark.parametrize("erasing", [False, True])
async def test_kill_9_keeps_what_was_acknowledged(house, erasing):
    """Forgetting someone else replaces both files, so that the kill may hit that too."""

    async def keep_erasing():
        with suppress(HouseError, aiohttp.ClientError):
            while erasing:
                await house.call("forget", person="person.clara")

    acknowledged = []
    work = asyncio.gather(keep_erasing(), *(keep_correcting(house, acknowledged) for _ in "abc"))
    await eventually(lambda: len(acknowledged) >= 40)
    house.instance.kill()
    await work
    await house.disconnect()
    await house.start()
    found = await stored(house)
    assert set(acknowledged) <= set(found)
    assert len(set(found)) == len(found) <= len(acknowledged) + 3
    assert not await issues(house)


async def test_kill_9_loses_five_seconds_of_observations_at_most(house):
    times = []
    while not times or times[-1] < times[0] + 6:
        await house.say("ben", "what time is it")
        times.append(time.monotonic())
        await asyncio.sleep(0.3)
    old_enough = sum(said <= time.monotonic() - 5 for said in times)
    await house.kill9()
    await house.start()
    assert len(await stored(house, "exchanges")) >= old_enough > 0


async def test_a_backup_of_a_busy_house_holds_a_consistent_copy(house):
    await house.say("ben", "turn on the bedroom light")
    before, during = [await correct(house)], []
    work = asyncio.create_task(keep_correcting(house, during))
    await house.call_service("anna", "backup", "create")
    work.cancel()
    await switch_entry(house, on=False)
    [path] = (house.dir / "backups").glob("*.tar")
    with tarfile.open(path) as outer:
        inner = next(member for member in outer if member.name.endswith("homeassistant.tar.gz"))
        with tarfile.open(fileobj=outer.extractfile(inner)) as archive:
            for name in files(house.dir):
                content = archive.extractfile(f"data/.storage/{name}").read()
                (house.dir / ".storage" / name).write_bytes(content)
    await switch_entry(house, on=True)
    found = await stored(house)
    assert found
    assert found[: len(before + during)] == (before + during)[: len(found)]
    assert len(await stored(house, "exchanges")) == 1
    assert not await issues(house)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_is_reported_and_retried(house):
    first = await correct(house)
    pid, limit = house.instance.process.pid, resource.RLIMIT_FSIZE
    room = len(files(house.dir)["jarvis_learning.journal"]) + 50
    usual = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (room, usual[1]))
    try:
        with pytest.raises(HouseError, match="could not be saved"):
            await correct(house)
        assert "Turned on" in (await house.say("ben", "turn on the kitchen light"))["speech"]
        assert await has_problem(house)
        assert await issues(house) == {"storage_write_failed"}
    finally:
        resource.prlimit(pid, limit, usual)

    async def recovered():
        return not await has_problem(house)

    await house.until(recovered)
    await house.kill9()
    await house.start()
    found = await stored(house)
    assert (len(found), found[0], await issues(house)) == (2, first, set())


async def test_a_damaged_file_is_set_aside_and_the_rest_loads(house):
    lost, kept = await correct(house), await correct(house)
    await switch_entry(house, on=False)
    path = house.dir / ".storage" / "jarvis_learning"
    damaged = path.read_bytes().replace(f'"id":"{lost}"'.encode(), b"\0\0\xff")[:-3]
    path.write_bytes(damaged)
    await switch_entry(house, on=True)
    assert (await stored(house), await issues(house)) == ([kept], {"storage_damaged"})
    assert damaged in files(house.dir).values()
    assert json.loads(path.read_text())["version"] == 1


async def test_a_newer_format_is_refused_and_left_untouched(house):
    kept = await correct(house)
    await switch_entry(house, on=False)
    path = house.dir / ".storage" / "jarvis_learning"
    ours = path.read_bytes()
    path.write_text(json.dumps(json.loads(ours) | {"version": 2}))
    newer = files(house.dir)
    await switch_entry(house, on=True)
    assert await issues(house) == {"storage_newer_format"}
    assert (await house.say("ben", "what time is it"))["speech"]
    await switch_entry(house, on=False)
    assert files(house.dir) == newer
    path.write_bytes(ours)
    await switch_entry(house, on=True)
    assert (await stored(house), await issues(house)) == ([kept], set())


async def test_an_idle_house_writes_nothing(house):
    def stamps():
        return {
            name: (house.dir / ".storage" / name).stat().st_mtime_ns for name in files(house.dir)
        }

    def writes():
        return files(house.dir)["jarvis_learning.journal"].count(b'\n{"revision"')

    await house.wait(600)
    await correct(house)
    before, written = stamps(), writes()
    await house.wall("light.desk_lamp", is_on=True)
    await house.call("get_stats")
    await house.call("get_context")
    await house.wait(10)
    assert stamps() == before
    await correct(house)  # Writes are in order, so one that was under way would be before this.
    assert writes() == written + 1
