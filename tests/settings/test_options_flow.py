"""The options flow has every setting, under the name that `configure` knows it by."""

import json
from pathlib import Path

from homeassistant.data_entry_flow import FlowResultType
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components import jarvis_learning
from custom_components.jarvis_learning.settings.sections import SECTIONS
from house.ports import free_port

GERMAN = json.loads((Path(jarvis_learning.__file__).parent / "translations/de.json").read_bytes())


async def show(home, section):
    flows = home.hass.config_entries.options
    menu = await flows.async_init(home.entry.entry_id)
    assert menu["menu_options"] == list(SECTIONS)
    return await flows.async_configure(menu["flow_id"], {"next_step_id": section})


def filled(form):
    keys = form["data_schema"].schema
    return {str(key): key.description["suggested_value"] for key in keys if key.description}


async def submit(home, form, answer):
    return await home.hass.config_entries.options.async_configure(form["flow_id"], answer)


async def test_every_form_is_described_and_submitting_it_as_it_is_changes_nothing(home):
    changed = {
        "self_report": {"time": "07:30"},
        "speakers": {home.speakers["office"]: "person.ben"},
    }
    await home.call("configure", settings=changed)
    for section, keys in SECTIONS.items():
        form = await show(home, section)
        texts = GERMAN["options"]["step"][section]
        fields = set(map(str, form["data_schema"].schema))
        assert fields == set(keys or ["speakers"]) == set(texts["data_description"])
        assert (await submit(home, form, filled(form)))["type"] is FlowResultType.CREATE_ENTRY
    assert home.entry.options == changed


async def test_a_change_takes_effect_at_once_and_an_empty_field_resets(home):
    coordinator = home.coordinator
    await home.call("configure", settings={"outcome_tracker": {"max_results": 9, "enabled": False}})
    await submit(home, await show(home, "outcome_tracker"), {"observation_delay_seconds": 20.0})
    assert home.entry.options == {
        "outcome_tracker": {"enabled": False, "observation_delay_seconds": 20}
    }
    assert coordinator.settings.outcome_tracker.observation_delay_seconds == 20


async def test_a_mistake_shows_at_its_field_and_keeps_the_input(home):
    form = await submit(home, await show(home, "feedback"), {"github_repository": "no good"})
    assert form["errors"] == {"github_repository": "setting_not_repository"}
    assert "setting_not_repository" in GERMAN["options"]["error"]
    await submit(home, form, filled(form) | {"github_repository": "https://github.com/a/b.git"})
    assert home.coordinator.settings.feedback.github_repository == "a/b"


async def test_the_server_of_the_ollama_integration_is_offered(home, hass):
    url = "http://jarvis:s3cret@127.0.0.1:9"
    MockConfigEntry(domain="ollama", data={"url": url}).add_to_hass(hass)
    for _ in range(2):
        form = await show(home, "models")
        assert filled(form) == {"ollama_url": "http://jarvis:**REDACTED**@127.0.0.1:9"}
        await submit(home, form, filled(form))
        assert home.coordinator.settings.models.ollama_url == url


async def test_speakers_are_edited_as_a_list(home):
    kitchen, office = home.speakers["kitchen"], home.speakers["office"]
    await home.call("configure", settings={"speakers": {kitchen: "person.anna"}})
    rows = [{"device": office, "person": name} for name in ("person.ben", "person.clara")]
    form = await submit(home, await show(home, "speakers"), {"speakers": rows})
    assert form["errors"] == {"base": "speaker_twice"}
    await submit(home, form, {"speakers": rows[:1]})
    assert home.coordinator.settings.speakers == {office: "person.ben"}


async def test_a_new_ollama_address_must_answer(home, mock_ollama):
    form = await show(home, "models")
    for url, error in (
        (f"http://127.0.0.1:{free_port()}", "ollama_unreachable"),
        (f"{mock_ollama.url}/v1", "not_ollama"),
    ):
        form = await submit(home, form, {"ollama_url": url})
        assert (form["errors"], filled(form)) == ({"ollama_url": error}, {"ollama_url": url})
        assert home.entry.options == {}
    await submit(home, form, {"ollama_url": mock_ollama.url})
    assert home.coordinator.settings.models.ollama_url == mock_ollama.url


async def test_a_section_cannot_be_opened_while_the_entry_is_not_loaded(home):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    result = await show(home, "privacy")
    assert (result["type"], result["reason"]) == (FlowResultType.ABORT, "not_loaded")
