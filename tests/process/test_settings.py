"""Settings and exports in a real Home Assistant: a crash, a move, and a new installation."""

import json

import pytest

from house import House

CHANGES = {"outcome_tracker": {"max_results": 900}, "self_report": {"time": "07:30"}}


@pytest.fixture(scope="module")
def house_options():
    return {"llm": False}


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
    house, redis_server, tmp_path
):
    await house.jarvis("configure", settings=CHANGES)
    for _ in range(3):
        await house.jarvis("record_correction", "ben", action_type="set_light", to_area="office")
    path = (await house.jarvis("export_data", path="media/export.json"))["path"]
    rules = await house.jarvis("list_records", kind="rules")
    assert rules["total"] == 1
    entry = {"redis_url": redis_server.url}
    async with House(llm=False, entry=entry) as other:
        text = (tmp_path / path).read_text()
        assert (await other.jarvis("import_data", data=text))["imported"] == 4
        assert redis_server.url not in json.dumps(await other.jarvis("export_data"))
    async with House(llm=False, entry=entry) as new:
        assert await changed(new) == CHANGES
        assert await new.jarvis("list_records", kind="rules") == rules
        assert "blocking call" not in new.log + house.log
