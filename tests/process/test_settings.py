"""Settings and exports in a real Home Assistant: a crash, a move, and being forgotten."""

import json

import pytest

from house import House
from house.instance import CONFIGURATION
from tests.support.busy_day import BEN, busy_day, traces
from tests.support.storage import connect, dump, eventually, files

CHANGES = {"outcome_tracker": {"max_results": 900}, "self_report": {"time": "07:30"}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("exports")


@pytest.fixture(scope="module")
def house_options(folder):
    core = CONFIGURATION["homeassistant"] | {"allowlist_external_dirs": [str(folder)]}
    return {"llm": False, "config": {"homeassistant": core}}


async def changed(house):
    settings = (await house.call("configure", settings={}))["settings"]
    return {name: {key: settings[name][key] for key in keys} for name, keys in CHANGES.items()}


async def test_acknowledged_settings_survive_a_crash(house):
    await house.set_options(house.entry_id, {"next_step_id": "self_report"}, {"time": "07:30:00"})
    await house.call("configure", settings="outcome_tracker:\n  max_results: 900")
    await house.kill9()
    await house.start()
    assert await changed(house) == CHANGES
    await house.call("configure", settings=dict.fromkeys(CHANGES))
    await house.kill9()
    await house.start()
    assert (await changed(house))["outcome_tracker"] == {"max_results": 500}


async def test_an_export_moves_to_another_house_and_redis_restores_its_settings(
    house, redis_server, folder
):
    await house.call("configure", settings=CHANGES)
    for _ in range(3):
        await house.call("record_correction", "ben", action_type="set_light", to_area="office")
    await house.call("export_data", path=str(folder / "export.json"))
    rules = await house.call("list_records", kind="rules")
    assert rules["total"] == 1
    entry = {"redis_url": redis_server.url}
    async with House(llm=False, entry=entry) as other:
        text = (folder / "export.json").read_text()
        assert (await other.call("import_data", data=text))["imported"] >= 4
        assert redis_server.url not in json.dumps(await other.call("export_data"))
    async with House(llm=False, entry=entry) as new:
        assert await changed(new) == CHANGES
        assert await new.call("list_records", kind="rules") == rules
        assert "blocking call" not in new.log + house.log


async def test_a_forgotten_person_is_in_no_file_and_not_in_redis(redis_server):
    async with House(llm=False, movable_clock=True, entry={"redis_url": redis_server.url}) as house:
        await busy_day(house)
        with connect(redis_server.url) as client:
            await eventually(lambda: traces(BEN, client.lrange("mha:outcome:results", 0, -1)))
            await house.call("forget", "ben", person="person.ben")
            assert traces(BEN, files(house.dir)) == []
            await eventually(lambda: not traces(BEN, dump(client)))
            assert "clara" in str(dump(client))
        await house.restart()
        assert traces(BEN, await house.call("export_data")) == []
