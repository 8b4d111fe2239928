"""A document has one subject, and its versions replace each other with a way back."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.jarvis_learning.features.knowledge import document_services
from custom_components.jarvis_learning.features.knowledge.engine import documents
from tests.support.documents import pdf

OLD, NEW = ("# Wifi\nSonne!23\n# Bins\nTuesday", "# Wifi\nsonne#23\n# Bins\nTuesday")


@pytest.fixture
def add(home, tmp_path):
    home.hass.config.allowlist_external_dirs = {str(tmp_path)}

    async def add(content, name="house.md", **data):
        (path := tmp_path / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return await home.call("add_knowledge", path=str(path), **data)

    return add


async def texts(home):
    return {item["text"] for item in await home.records("knowledge")}


async def refusal(call):
    with pytest.raises(ServiceValidationError) as error:
        await call
    return error.value.translation_key


async def test_a_changed_sign_is_stored_announced_and_can_be_undone(home, add):
    first, second, third = await add(OLD), await add(NEW), await add(NEW)
    assert [(one["replaced_version"], one["unchanged"]) for one in (first, second, third)] == [
        (None, False),
        ({"file_name": "house.md", "added": 1, "removed": 1, "edits": 0}, False),
        (None, True),
    ]
    await home.reload()
    for password in ("sonne#23", "Sonne!23", "sonne#23"):
        assert await texts(home) == {password, "Tuesday"}
        found = await home.call("search_knowledge", query="wifi")
        assert [item["text"] for item in found["items"]] == [password]
        await home.call("restore_document", document_id=first["document_id"])


async def test_a_passage_that_moves_keeps_its_status_and_gets_its_page_back(home, add):
    first = await add(pdf("Salt"), "a.pdf")
    await add(pdf("Preface", "Salt"), "a.pdf")
    await home.call("update_knowledge", id=first["ids"][0], status="disabled")
    await home.call("restore_document", document_id=first["document_id"])
    [item] = await home.records("knowledge")
    assert (item["id"], item["page"], item["status"]) == (first["ids"][0], 1, "disabled")


@pytest.mark.parametrize("way", ["document", "passages", "person"])
async def test_forgetting_reaches_the_earlier_version(home, add, way):
    await add(OLD, scope="person")
    added = await add(NEW, scope="person")
    if way == "document":
        await home.call("remove_document", document_id=added["document_id"])
    elif way == "person":
        await home.call("forget", person="person.anna")
    else:
        for entry_id in added["ids"]:
            await home.call("forget", kind="knowledge", id=entry_id)
    assert "Sonne" not in str([list(table) for table in home.learner.env.ledger.tables.values()])
    restoring = home.call("restore_document", document_id=added["document_id"])
    assert await refusal(restoring) == "no_earlier_version"


async def test_only_the_difference_counts_against_the_limit(home, add, monkeypatch):
    monkeypatch.setattr(document_services, "MAX_ENTRIES", 2)
    await add(OLD)
    await add("# A\none\n# B\ntwo")
    assert await refusal(add(OLD + "\n# C\nthree")) == "knowledge_full"
    assert await texts(home) == {"one", "two"}


async def test_the_oldest_earlier_version_makes_room_as_a_whole(home, add, monkeypatch):
    monkeypatch.setattr(documents, "MAX_EARLIER_PASSAGES", 3)
    for name in ("one/manual.md", "two/manual.md"):
        await add(OLD, name)
        latest = await add(name, name)
    assert await texts(home) == {"one/manual.md", "two/manual.md"}
    assert home.learner.knowledge.documents.with_earlier_version() == {latest["document_id"]}


MANUAL = "## Display\nThe light lights up.\n## Child lock\nLock it.\n## Drying\nThe temperature."


@pytest.mark.parametrize(
    ("name", "start", "subject"),
    [
        ("Dishwasher.md", "", "dishwasher"),
        ("sms46.md", "# Dishwasher\n", "sms46"),
        ("x200.md", "# Thermostat X200\n", "climate"),
        ("garden_lights.md", "", "light"),
        ("garden_lights.md", "---\nsubject: garden\n---\n", "garden"),
    ],
)
async def test_a_document_has_one_subject(home, add, name, start, subject):
    await add(start + MANUAL, name)
    assert [item["subject"] for item in await home.records("knowledge")] == [subject] * 3


@pytest.mark.parametrize(
    ("text", "other", "query"),
    [
        ("चाबी दरवाज़े के पास है।", "कूड़ा मंगलवार को जाता है।", "चाबी कहाँ"),
        ("钥匙在门口的垫子下面。", "星期二收垃圾。", "钥匙在哪里"),
    ],
)
async def test_a_document_in_another_script_is_found(home, add, text, other, query):
    await add(text, "a.txt")
    await add(other, "b.txt")
    found = await home.call("search_knowledge", query=query)
    assert [item["text"] for item in found["items"]] == [text]


async def test_the_same_file_leaves_edits_and_tags_and_a_changed_one_says_so(home, add):
    first = await add(OLD, subject="network", topic="office")
    await home.call("update_knowledge", id=first["ids"][1], text="Wednesday")
    await home.reload()
    assert (await add(OLD))["unchanged"]
    assert await texts(home) == {"Sonne!23", "Wednesday"}
    assert (await add(NEW))["replaced_version"]["edits"] == 1
    assert await texts(home) == {"sonne#23", "Tuesday"}
    tags = {(item["subject"], item["topic"]) for item in await home.records("knowledge")}
    assert tags == {("network", "office")}
    await home.call("restore_document", document_id=first["document_id"])
    assert await texts(home) == {"Sonne!23", "Wednesday"}
    await add(OLD, topic="kitchen")
    tags = {(item["subject"], item["topic"]) for item in await home.records("knowledge")}
    assert tags == {("network", "kitchen")}


async def test_an_import_leaves_the_houses_version_alone_and_says_so(home, add):
    added = await add(OLD)
    data = (await home.call("export_data"))["data"]
    assert (await home.call("import_data", data=data))["kept_documents"] == []
    await add(NEW)
    assert (await home.call("import_data", data=data))["kept_documents"] == ["house.md"]
    assert await texts(home) == {"sonne#23", "Tuesday"}
    await home.call("remove_document", document_id=added["document_id"])
    await home.call("import_data", data=data)
    assert await texts(home) == {"Sonne!23", "Tuesday"}
