"""Fixtures for the trackers alone, and for the integration in an in-process Home Assistant."""

import pytest

from tests.support.home import Home
from tests.support.learning import Bench


@pytest.fixture
def bench():
    """The trackers, with no Home Assistant."""
    return Bench()


@pytest.fixture
def hass_config_dir(tmp_path):
    """Give each test a configuration folder of its own, because we write real files."""
    return str(tmp_path)


@pytest.fixture
async def home(freezer, hass, enable_custom_integrations, sim_devices):
    """The loaded integration, on a Monday at 19:00 in Berlin. Time passes only in `home.wait`."""
    await hass.config.async_set_time_zone("Europe/Berlin")
    freezer.move_to("2027-03-01 19:00:00+01:00")
    home = Home(hass, sim_devices, freezer)
    await home.set_up()
    yield home
    await hass.config_entries.async_unload(home.entry.entry_id)
    await hass.async_block_till_done()
