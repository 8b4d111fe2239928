"""`export_data` and `import_data`, as an administrator uses them."""

from copy import deepcopy
import json
import re
import stat

from homeassistant.exceptions import ServiceValidationError
import pytest
import yaml

from custom_components.jarvis_learning.features.transfer import read_data
from custom_components.jarvis_learning.features.transfer.engine import FORMAT, merging
from custom_components.jarvis_learning.storage import FORMAT_VERSION
from tests.support.busy_day import busy_day, correct


@pytest.fixture
def folder(hass, tmp_path):
    hass.config.allowlist_external_dirs = {str(tmp_path / "media"), str(tmp_path / "www")}
    (tmp_path / "media").mkdir()
    return tmp_path / "media"


async def export(home, **fields):
    return (await home.call("export_data", **fields))["data"]


async def start_again(home):
    await home.call("forget", everything=True)
    await home.call("configure", settings=dict.fromkeys(home.entry.options))


async def refusal(home, service, **fields):
    with pytest.raises(ServiceValidationError) as error:
        await home.call(service, **fields)
    return error.value


def test_an_export_has_the_format_of_the_stored_records():
    assert FORMAT == FORMAT_VERSION


async def test_everything_comes_back_and_a_second_import_changes_nothing(home):
    await home.call("configure", settings={"outcome_tracker": {"max_results": 50}})
    await busy_day(home)
    data, stats = await export(home), await home.call("get_stats")
    prompt = await home.call("get_context", "ben")
    await start_again(home)
    assert await home.call("get_stats") != stats
    assert (await home.call("import_data", data=data))["imported"] > 10
    assert (await home.call("import_data", data=data))["imported"] == 0
    await home.reload()
    again = await export(home)
    for name, records in data["tables"].items():
        assert {r["id"]: r for r in again["tables"][name]} == {r["id"]: r for r in records}, name
    assert again["settings"] == {"outcome_tracker": {"max_results": 50}}
    assert await home.call("get_stats") == stats
    assert await home.call("get_context", "ben") == prompt


async def test_a_rule_that_both_sides_learned_is_one_rule_with_this_houses_status(home):
    await correct(home, "ben", times=3)
    data = await export(home)
    await start_again(home)
    await correct(home, "ben", times=3)
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="disabled")
    await home.call("import_data", data=data)
    assert [(r["id"], r["status"]) for r in await home.records("rules")] == [
        (rule["id"], "disabled")
    ]
    assert len(await home.records("corrections")) == 6
    assert len(await home.records("knowledge")) <= 1


async def test_a_person_with_another_id_gets_their_rules(home):
    await correct(home, "ben", times=3)
    await home.call("configure", settings={"speakers": {home.speakers["office"]: "person.ben"}})
    text = json.dumps(await export(home))
    data = json.loads(re.sub(r"\bben\b", "bruno", text))
    await start_again(home)
    assert (await home.call("import_data", data=data))["unknown_persons"] == []
    await correct(home, "ben")
    (rule,) = await home.records("rules", "ben")
    assert (rule["person"], len(rule["evidence"])) == ("person.ben", 4)
    assert list(home.coordinator.settings.speakers.values()) == ["person.ben"]


async def test_settings_fill_in_and_what_this_house_lacks_is_named(home, hass):
    own = {"outcome_tracker": {"max_results": 900}, "privacy": {"excluded_persons": ["person.ben"]}}
    await correct(home, "anna", times=3)
    data = await export(home)
    await home.call("configure", settings=own)
    data["settings"] = {
        "outcome_tracker": {"max_results": 700, "observation_delay_seconds": 60},
        "correction_memory": {"max_entries": 2},
        "privacy": {"excluded_persons": ["person.clara"], "excluded_entities": ["light.later"]},
        "agent": {"fallback": "conversation.old"},
        "speakers": {"old_device": "person.zoe"},
    }
    response = await home.call("import_data", data=data)
    assert response["ignored"] == ["agent.fallback", "speakers.old_device"]
    assert home.entry.options == {
        "outcome_tracker": {"max_results": 900, "observation_delay_seconds": 60},
        "privacy": {
            "excluded_persons": ["person.ben", "person.clara"],
            "excluded_entities": ["light.later"],
        },
    }


async def test_an_import_keeps_to_this_houses_privacy(home):
    await busy_day(home)
    data = await export(home)
    await start_again(home)
    privacy = {
        "store_transcripts": False,
        "excluded_persons": ["person.ben"],
        "excluded_entities": ["light.floor_lamp"],
    }
    await home.call("configure", settings={"privacy": privacy})
    await home.call("import_data", data=data)
    before, after = json.dumps(data["tables"]), json.dumps((await export(home))["tables"])
    for trace in ('"ben"', "light.floor_lamp", "Turn on"):
        assert trace in before
        assert trace not in after
    assert '"clara"' in after


