"""Finds the longest single step of the event loop in each thing that works on a whole store."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
import gc
import json
import logging
from pathlib import Path
from tempfile import TemporaryDirectory
import time
from typing import Any
from unittest.mock import patch

from homeassistant.components import websocket_api
from homeassistant.helpers import area_registry as ar

from custom_components.jarvis_learning.feature_list import FEATURES
from custom_components.jarvis_learning.features.records.feature import KINDS
from house import RedisServer

from .house import DOMAIN, House, house_of
from .stores import LARGEST, enlarge, install
from .turns import CORRECTION, take

type Chore = Callable[[], Awaitable[Any]]

_QUESTIONS: dict[str, list[dict[str, Any]]] = {
    "activity/list": [{}, {"period": "evening"}, {"search": "light"}, {"outcome": "negative"}],
    "context/get": [{"text": "descale the kettle"}],
    "knowledge/list": [{}, {"subject": "appliance 1"}, {"status": "pending"}],
    "knowledge/search": [{"query": "descale the kettle"}],
    "prompt/preview": [{"text": "descale the kettle"}],
    "record/list": [{"kind": kind} for kind in KINDS],
    "sentence/preview": [{"text": "turn on the light", "spoken_in": "kitchen"}],
}


def holds(entities: int) -> Iterator[tuple[str, float]]:
    """Yield each chore's name with the CPU seconds of its longest step."""
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as redis:  # noqa: SIM117
        with house_of(entities) as house:
            house.run(install(house, LARGEST))
            house.run(enlarge(house))
            for name, chore in _chores(house, redis.url).items():
                gc.collect()
                gc.freeze()  # A full collection pauses the process with or without us.
                yield name, house.run(_longest_step(house, chore))
                gc.unfreeze()


def _chores(house: House, redis_url: str) -> dict[str, Chore]:
    hass, entries = house.hass, house.hass.config_entries

    async def rename() -> None:
        ar.async_get(hass).async_update("office", aliases={"Study"})
        await house.coordinator.observer.async_settle()

    async def reload() -> None:
        await entries.async_reload(house.entry.entry_id)
        await house.coordinator.library.indexer.async_ready()

    async def copy_to_redis() -> None:
        await entries.async_unload(house.entry.entry_id)
        entries.async_update_entry(house.entry, data={"redis_url": redis_url, "key_prefix": "mha"})
        await entries.async_setup(house.entry.entry_id)
        await house.coordinator.storage.async_flush(erase=True)

    async def restore() -> None:
        data = dict(house.entry.data)
        await entries.async_remove(house.entry.entry_id)
        await house.add_integration(**data)
        while not house.coordinator.learner.outcomes.results:
            await asyncio.sleep(0.1)
        await house.coordinator.library.indexer.async_ready()

    services = (s for feature in FEATURES for s in (*feature.services, *feature.queries))
    queries = sorted(s.command for s in services if s.query and s.command)
    return {
        "a turn and its correction": partial(take, house, CORRECTION),
        "reading the house's names again": rename,
        "an hour's expiry": partial(house.skip, 3600),
        "a new snapshot": lambda: house.coordinator.storage.async_flush(erase=True),
        **{f"the panel's {command}": partial(_ask, house, command) for command in queries},
        "generate_report": partial(house.call, "generate_report"),
        "export_data": partial(house.call, "export_data"),
        "a reload, and indexing": reload,
        "the first copy to Redis": copy_to_redis,
        "a restore from Redis": restore,
    }


async def _ask(house: House, command: str) -> None:
    """Ask as an administrator's browser does, so that encoding the answer counts."""
    answers: asyncio.Queue[Any] = asyncio.Queue()
    logger: Any = logging.getLogger(__name__)
    admin = house.home.users["anna"]
    socket = websocket_api.ActiveConnection(
        logger, house.hass, answers.put_nowait, admin, None, None
    )
    for number, data in enumerate(_QUESTIONS.get(command, [{}]), 1):
        await asyncio.sleep(0)
        socket.async_handle({"id": number, "type": f"{DOMAIN}/{command}", "data": data})
        answer = await answers.get()
        assert isinstance(answer, bytes), answer
        assert (await asyncio.to_thread(json.loads, answer))["success"], answer


async def _longest_step(house: House, chore: Chore) -> float:
    with _timed_steps() as steps:
        await asyncio.ensure_future(chore())
        await house.hass.async_block_till_done()
    return max(steps)


@contextmanager
def _timed_steps() -> Iterator[list[float]]:
    steps, run = [0.0], asyncio.Handle._run

    def timed(handle: asyncio.Handle) -> None:
        start = time.thread_time()
        run(handle)
        steps.append(time.thread_time() - start)

    with patch.object(asyncio.Handle, "_run", timed):
        yield steps
