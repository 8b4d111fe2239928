"""Fixtures for the trackers alone, and for the integration in an in-process Home Assistant."""

from asyncio import format_helpers
import inspect
import traceback

from homeassistant.components.conversation.default_agent import DefaultAgent
import pytest

from custom_components.jarvis_learning.language.folders import RESIDENT_LANGUAGES
from custom_components.jarvis_learning.language.loaded import LOADED
from house.sim_house.plan import TIME_ZONE
from tests.support.home import Home
from tests.support.learning import Bench

pytest_plugins = [
    f"tests.support.{name}"
    for name in ("assistants", "live", "reading", "scene", "talk", "websocket")
]

_LANGUAGES = {}


@pytest.fixture(autouse=True)
def no_creation_stacks(monkeypatch):
    """The loop's debug mode keeps its checks, but noting each future's origin doubles a test."""
    for module in (traceback, format_helpers):
        monkeypatch.setattr(module, "extract_stack", lambda *_, **__: traceback.StackSummary())


@pytest.fixture(autouse=True)
def only_resident_languages():
    """A loaded language stays for the life of the process, so each test puts its own away."""
    yield
    if LOADED.by_code.keys() - RESIDENT_LANGUAGES:
        LOADED.replace(v for code, v in LOADED.by_code.items() if code in RESIDENT_LANGUAGES)


@pytest.fixture
def bench(request, caplog):
    """The engine, with no Home Assistant. Only a test that reads the log may cause an error."""
    yield Bench()
    if "caplog" not in inspect.signature(request.function).parameters:
        assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]


@pytest.fixture
def hass_config_dir(tmp_path):
    """Give each test a configuration folder of its own, because we write real files."""
    return str(tmp_path)


@pytest.fixture
def shared_sentences(monkeypatch, tmp_path):
    """Parsing the built-in agent's sentences takes most of a test's time, so tests share them."""
    load = DefaultAgent._load_intents

    def load_once(agent, language):
        if (tmp_path / "custom_sentences").exists():
            return load(agent, language)
        if language not in _LANGUAGES:
            _LANGUAGES[language] = load(agent, language)
        return _LANGUAGES[language]

    monkeypatch.setattr(DefaultAgent, "_load_intents", load_once)


@pytest.fixture
async def home(freezer, hass, enable_custom_integrations, sim_devices, shared_sentences):
    """The loaded integration, on a Monday at 19:00 in Berlin. Time passes only in `home.wait`."""
    await hass.config.async_set_time_zone(TIME_ZONE)
    freezer.move_to("2027-03-01 19:00:00+01:00")
    home = Home(hass, sim_devices, freezer)
    await home.set_up()
    yield home
    await hass.config_entries.async_unload(home.entry.entry_id)
    await hass.async_block_till_done()
