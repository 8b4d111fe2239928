"""`configure` changes what it is given, all or nothing, and says what is wrong."""

from dataclasses import fields

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jarvis_learning.core.settings import Settings
from custom_components.jarvis_learning.settings.sections import DEFAULTS, SECTIONS

URL = "http://jarvis:s3cret@127.0.0.1:9"


async def configure(home, **sections):
    return (await home.call("configure", settings=sections))["settings"]


def test_every_setting_has_a_kind_that_accepts_its_default():
    assert list(SECTIONS) == [field.name for field in fields(Settings)]
    for section, kinds in SECTIONS.items():
        assert list(kinds) == list(DEFAULTS[section])
        for key, default in DEFAULTS[section].items():
            assert default is None or kinds[key].read(key, default) == default


async def test_only_the_given_keys_change_and_null_resets_one(home):
    coordinator = home.coordinator
    await configure(home, outcome_tracker={"max_results": 50, "observation_delay_seconds": 2})
    settings = await configure(
        home, outcome_tracker={"max_results": None}, privacy={"store_transcripts": True}
    )
    assert settings == DEFAULTS | {
        "outcome_tracker": {"enabled": True, "observation_delay_seconds": 2, "max_results": 500}
    }
    assert home.entry.options == {"outcome_tracker": {"observation_delay_seconds": 2}}
    assert home.coordinator is coordinator
    assert coordinator.settings.outcome_tracker.observation_delay_seconds == 2
    assert await configure(home, outcome_tracker=None) == DEFAULTS


async def test_speakers_are_added_and_removed_one_by_one(home):
    kitchen, office = home.speakers["kitchen"], home.speakers["office"]
    await configure(home, speakers={kitchen: "person.ben"})
    await configure(home, speakers={office: "person.anna"})
    assert (await configure(home, speakers={kitchen: None}))["speakers"] == {office: "person.anna"}


async def test_a_mistake_is_named_and_nothing_changes(home):
    mistakes = [
        ({"outcome_tracker": {"observation_delay_seconds": 1}}, "from 2 to 3600"),
        ({"outcome_tracker": {"max_results": 20001}}, "outcome_tracker.max_results"),
        ({"outcome_tracker": {"max_result": 5}}, "no setting outcome_tracker.max_result"),
        ({"outcome_tracker": False}, "section outcome_tracker"),
        ({"models": {"fast": "x"}}, "no setting models.fast"),
        ({"privacy": {"excluded_persons": ["person.zoe"]}}, "person.zoe"),
        ({"privacy": {"excluded_persons": ["light.floor_lamp"]}}, "light.floor_lamp"),
        ({"privacy": {"excluded_entities": ["light.rocket"]}}, "light.rocket"),
        ({"speakers": {"nowhere": "person.ben"}}, "device nowhere"),
        ({"speakers": {home.speakers["office"]: "person.zoe"}}, "person.zoe"),
        ({"agent": {"fallback": "conversation.hal"}}, "agent conversation.hal"),
        ({"agent": {"fallback": "0" * 32}}, "0" * 32),
        ({"agent": {"primary": "conversation.jarvis_learning"}}, "ask itself"),
        ({"agent": {"fallback": home.entry.entry_id}}, "ask itself"),
        ({"self_report": {"notify": "notify.pigeon"}}, "notify.pigeon"),
    ]
    for sections, words in mistakes:
        with pytest.raises(ServiceValidationError, match=words):
            await configure(home, correction_memory={"max_entries": 7}, **sections)
    assert home.entry.options == {}
    assert home.coordinator.settings == Settings()


async def test_a_password_is_never_shown_and_survives_a_round_trip(home):
    settings = await configure(home, models={"ollama_url": URL})
    assert settings["models"]["ollama_url"] == "http://jarvis:**REDACTED**@127.0.0.1:9"
    await configure(home, **settings)
    assert home.coordinator.settings.models.ollama_url == URL
    await configure(home, models={"ollama_url": "http://jarvis:**REDACTED**@127.0.0.1:7"})
    assert home.coordinator.settings.models.ollama_url == "http://127.0.0.1:7"
    with pytest.raises(ServiceValidationError, match="ollama_url") as error:
        await configure(home, models={"ollama_url": URL + "x"})
    assert "s3cret" not in str(error.value)


async def test_stored_options_that_are_not_valid_take_their_defaults(home, hass, caplog):
    await hass.config_entries.async_unload(home.entry.entry_id)
    stored = {"outcome_tracker": {"max_results": "many", "enabled": False, "x": 1}, "privacy": 3}
    hass.config_entries.async_update_entry(home.entry, options=stored)
    assert await hass.config_entries.async_setup(home.entry.entry_id)
    assert (await configure(home))["outcome_tracker"] == DEFAULTS["outcome_tracker"] | {
        "enabled": False
    }
    assert "outcome_tracker.max_results" in caplog.text


async def test_an_entity_that_is_gone_blocks_no_other_change(home, hass):
    hass.states.async_set("light.old", "on")
    await configure(home, privacy={"excluded_entities": ["light.old"]})
    hass.states.async_remove("light.old")
    both = ["light.old", "light.desk_lamp"]
    settings = await configure(home, privacy={"excluded_entities": both})
    assert settings["privacy"]["excluded_entities"] == both


async def test_settings_follow_renamed_entities_and_people(home, hass):
    office = home.speakers["office"]
    privacy = {"excluded_entities": ["light.desk_lamp"], "excluded_persons": ["person.ben"]}
    await configure(home, privacy=privacy, speakers={office: "person.ben"})
    for old, new in (("light.desk_lamp", "light.secret"), ("person.ben", "person.benjamin")):
        er.async_get(hass).async_update_entity(old, new_entity_id=new)
    await hass.async_block_till_done()
    settings = home.coordinator.settings
    assert settings.privacy.excluded_entities == ("light.secret",)
    assert settings.privacy.excluded_persons == ("person.benjamin",)
    assert settings.speakers == {office: "person.benjamin"}


async def test_options_that_change_elsewhere_take_effect_at_once(home, hass):
    hass.config_entries.async_update_entry(home.entry, options={"feedback": {"enabled": False}})
    await hass.async_block_till_done()
    assert not home.coordinator.settings.feedback.enabled
