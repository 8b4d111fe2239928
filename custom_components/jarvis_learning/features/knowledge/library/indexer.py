"""Keeps the index in step with the store, in the executor and in small batches."""

import asyncio
from collections.abc import Callable, Coroutine
from itertools import islice
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant

from ....core.signals import Signal
from ..engine.catalog import Catalog
from .index import Index

_BATCH = 100

type Spawn = Callable[[Coroutine[Any, Any, None], str], asyncio.Task[None]]


class Indexer:
    """Nothing is built until something is stored or searched for."""

    def __init__(self, hass: HomeAssistant, catalog: Catalog, cache: Path, spawn: Spawn) -> None:
        """Start with no index."""
        self.index: Index | None = None
        self._hass = hass
        self._catalog = catalog
        self._cache = cache
        self._spawn = spawn
        self.synced: Signal[[]] = Signal()
        self._lock = asyncio.Lock()
        self._dirty: dict[str, None] = {}
        self._review = True
        self._fresh = False
        self._task: asyncio.Task[None] | None = None

    def touch(self, entry_id: str | None = None) -> None:
        """Have an entry looked at again, or every one."""
        if entry_id is None:
            self._review = True
        else:
            self._dirty[entry_id] = None

    def discard(self) -> None:
        """Have the index built from nothing."""
        self._fresh = self._review = True

    def start(self) -> asyncio.Task[None] | None:
        """Catch up in the background, and return the task if there is anything to do."""
        if (self._task is None or self._task.done()) and (self._dirty or self._review):
            self._task = self._spawn(self._async_sync(), "knowledge index")
        return None if self._task is None or self._task.done() else self._task

    async def async_ready(self, timeout: float | None = None) -> None:
        """Wait until the index holds all that is stored, or for so long."""
        if task := self.start():
            await asyncio.wait([task], timeout=timeout)

    async def async_run[T](self, job: Callable[[Index], T]) -> T:
        """Use the index in the executor. A cancelled caller leaves the lock to the job's end."""
        await self._lock.acquire()
        future = self._hass.loop.run_in_executor(None, self._run, job)
        future.add_done_callback(lambda _: self._lock.release())
        return await asyncio.shield(future)

    async def async_close(self) -> None:
        """Stop, and free the index."""
        if self._task:
            self._task.cancel()
        if self.index is not None:
            await self.async_run(Index.close)

    def _run[T](self, job: Callable[[Index], T]) -> T:
        if self.index is None:
            self.index = Index(self._cache, self._catalog.words)
        return job(self.index)

    async def _async_sync(self) -> None:
        await asyncio.sleep(0)  # Lets the change that started this finish.
        while self._dirty or self._review:
            if self._fresh:
                self._fresh = False
                await self.async_run(lambda index: index.clear(self._catalog.words))
            if self._review:
                self._review = False
                held = await self.async_run(lambda index: list(index.cards))
                gone = [entry_id for entry_id in held if self._catalog.get(entry_id) is None]
                await asyncio.sleep(0)
                self._dirty = dict.fromkeys([*gone, *self._catalog.ids()])
            await self._async_update(list(islice(self._dirty, _BATCH)))
        self.synced.send()

    async def _async_update(self, ids: list[str]) -> None:
        cards = {entry_id: self._catalog.card(entry_id) for entry_id in ids}
        for entry_id in ids:
            del self._dirty[entry_id]
        last = not self._dirty

        def update(index: Index) -> None:
            changed = {i: card for i, card in cards.items() if index.cards.get(i) != card}
            removed = [entry_id for entry_id, card in changed.items() if card is None]
            index.update(removed, [card for card in changed.values() if card], last)

        await self.async_run(update)
