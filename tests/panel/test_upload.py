"""A file goes through Home Assistant's file upload into the knowledge."""

from aiohttp import FormData
from homeassistant.setup import async_setup_component
import pytest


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
