"""The integration with a real Redis and a running clock."""

from pathlib import Path

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.jarvis_learning import storage
from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.storage.remote import sync
from tests.support.home import Home
from tests.support.storage import PROBLEM, connect, eventually, files, tables_in, tables_of


class LiveHome(Home):
    """A home with a look at its files and its Redis. It starts with local storage only."""

    @property
    def tables(self):
        return tables_of(self.learner.env.ledger)

    @property
    def problem(self):
        return self.hass.states.get(PROBLEM).attributes["problem"]

    @property
    def issues(self):
        names = (name for domain, name in ir.async_get(self.hass).issues if domain == DOMAIN)
        return {name for name in names if name.startswith(("storage_", "redis_"))}

    @property
    def files(self):
        return files(self.hass.config.config_dir)

    def path(self, name="jarvis_learning"):
        return Path(self.hass.config.path(".storage", name))

    async def start_afresh(self):
        """Start as a new installation with the same Redis."""
        for name in self.files:
            self.path(name).unlink()
        self.hass.config_entries.async_update_entry(self.entry, options={})
        assert await self.start()

    async def open_form(self):
        context = {"source": "reconfigure", "entry_id": self.entry.entry_id}
        return await self.hass.config_entries.flow.async_init(DOMAIN, context=context)

    async def reconfigure(self, **fields):
        """Submit the form, and return its errors."""
        form = await self.open_form()
        result = await self.hass.config_entries.flow.async_configure(form["flow_id"], fields)
        await self.hass.async_block_till_done()
        if errors := result.get("errors"):
            self.hass.config_entries.flow.async_abort(form["flow_id"])
        return errors

    async def until_mirrored(self, client, prefix="mha"):
        """Wait until Redis holds every record once."""
        await eventually(lambda: client.exists(f"{prefix}:meta") and self.problem is None)
        await eventually(lambda: tables_in(client, self.tables, prefix) == self.tables)


@pytest.fixture
async def live(hass, enable_custom_integrations, sim_devices, monkeypatch):
    """The loaded integration. It waits a fraction of its usual times."""
    monkeypatch.setattr(storage, "_WRITE_DELAY", 0.05)
    monkeypatch.setattr(storage, "_RETRY_DELAY", 0.05)
    monkeypatch.setattr(sync, "_RETRY_DELAYS", (0.05, 0.05, 0.05))
    monkeypatch.setattr(sync, "_RETRY_DELAY_AFTER_REFUSED_FILL", 0.05)
    home = LiveHome(hass, sim_devices)
    await home.set_up()
    yield home
    if hass.config_entries.async_get_entry(home.entry.entry_id):
        await hass.config_entries.async_unload(home.entry.entry_id)
    await hass.async_block_till_done()


@pytest.fixture
def client(redis_server):
    with connect(redis_server.url) as connection:
        yield connection


@pytest.fixture
async def linked(client, redis_server, live):
    """The integration after Redis was added."""
    assert not await live.reconfigure(redis_url=redis_server.url)
    await live.until_mirrored(client)
    return live
