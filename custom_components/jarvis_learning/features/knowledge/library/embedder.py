"""Has the entries embedded in the background, and a query within a short time."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from itertools import batched
from typing import Protocol

from homeassistant.core import HomeAssistant

from .index import Index
from .indexer import Indexer, Spawn

_BATCH = 16
_BATCH_TIMEOUT = 120
_SAVE_EVERY = 200
_REST_SECONDS = 30
_MOMENT = 1.0
_QUERY_LENGTH = 1000


class Embed(Protocol):
    """Returns a vector for each text, or None if the server is slow, gone or not set."""

    async def __call__(
        self, texts: list[str], *, timeout: float, urgent: bool = False
    ) -> Sequence[list[float]] | None:
        """Ask the model."""


class Embedder:
    """After a failure, conversations go without embeddings for a while and lose no time."""

    def __init__(
        self,
        hass: HomeAssistant,
        indexer: Indexer,
        spawn: Spawn,
        embed: Embed,
        model: Callable[[], str | None],
    ) -> None:
        """Embed with whichever model is set."""
        self._hass = hass
        self._indexer = indexer
        self._spawn = spawn
        self._embed = embed
        self._model = model
        self._task: asyncio.Task[None] | None = None
        self._due = False
        self._complete = False
        self._started = 0.0
        self._rests_until = 0.0
        self._loaded: str | None = None

    @property
    def count(self) -> int:
        """The number of entries that have a vector of the model in force."""
        vectors = self._indexer.index.vectors if self._indexer.index else None
        return len(vectors) if vectors is not None and vectors.model == self._model() else 0

    def start(self) -> None:
        """Embed what has no vector yet."""
        self._due, self._started = True, self._hass.loop.time()
        if self._task is None or self._task.done():
            self._task = self._spawn(self._async_fill(), "knowledge embeddings")

    async def async_ready(self, timeout: float | None = None) -> None:
        """Wait until every entry is embedded or the server has failed, or for so long."""
        if self._task and not self._task.done():
            await asyncio.wait([self._task], timeout=timeout)

    async def async_catch_up(self) -> None:
        """Give what was added just now a moment to be embedded."""
        if (left := self._started + _MOMENT - self._hass.loop.time()) > 0:
            await self.async_ready(left)

    def stop(self) -> None:
        """Cancel the work in progress."""
        if self._task:
            self._task.cancel()
        self._task, self._rests_until = None, 0.0

    async def async_query(self, text: str, timeout: float) -> list[float] | None:
        """Return a query's vector, if there is anything to compare it with."""
        if not self._model() or self._hass.loop.time() < self._rests_until:
            return None
        if not self._complete and (self._task is None or self._task.done()):
            self.start()
        if not self.count:
            return None
        vectors = await self._embed([text[:_QUERY_LENGTH]], timeout=timeout, urgent=True)
        if not vectors:
            self._rest()
            # Cancelling a request also stops Ollama loading the model, so let one run to its end.
            self._spawn(self._async_warm_up(), "knowledge warm-up")
        return vectors[0] if vectors else None

    async def _async_warm_up(self) -> None:
        if await self._embed(["ready"], timeout=_REST_SECONDS):
            self._rests_until = 0.0

    def _rest(self) -> None:
        self._rests_until = self._hass.loop.time() + _REST_SECONDS

    async def _async_fill(self) -> None:
        while self._due:
            self._due = False
            if self._model() is None and (index := self._indexer.index) and index.vectors is None:
                return
            self._complete = await self._async_fill_once(self._model())
            await self._indexer.async_run(Index.save)
        if self._complete and self.count and self._loaded != self._model():
            # All vectors came from the cache, so nothing has made the server load the model.
            self._loaded = self._model()
            self._spawn(self._async_warm_up(), "knowledge warm-up")

    async def _async_fill_once(self, model: str | None) -> bool:
        run = self._indexer.async_run
        await run(partial(_follow_model, model))
        for number, cards in enumerate(batched(await run(Index.unembedded), _BATCH, strict=False)):
            vectors = await self._embed([card.text for card in cards], timeout=_BATCH_TIMEOUT)
            if not (model and vectors) or model != self._model():
                self._rest()
                return False
            await run(partial(Index.add_vectors, model=model, cards=cards, vectors=list(vectors)))
            self._rests_until, self._loaded = 0.0, model
            if self._due:
                return False  # Something newer goes first.
            if number % _SAVE_EVERY == _SAVE_EVERY - 1:
                await run(Index.save)
        return True


def _follow_model(model: str | None, index: Index) -> None:
    if (None if index.vectors is None else index.vectors.model) != model:
        index.use_model(model)
