"""A pipeline that names the Jarvis agent answers, whatever becomes of the entry."""

import asyncio
from unittest.mock import patch

from homeassistant.components.assist_pipeline import async_get_pipelines
from homeassistant.config_entries import ConfigEntryDisabler, ConfigEntryState
from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.jarvis_learning.const import AGENT_ID
from custom_components.jarvis_learning.storage import Storage

pytestmark = pytest.mark.parametrize("assistant", ["jarvis"], indirect=True)


def issues(hass):
    return [issue.translation_key for issue in ir.async_get(hass).issues.values()]


def engines(assistant):
    ids = {pipeline.id for pipeline in assistant.pipelines.values()}
    return {p.conversation_engine for p in async_get_pipelines(assistant.hass) if p.id in ids}


async def test_sentences_are_passed_on_after_a_failure_to_load(home, hass, assistant):
    await home.model("fallback")
    await home.stop()
    with patch.object(Storage, "async_load", side_effect=RuntimeError):
        assert not await home.start()
    assert issues(hass) == ["not_loaded"]
    assert await assistant("why did the office light turn on") == "Model 1."
    await assistant("turn on the light")
    assert home.lit() == {"kitchen_light": 100}
    await home.reload()
    assert (home.entry.state, issues(hass)) == (ConfigEntryState.LOADED, [])
    assert "Bedroom" in [await assistant(s) for s in ("turn on the light", "no, the bedroom")][1]


async def test_the_primary_answers_during_a_reload(home, hass, assistant):
    await home.model("primary")
    load, loading, go_on = Storage.async_load, asyncio.Event(), asyncio.Event()

    async def slowly(storage):
        loading.set()
        await go_on.wait()
        await load(storage)

    with patch.object(Storage, "async_load", slowly):
        reload = hass.async_create_task(hass.config_entries.async_reload(home.entry.entry_id))
        await loading.wait()
        reply = await assistant("tell me a story", pause=0)
        go_on.set()
        assert await reload
    assert (reply, issues(hass)) == ("Model 1.", [])


async def test_the_primary_has_the_pipelines_while_the_entry_is_disabled(home, hass, assistant):
    model = await home.model("primary")
    for disabler, engine in ((ConfigEntryDisabler.USER, model.entity_id), (None, AGENT_ID)):
        await hass.config_entries.async_set_disabled_by(home.entry.entry_id, disabler)
        await hass.async_block_till_done()
        assert engines(assistant) == {engine}
    assert await assistant("tell me a story") == "Model 1."


@pytest.mark.parametrize("primary", ["conversation.home_assistant", "conversation.model"])
async def test_deleting_the_entry_gives_the_pipelines_to_the_primary(
    home, hass, assistant, primary
):
    if primary == "conversation.model":
        await home.model("primary")
    await home.rule(status="active", to_area="bedroom")
    await hass.config_entries.async_remove(home.entry.entry_id)
    await hass.async_block_till_done()
    assert (engines(assistant), issues(hass)) == ({primary}, [])
    assert hass.states.get(AGENT_ID) is None
    await home.install()
    assert engines(assistant) == {primary}
    assert hass.states.get(AGENT_ID) is not None
