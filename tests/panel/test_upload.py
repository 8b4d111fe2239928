"""A file goes through Home Assistant's file upload into the knowledge."""

import asyncio
import threading

from aiohttp import FormData
from homeassistant.setup import async_setup_component
import pytest

from custom_components.jarvis_learning.features.knowledge.library import library


@pytest.fixture
async def upload(home, hass_client):
    assert await async_setup_component(home.hass, "file_upload", {})
    http = await hass_client()

    async def upload(name, content):
        form = FormData()
        form.add_field("file", content, filename=name)
        return (await (await http.post("/api/file_upload", data=form)).json())["file_id"]

    return upload


async def add(client, file_id):
    await client("document/add", file_id=file_id)
    events = []
    while not events or "progress" in events[-1]:
        events.append((await client.socket.receive_json())["event"])
    return events


async def test_an_upload_reports_its_progress_and_is_used_up(upload, connect):
    anna, file_id = await connect("anna"), await upload("oven.md", b"# Oven\n\nDescale it yearly.")
    *steps, done = await add(anna, file_id)
    assert steps[-1] == {"progress": 1}
    (document,) = (await anna("knowledge/list"))["documents"]
    assert document == {
        "document_id": done["document_id"],
        "file_name": "oven.md",
        "passages": 1,
        "has_earlier_version": False,
    }
    assert (await add(anna, file_id))[-1]["error"]["translation_key"] == "upload_gone"


async def test_a_broken_file_is_refused_by_its_name(upload, connect):
    anna = await connect("anna")
    error = (await add(anna, await upload("oven.pdf", b"%PDF-1.7 and no more")))[-1]["error"]
    assert "oven.pdf" in error["translation_placeholders"].values()
    assert (await anna("knowledge/list"))["total"] == 0


async def test_an_upload_replaces_its_namesake_until_that_is_restored(upload, connect):
    anna = await connect("anna")
    await add(anna, await upload("oven.md", b"Descale it yearly."))
    done = (await add(anna, await upload("Oven.md", b"Descale it monthly.")))[-1]
    assert done["replaced_version"] == {
        "file_name": "Oven.md",
        "added": 1,
        "removed": 1,
        "edits": 0,
    }
    listed = await anna("knowledge/list")
    assert [item["text"] for item in listed["items"]] == ["Descale it monthly."]
    assert listed["documents"][0]["has_earlier_version"]
    await anna("document/restore", document_id=done["document_id"])
    assert (await anna("knowledge/list"))["items"][0]["text"] == "Descale it yearly."


@pytest.mark.parametrize(("cancels", "stored"), [(True, 0), (False, 1)])
async def test_unsubscribing_cancels_and_a_lost_connection_does_not(
    home, upload, connect, monkeypatch, cancels, stored
):
    read, reading, go_on = library.read_document, asyncio.Event(), threading.Event()

    def read_slowly(*args):
        home.hass.loop.call_soon_threadsafe(reading.set)
        go_on.wait()
        return read(*args)

    monkeypatch.setattr(library, "read_document", read_slowly)
    anna = await connect("anna")
    await anna("document/add", file_id=await upload("oven.md", b"Descale it yearly."))
    await reading.wait()
    try:
        if cancels:
            await anna.socket.send_json_auto_id({"type": "unsubscribe_events", "subscription": 1})
            assert (await anna.socket.receive_json())["success"]
        await anna.socket.close()
        other = await connect("anna")
    finally:
        go_on.set()
    async with home.coordinator.library.revising:
        assert (await other("knowledge/list"))["total"] == stored
    await home.hass.async_block_till_done(wait_background_tasks=True)
