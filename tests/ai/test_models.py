"""Model requests are bounded, optional, and never in a conversation's way."""

import asyncio
from datetime import timedelta
import math
import os
from unittest.mock import patch

from homeassistant.config_entries import ConfigSubentryData
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.selector import selector
from homeassistant.loader import async_get_integration
from homeassistant.requirements import async_get_integration_with_requirements
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_mock_service

from custom_components.jarvis_learning.ai import Models
from custom_components.jarvis_learning.core.settings import ModelSettings, ReportSettings, Settings
from house.mock_ollama import Reply
from tests.support.storage import eventually

REAL_URL = os.environ.get("JARVIS_TEST_OLLAMA_URL")
needs_ollama = pytest.mark.skipif(not REAL_URL, reason="JARVIS_TEST_OLLAMA_URL is not set")


def models_for(hass, model="mock", **settings):
    chosen = Settings(models=ModelSettings(**settings), self_report=ReportSettings(model=model))
    return Models(hass, lambda: chosen)


@pytest.fixture
def models(hass, mock_ollama):
    return models_for(hass, ollama_url=mock_ollama.url)


async def requests_reach(server, count):
    await eventually(lambda: len(server.requests) >= count)


async def test_a_fresh_installation_gets_cores_own_ollama(hass, enable_custom_integrations):
    hass.config.skip_pip = False
    (pinned,) = (await async_get_integration(hass, "ollama")).requirements
    with (
        patch("homeassistant.util.package.is_installed", lambda name: name != pinned),
        patch("homeassistant.util.package.install_package", return_value=True) as install,
    ):
        await async_get_integration_with_requirements(hass, "jarvis_learning")
    assert [call.args[0] for call in install.call_args_list] == [pinned]


async def test_a_known_server_is_not_used_unasked(hass, mock_ollama):
    MockConfigEntry(domain="ollama", data={"url": mock_ollama.url}).add_to_hass(hass)
    models = models_for(hass, embedding_model="minilm")
    assert not (models.can_generate or models.can_embed)
    assert await models.async_generate("Word this.", "Text", timeout=5) is None
    assert await models.async_embed(["Text"], timeout=5) is None
    assert mock_ollama.requests == []


async def test_the_voice_model_is_not_reloaded(hass, models, mock_ollama):
    data = {"model": "mock:latest", "num_ctx": 12000}
    agent = ConfigSubentryData(data=data, subentry_type="conversation", title="", unique_id=None)
    entry = MockConfigEntry(domain="ollama", data={"url": mock_ollama.url}, subentries_data=[agent])
    entry.add_to_hass(hass)
    assert await models.async_generate("Word this.", "Text", timeout=30) == "OK."
    (request,) = mock_ollama.requests
    assert request["options"]["num_ctx"] == 12000
    assert "keep_alive" not in request
    assert [message["content"] for message in request["messages"]] == ["Word this.", "Text"]


@pytest.mark.parametrize(
    "reply", [Reply("secret", status=500), Reply("secret", status=404), Reply(""), Reply(delay=60)]
)
async def test_a_failure_gives_none_and_is_logged_once(models, mock_ollama, caplog, reply):
    assert await models.async_generate("Word this.", "Text", timeout=30) == "OK."
    mock_ollama.default = reply
    for _ in range(2):
        assert await models.async_generate("Word this.", "Text", timeout=0.2) is None
    (warning,) = [record.message for record in caplog.records if record.levelname == "WARNING"]
    assert "secret" not in warning


async def test_a_server_that_is_down_gives_none(models, mock_ollama):
    await mock_ollama.stop()
    assert await models.async_generate("Word this.", "Text", timeout=30) is None


async def test_a_request_yields_to_a_conversation_and_starts_again(models, mock_ollama):
    mock_ollama.queue(Reply("First.", delay=60), Reply("Second."))
    job = asyncio.create_task(models.async_generate("Word this.", "Text", timeout=30))
    await requests_reach(mock_ollama, 1)
    models.set_conversing(True)
    await eventually(lambda: models._background._quiet._waiters)  # The request holds back.
    assert len(mock_ollama.requests) == 1 and not job.done()
    models.set_conversing(False)
    assert await job == "Second."


async def test_closing_ends_running_and_waiting_requests(models, mock_ollama):
    mock_ollama.default = Reply(delay=600)
    job = asyncio.create_task(models.async_generate("Word this.", "Text", timeout=600))
    await requests_reach(mock_ollama, 1)
    await models.async_close()
    assert await job is None
    assert await models.async_generate("Word this.", "Text", timeout=600) is None


async def test_an_ai_task_entity_gets_the_schema_and_its_answer_is_checked(hass):
    kind = {"type": "string", "enum": ["alias", "device"]}
    share = {"type": "number", "minimum": 0, "maximum": 1}
    tags = {"type": "array", "items": {"type": "string"}}
    properties = {"kind": kind, "share": share, "tags": tags, "sure": {"type": "boolean"}}
    schema = {"type": "object", "properties": properties, "required": ["kind"]}
    answer = {"kind": "alias", "share": 0.5, "tags": ["light"], "sure": True}
    hass.states.async_set("ai_task.writer", "unknown")
    calls = async_mock_service(hass, "ai_task", "generate_data", response={"data": answer})
    models = models_for(hass, ai_task_entity="ai_task.writer")
    assert await models.async_generate("Sort this.", "Text", schema=schema, timeout=30) == answer
    for name, field in calls[0].data["structure"].items():
        assert selector(field["selector"])(answer[name]) == answer[name]
    answer["share"] = 45
    assert await models.async_generate("Sort this.", "Text", schema=schema, timeout=30) is None


@pytest.mark.ollama
@needs_ollama
async def test_a_real_model_fills_a_schema(hass, socket_enabled):
    models = models_for(hass, os.environ["JARVIS_TEST_OLLAMA_MODEL"], ollama_url=REAL_URL)
    mood = {"type": "string", "enum": ["good", "bad"]}
    schema = {"type": "object", "properties": {"mood": mood}, "required": ["mood"]}
    answer = await models.async_generate("Rate the mood.", "Great!", schema=schema, timeout=300)
    assert answer in ({"mood": "good"}, {"mood": "bad"})


@pytest.mark.ollama
@needs_ollama
async def test_real_urgent_embeddings_come_during_a_conversation(hass, socket_enabled):
    name = os.environ["JARVIS_TEST_OLLAMA_EMBEDDING"]
    models = models_for(hass, ollama_url=REAL_URL, embedding_model=name)
    models.set_conversing(True)
    texts = ["turn on the lamp", "", "switch the light on", "will it rain tomorrow"]
    assert await models.async_embed(texts, timeout=0.1) is None
    lamp, _, light, rain = await models.async_embed(texts, timeout=300, urgent=True)
    assert math.sumprod(lamp, light) > math.sumprod(lamp, rain)


@pytest.mark.ollama
@needs_ollama
async def test_a_real_server_keeps_the_embedding_model_loaded(hass, socket_enabled):
    name = os.environ["JARVIS_TEST_OLLAMA_EMBEDDING"]
    assert await models_for(hass, ollama_url=REAL_URL, embedding_model=name).async_embed(
        ["Salt"], timeout=300
    )
    response = await async_get_clientsession(hass).get(f"{REAL_URL}/api/ps")
    [loaded] = [one for one in (await response.json())["models"] if one["name"].startswith(name)]
    assert dt_util.parse_datetime(loaded["expires_at"]) > dt_util.now() + timedelta(days=365)