async def test_one_mistake_is_named_and_nothing_is_imported(home):
    await correct(home, "ben", times=3)
    data = await export(home) | {"settings": {"feedback": {"enabled": False}}}
    await start_again(home)
    bad_field, twice = deepcopy(data), deepcopy(data)
    rows = bad_field["tables"]["corrections"]
    rows[2]["period"] = "teatime"
    twice["tables"]["corrections"][1] |= {"id": rows[0]["id"], "to_area": "office"}
    mistakes = [
        (bad_field, f"Record 3 ({rows[2]['id']}) in corrections is not valid: period"),
        (twice, "differs from an earlier one"),
        (data | {"format": FORMAT + 1}, "newer"),
        (data | {"tables": {"dreams": [{}]}}, "dreams"),
        (data | {"tables": {"rules": 1}}, "tables.rules"),
        (data | {"settings": {"outcome_tracker": {"max_results": 0}}}, "max_results"),
        (data | {"settings": {"agent": {"primary": "conversation.jarvis_learning"}}}, "itself"),
        ({"outcome_tracker": {}}, "not an export"),
        (json.dumps(data)[:-9], "not valid JSON in line 1"),
    ]
    for broken, words in mistakes:
        assert words in str(await refusal(home, "import_data", data=broken))
    assert not any((await export(home))["tables"].values())
    assert home.entry.options == {}


async def test_input_past_a_limit_is_refused(home, folder):
    deep = []
    for _ in range(40):
        deep = [deep]
    with (folder / "huge.json").open("wb") as file:
        file.truncate(50 * 2**20 + 1)
    (folder / "deep.json").write_text("[" * 100_000)
    cases = [
        ({"data": {"x": "x" * 3 * 2**20}}, "too_large"),
        ({"data": " " * (3 * 2**20 + 1)}, "too_large"),
        ({"data": {"x": deep}}, "nested_too_deeply"),
        ({"path": "media/huge.json"}, "too_large"),
        ({"path": "media/deep.json"}, "nested_too_deeply"),
        ({}, "import_needs_source"),
    ]
    for fields, key in cases:
        assert (await refusal(home, "import_data", **fields)).translation_key == key


def test_data_counts_with_its_shared_parts_written_out():
    data = ["x"]
    for _ in range(7):
        data = [data] * 10
    with pytest.raises(ServiceValidationError) as error:
        read_data({"tables": data})
    assert error.value.translation_key == "too_large"


async def test_an_export_file_is_private_and_holds_no_password(home, folder):
    url = "http://jarvis:s3cret@127.0.0.1:9"
    await home.call("configure", settings={"models": {"ollama_url": url}})
    file = folder / "jarvis" / "export.json"
    for _ in range(2):
        data = await export(home, path=str(file))
    assert json.loads(file.read_text()) == data
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert list(file.parent.iterdir()) == [file]
    assert "s3cret" not in file.read_text()
    await home.call("import_data", path=str(file))
    assert home.coordinator.settings.models.ollama_url == url


async def test_only_allowed_paths_are_used_and_no_other_file_is_replaced(home, folder, tmp_path):
    (folder / "notes.txt").write_text("Milk")
    (folder / "link").symlink_to(tmp_path)
    cases = [
        ("export_data", "export.json", "path_not_allowed"),
        ("export_data", "media/../export.json", "path_not_allowed"),
        ("export_data", "media/link/export.json", "path_not_allowed"),
        ("export_data", "www/export.json", "export_path_public"),
        ("export_data", "media/notes.txt", "export_path_taken"),
        ("import_data", "secrets.yaml", "path_not_allowed"),
        ("import_data", "media/\0", "path_not_allowed"),
        ("import_data", "media/missing.json", "import_not_read"),
        ("import_data", "media", "import_not_file"),
        ("import_data", "media/notes.txt", "import_not_export"),
    ]
    for service, path, key in cases:
        assert (await refusal(home, service, path=path)).translation_key == key
    assert (folder / "notes.txt").read_text() == "Milk"


async def test_the_way_an_export_was_saved_makes_no_difference(home, folder):
    await home.say("ben", "Schalte das Küchenlicht ein", language="de")
    await correct(home, "ben", times=3)
    await home.wait(200)
    data = await export(home)
    text = json.dumps(data, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert "ü" in text
    files = [text.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")]
    files += [json.dumps({"data": data}).encode(), yaml.safe_dump({"data": data}).encode()]
    files += [f"```json\n{text}\n```".encode(), re.sub(r"(: \d+)(,?\r)", r"\1.0\2", text).encode()]
    for content in files:
        await start_again(home)
        (folder / "export").write_bytes(content)
        await home.call("import_data", path="media/export")
        assert (await export(home))["tables"] == data["tables"]


@pytest.mark.parametrize(
    ("limit", "key"),
    [("MAX_ENTRIES", "import_too_much_knowledge"), ("APPROVED_A_PERSON", "import_too_many_rules")],
)
async def test_an_import_past_a_limit_is_refused_with_nothing_changed(
    home, monkeypatch, limit, key
):
    monkeypatch.setattr(merging, limit, 1)
    await home.call("add_knowledge", text="The bins go out on Tuesday.")
    await home.call("add_rule", action_type="set_light", to_area="office")
    data = (await home.call("export_data"))["data"]
    data["settings"] = {"correction_memory": {"max_entries": 77}}
    await home.call("forget", everything=True)
    await home.call("add_knowledge", text="The boiler is in the cellar.")
    await home.call("add_rule", action_type="set_switch", to_area="office")
    before = await home.call("export_data")
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("import_data", data=data)
    assert refusal.value.translation_key == key
    assert await home.call("export_data") == before


async def test_an_import_keeps_a_note_that_differs_only_in_its_signs(home):
    texts = {"The wifi password is Sonne!23", "The wifi password is sonne#23"}
    await home.call("add_knowledge", text=min(texts))
    data = (await home.call("export_data"))["data"]
    await home.call("forget", everything=True)
    await home.call("add_knowledge", text=max(texts))
    await home.call("import_data", data=data)
    assert {entry["text"] for entry in await home.records("knowledge")} == texts
