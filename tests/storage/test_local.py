"""The local copy in a running Home Assistant."""

import errno
import json
import os

from homeassistant.config_entries import ConfigEntryState
from homeassistant.exceptions import HomeAssistantError
import pytest

from custom_components.jarvis_learning import backup
from custom_components.jarvis_learning.storage import files as files_module
from tests.support.storage import CORRECTION, eventually, files

SNAPSHOT, JOURNAL = "jarvis_learning", "jarvis_learning.journal"


async def edit_snapshot(live, edit):
    await live.stop()
    document = json.loads(live.path().read_text())
    edit(document)
    live.path().write_text(json.dumps(document))
    return await live.start()


async def test_all_is_there_after_a_reload(live):
    await live.say("ben", "turn on the kitchen light")
    await live.call("record_correction", **CORRECTION)
    before = live.tables
    await live.reload()
    assert before["pending"]
    assert before["corrections"]
    assert live.tables == before


async def test_a_change_is_appended_and_the_snapshot_stays(live):
    await live.call("record_correction", **CORRECTION)
    before = live.files
    added = await live.call("record_correction", **CORRECTION)
    assert live.files[SNAPSHOT] == before[SNAPSHOT]
    assert added["id"].encode() in live.files[JOURNAL].removeprefix(before[JOURNAL])


async def test_a_long_journal_goes_into_the_snapshot_except_during_a_backup(live, monkeypatch):
    monkeypatch.setattr(files_module, "_SMALL_JOURNAL", 0)
    first = await live.call("record_correction", **CORRECTION)
    await backup.async_pre_backup(live.hass)
    held = live.files[SNAPSHOT]
    for _ in range(10):
        await live.call("record_correction", **CORRECTION)
    assert first["id"].encode() in held
    assert live.files[SNAPSHOT] == held
    await backup.async_post_backup(live.hass)
    last = await live.call("record_correction", **CORRECTION)
    assert last["id"].encode() in live.files[SNAPSHOT]
    assert live.files[JOURNAL].count(b"\n") == 1


async def test_a_busy_house_cannot_put_a_write_off(home):
    await home.say("ben", "turn on the kitchen light")
    [first] = await home.records("exchanges")
    for _ in range(3):
        await home.wait(1)
        await home.say("ben", "what time is it")
    assert first["id"].encode() in b"".join(files(home.hass.config.config_dir).values())


async def test_an_idle_house_writes_nothing(home):
    await home.say("ben", "turn on the kitchen light")
    for _ in range(3):
        await home.wait(200)
    before = files(home.hass.config.config_dir)
    for _ in range(24):
        await home.wait(3600)
    await home.wait(5)
    assert before
    assert files(home.hass.config.config_dir) == before


async def test_a_record_that_expires_waits_for_the_next_write(home):
    await home.call("configure", settings={"self_report": {"enabled": False}})
    await home.call("record_error", error_type="timeout", action_type="set_light")
    await home.wait(5)
    before = files(home.hass.config.config_dir)
    assert home.value("sensor.jarvis_learning_errors") == "1"
    await home.wait(61 * 86400)
    await home.wait(5)
    assert await home.records("errors") == []
    assert home.value("sensor.jarvis_learning_errors") == "0"
    assert files(home.hass.config.config_dir) == before
    await home.stop()
    assert b'"errors"' not in b"".join(files(home.hass.config.config_dir).values())


async def test_a_failed_write_is_reported_and_retried(live, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    await live.call("record_correction", **CORRECTION)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(HomeAssistantError, match="No space left on device"):
            await live.call("record_correction", **CORRECTION)
        assert (live.problem, live.issues) == ("write_failed", {"storage_write_failed"})
    await eventually(lambda: live.problem is None)
    assert b"".join(live.files.values()).count(b'"table":"corrections"') == 2
    assert (live.issues, set(live.files)) == (set(), {SNAPSHOT, JOURNAL})


async def test_a_reload_on_a_full_disk_keeps_what_is_unwritten(live, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    await live.call("record_correction", "clara", **CORRECTION)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        with pytest.raises(HomeAssistantError):
            await live.call("add_knowledge", text="The bins go out on Tuesday.")
        with pytest.raises(HomeAssistantError):
            await live.call("forget", person="person.clara")
        for _ in range(2):
            await live.reload()
        assert (live.problem, live.issues) == ("write_failed", {"storage_write_failed"})
        assert len(await live.records("knowledge")) == 1
    await eventually(lambda: live.problem is None)
    assert "bins go out" in repr(live.files)
    assert "clara" not in repr(live.files)


async def test_files_that_were_deleted_are_written_again(live):
    await live.call("record_correction", **CORRECTION)
    live.path().unlink()
    await live.call("record_correction", **CORRECTION)
    assert live.files[SNAPSHOT].count(b'"table":"corrections"') == 2


async def test_a_damaged_entry_is_reported_until_an_erasure_deletes_its_copy(live):
    def damage(document):
        entry = next(e for e in document["data"]["records"] if e["table"] == "corrections")
        entry["record"]["time"] = "yesterday"

    await live.call("record_correction", "ben", **CORRECTION)
    kept = await live.call("record_correction", **CORRECTION)
    assert await edit_snapshot(live, damage)
    await live.reload()
    assert [item["id"] for item in await live.records("corrections")] == [kept["id"]]
    assert (live.issues, len(live.files)) == ({"storage_damaged"}, 3)
    await live.call("forget", person="person.ben")
    assert (live.issues, set(live.files)) == (set(), {SNAPSHOT, JOURNAL})
    assert b'"ben"' not in b"".join(live.files.values())


async def test_what_a_later_release_added_is_kept_until_an_erasure(live):
    def extend(document):
        records = document["data"]["records"]
        next(e for e in records if e["table"] == "corrections")["record"]["mood"] = "cheerful"
        records.append({"table": "dreams", "record": {"id": "1", "time": 1, "of": "sheep"}})

    await live.call("record_correction", **CORRECTION)
    assert await edit_snapshot(live, extend)
    await live.call("record_correction", **CORRECTION)
    await live.reload()
    assert not live.issues
    assert b'"mood":"cheerful"' in live.files[SNAPSHOT]
    assert b'"of":"sheep"' in live.files[SNAPSHOT]
    await live.call("forget", person="person.ben")
    assert b"sheep" not in live.files[SNAPSHOT]


async def test_a_newer_format_is_refused_and_left_untouched(live):
    await live.call("record_correction", **CORRECTION)
    assert not await edit_snapshot(live, lambda document: document.update(version=2))
    assert live.entry.state is ConfigEntryState.SETUP_ERROR
    assert "format 2" in live.entry.reason
    assert live.issues == {"storage_newer_format"}
    assert json.loads(live.files[SNAPSHOT])["version"] == 2
    assert len(live.files) == 2


async def test_an_unloaded_instance_cannot_overwrite_its_successor(live):
    old = live.coordinator
    await live.reload()
    await live.call("record_correction", **CORRECTION)
    with pytest.raises(HomeAssistantError):
        await old.storage.async_flush(erase=True)
    assert b'"table":"corrections"' in b"".join(live.files.values())


async def test_removal_deletes_the_files(live):
    await live.call("record_correction", **CORRECTION)
    await live.hass.config_entries.async_remove(live.entry.entry_id)
    assert live.files == {}
