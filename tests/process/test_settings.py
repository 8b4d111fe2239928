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
    settings = (await house.jarvis("configure", settings={}))["settings"]
    return {name: {key: settings[name][key] for key in keys} for name, keys in CHANGES.items()}


async def test_acknowledged_settings_survive_a_crash(house):
    await house.set_options(house.entry_id, {"next_step_id": "self_report"}, {"time": "07:30:00"})
    await house.jarvis("configure", settings="outcome_tracker:\n  max_results: 900")
    await house.kill9()
    await house.start()
    assert await changed(house) == CHANGES
    await house.jarvis("configure", settings=dict.fromkeys(CHANGES))
    await house.kill9()
    await house.start()
    assert (await changed(house))["outcome_tracker"] == {"max_results": 500}


async def test_an_export_moves_to_another_house_and_redis_restores_its_settings(
    house, redis_server, folder
):
    await house.jarvis("configure", settings=CHANGES)
    for _ in range(3):
        await house.jarvis("record_correction", "ben", action_type="set_light", to_area="office")
    await house.jarvis("export_data", path=str(folder / "export.json"))
    rules = await house.jarvis("list_records", kind="rules")
    assert rules["total"] == 1
    entry = {"redis_url": redis_server.url}
    async with House(llm=False, entry=entry) as other:
        text = (folder / "export.json").read_text()
        assert (await other.jarvis("import_data", data=text))["imported"] >= 4
        assert redis_server.url not in json.dumps(await other.jarvis("export_data"))
    async with House(llm=False, entry=entry) as new:
        assert await changed(new) == CHANGES
        assert await new.jarvis("list_records", kind="rules") == rules
        assert "blocking call" not in new.log + house.log


class Hurried:
    """Lets the busy day pass in a real house, with no waiting."""

    def __init__(self, house):
        self.house, self.say, self.call = house, house.say, house.jarvis

    async def app(self, user, service, entity_id):
        await self.house.call_service(user, "light", service, {"entity_id": entity_id})

    async def wait(self, seconds):
        pass


async def test_a_forgotten_person_is_in_no_file_and_not_in_redis(redis_server):
    async with House(llm=False, entry={"redis_url": redis_server.url}) as house:
        await busy_day(Hurried(house))
        with connect(redis_server.url) as client:
            await eventually(lambda: traces(BEN, client.lrange("mha:outcome:results", 0, -1)))
            await house.jarvis("forget", "ben", person="person.ben")
            assert traces(BEN, files(house.dir)) == []
            await eventually(lambda: not traces(BEN, dump(client)))
            assert "clara" in str(dump(client))
        await house.restart()
        assert traces(BEN, await house.jarvis("export_data")) == []
