"""The blueprints are added with one call, and work without the integration."""

from pathlib import Path
import shutil

from homeassistant.exceptions import HomeAssistantError
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from custom_components.jarvis_learning.features.overview import blueprints
from tests.project.files import ROOT

NAMES = ["learning_notification", "tracked_automation", "weekly_report"]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def folder_of(hass):
    return Path(hass.config.config_dir) / blueprints.FOLDER


async def automate(hass, name, *inputs):
    shutil.copytree(blueprints.SHIPPED, folder_of(hass))
    automations = [
        {"alias": "it", "use_blueprint": {"path": f"jarvis_learning/{name}.yaml", "input": one}}
        for one in inputs
    ]
    assert await async_setup_component(hass, "automation", {"automation": automations})


async def fire(hass, event_type, **data):
    hass.bus.async_fire(event_type, data)
    await hass.async_block_till_done()


def notice(phone, **more):
    when = [{"trigger": "event", "event_type": "go"}]
    return {"when": when, "event_type": "post", "message": "Hi", "notify_action": phone, **more}


def test_the_import_links_lead_to_the_shipped_files():
    """GitHub serves no file through a link, so the repository has a copy."""
    shipped = files(blueprints.SHIPPED)
    assert files(ROOT / blueprints.FOLDER) == shipped
    assert set(map(blueprints.fingerprint, shipped.values())) <= blueprints.FINGERPRINTS


async def test_adding_keeps_a_changed_file_and_updates_an_earlier_one(home, connect, monkeypatch):
    anna, folder = await connect("anna"), folder_of(home.hass)
    assert await anna("blueprint/add") == {"added": NAMES, "updated": [], "kept": []}
    assert files(folder) == files(blueprints.SHIPPED)
    (folder / "weekly_report.yaml").write_text("mine")
    (folder / "tracked_automation.yaml").write_text("earlier")
    monkeypatch.setattr(blueprints, "FINGERPRINTS", {blueprints.fingerprint(b"earlier")})
    listed = (await anna("blueprint/list"))["items"]
    assert [item["status"] for item in listed] == ["current", "outdated", "changed"]
    assert await anna("blueprint/add") == {"added": [], "updated": NAMES[1:2], "kept": NAMES[2:]}
    assert files(folder) == files(blueprints.SHIPPED) | {"weekly_report.yaml": b"mine"}


async def test_a_folder_that_cannot_be_written_is_said(home):
    folder_of(home.hass).parents[1].write_text("a file")
    with pytest.raises(HomeAssistantError) as caught:
        await home.call("add_blueprints")
    assert caught.value.translation_key == "blueprints_not_written"


@pytest.mark.parametrize("kind", ["critical", "notice"])
async def test_a_notification_goes_out_without_the_integration(hass, kind, caplog):
    sent = async_mock_service(hass, "notify", "phone")
    await automate(hass, "learning_notification", notice("notify.phone", kind=kind))
    await fire(hass, "go")
    (call,) = sent
    await fire(hass, "mobile_app_notification_action", **call.data["data"]["actions"][0])
    assert (len(sent), [r for r in caplog.records if r.levelname == "ERROR"]) == (1, [])


async def test_a_tracked_automation_runs_without_the_integration(hass, caplog):
    done = async_mock_service(hass, "light", "turn_on")
    inputs = {"do": [{"action": "light.turn_on"}], "entities": ["light.lamp"]}
    await automate(hass, "tracked_automation", {"when": notice("")["when"], **inputs})
    await fire(hass, "go")
    assert (len(done), [r for r in caplog.records if r.levelname == "ERROR"]) == (1, [])


async def test_run_by_hand_the_weekly_blueprint_sends_the_latest_report(home, hass):
    sent = async_mock_service(hass, "notify", "phone")
    await automate(hass, "weekly_report", {"notify_action": "notify.phone"})
    await home.app("anna", "trigger", "automation.it")
    assert sent == []
    text = (await home.call("generate_report"))["text"]
    await home.app("anna", "trigger", "automation.it")
    assert [call.data["message"] for call in sent] == [text, text]


async def test_each_of_two_phones_is_told_once(home, hass):
    phones = [async_mock_service(hass, "notify", name) for name in "ab"]
    await automate(hass, "learning_notification", notice("notify.a"), notice("notify.b"))
    for _ in range(2):
        await fire(hass, "go")
        assert list(map(len, phones)) == [1, 1]
