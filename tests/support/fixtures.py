"""Fixtures for the simulated house and for real processes."""

import asyncio
import shutil

import pytest
import pytest_socket

from house import House, MockOllama, RedisServer
from house.sim_house.furnishing import async_furnish


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark the tests that start a process, so that `-m "not process"` leaves them out."""
    for item in items:
        if {"house", "redis_server"} & set(getattr(item, "fixturenames", ())):
            item.add_marker(pytest.mark.process)


@pytest.fixture
async def sim_devices(hass):
    """The simulated house's devices by entity id, in the test's own `hass`."""
    return await async_furnish(hass)


@pytest.fixture
async def mock_ollama(socket_enabled):
    """A scripted Ollama on loopback."""
    server = MockOllama()
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
def redis_server(socket_enabled, tmp_path_factory):
    """A real, empty Redis."""
    if not shutil.which("redis-server"):
        pytest.skip("redis-server is not installed")
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="module")
def house_options():
    """The arguments of `House`. A test module overrides this fixture to change them."""
    return {}


@pytest.fixture(scope="module")
def shared_house(house_options):
    """One process for a test module. Between tests nothing is connected to it."""
    pytest_socket.enable_socket()
    house = House(**house_options)
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(house.__aenter__())
        runner.run(_leave(house))
        yield house
        runner.run(house.close())


@pytest.fixture
async def house(shared_house, socket_enabled):
    """The module's running Home Assistant, connected to this test's event loop."""
    shared_house.ollama.reset()
    await shared_house.ollama.start()
    if not shared_house.instance.is_alive:
        await shared_house.restart()
    seen = len(shared_house.log)
    yield shared_house
    print(shared_house.log[seen:])  # noqa: T201 - pytest shows it when the test fails.
    await _leave(shared_house)


async def _leave(house):
    await house.disconnect()
    await house.ollama.stop()
