"""Records stay with their true author, whoever is deleted, added or names a device."""

from homeassistant.auth.const import GROUP_ID_USER
from homeassistant.components import person
from homeassistant.helpers import device_registry as dr
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from house.sim_house.people import async_add_person
from tests.support.scripted_agent import ScriptedAgent
from tests.support.storage import files

NOTE = "I take my zeppelin pills at eight"


def people(home):
    data = home.hass.data[person.DOMAIN]
    return data[1] if isinstance(data, tuple) else data.storage_collection


@pytest.fixture
async def noted(home):
    await home.call("add_knowledge", "ben", text=NOTE, type="preference")
    await home.say("ben", "what is a zeppelin")
    return home


async def seen_by(home, user):
    return [len(await home.records(kind, user)) for kind in ("knowledge", "exchanges")]


async def replace_ben(home):
    await people(home).async_delete_item("ben")
    await home.hass.async_block_till_done()
    home.users["namesake"] = await async_add_person(home.hass, "ben")
    await home.hass.async_block_till_done()


@pytest.mark.parametrize("running", [True, False])
async def test_a_namesake_inherits_nothing_and_the_old_data_can_be_forgotten(
    noted, connect, running
):
    home, export = noted, (await noted.call("export_data"))["data"]
    if not running:
        await home.stop()
    await replace_ben(home)
    await (home.reload() if running else home.start())
    assert (await home.call("import_data", data=export))["imported"] == 0
    assert await seen_by(home, "namesake") == [0, 0]
    await home.say("namesake", "what time is it")
    assert [e["person"] for e in await home.records("exchanges")] == ["person.ben", "ben"]

    anna, clara = await connect("anna"), await connect("clara")
    assert [one["person"] for one in (await anna("person/deleted"))["items"]] == ["ben"]
    assert (await clara("person/deleted"))["items"] == []
    await home.call("forget", person="ben")
    assert "zeppelin" not in repr(files(home.hass.config.config_dir))
    assert await seen_by(home, "namesake") == [0, 1]
    assert (await anna("person/deleted"))["items"] == []


async def test_a_namesake_of_someone_without_a_login_inherits_nothing(home):
    await people(home).async_create_item({"name": "Emil"})
    await home.call("record_exchange", text="hello", reply="Hello", person="person.emil")
    await people(home).async_delete_item("emil")
    await home.hass.async_block_till_done()
    home.users["emil"] = await async_add_person(home.hass, "emil")
    assert await home.records("exchanges", "emil") == []


async def test_a_new_login_or_a_deletion_by_mistake_keeps_the_records(noted):
    user = await noted.hass.auth.async_create_user("B", group_ids=[GROUP_ID_USER])
    noted.users["ben"] = user
    await people(noted).async_update_item("ben", {"user_id": user.id})
    await noted.reload()
    assert await seen_by(noted, "ben") == [1, 1]
    await people(noted).async_delete_item("ben")
    await noted.hass.async_block_till_done()
    await people(noted).async_create_item({"name": "Ben", "user_id": user.id})
    assert await seen_by(noted, "ben") == [1, 1]


async def test_an_export_gives_a_deleted_persons_records_to_nobody(noted):
    export = (await noted.call("export_data"))["data"]
    del export["people"]["ben"]
    await noted.call("forget", everything=True)
    assert (await noted.call("import_data", data=export))["unknown_persons"] == ["ben_imported"]
    assert await seen_by(noted, "ben") == [0, 0]


@pytest.mark.parametrize(
    ("user", "is_told"), [(None, True), ("boss", True), ("tablet", True), ("guest", False)]
)
async def test_private_notes_follow_a_device_only_for_those_who_may_speak_for_it(
    noted, user, is_told
):
    hass = noted.hass
    for name, group in (
        ("boss", "system-admin"),
        ("tablet", GROUP_ID_USER),
        ("guest", GROUP_ID_USER),
    ):
        noted.users[name] = await hass.auth.async_create_user(name, group_ids=[group])
    app = MockConfigEntry(domain="mobile_app", data={"user_id": noted.users["tablet"].id})
    app.add_to_hass(hass)
    device = dr.async_get(hass).async_get_or_create(
        config_entry_id=app.entry_id, identifiers={("mobile_app", "tablet")}
    )
    noted.speakers["wall"] = device.id
    await noted.call("configure", settings={"speakers": {device.id: "person.ben"}})
    model = await ScriptedAgent.add_to(hass)
    await noted.say(user, "hello", at="wall", agent=model.entity_id)
    assert (NOTE in model.prompt) is is_told
