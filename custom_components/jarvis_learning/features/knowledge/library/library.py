"""The way in: reads uploads and searches the store."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant

from ....const import DOMAIN
from ....exceptions import invalid
from ..engine import Audience, Entry, Passage
from ..engine.catalog import Catalog
from .documents import Document, read_document, split_text
from .embedder import Embed, Embedder
from .index import Index
from .indexer import Indexer, Spawn
from .limits import OnProgress, Refusal

LIVE_TIMEOUT = 0.3
"""How long a conversation waits for the index, and again for its query's embedding."""
PATIENT_TIMEOUT = 1.5
_QUALITY_SHARE = 0.2


@dataclass(frozen=True, slots=True)
class Found:
    """An entry with its score."""

    entry: Entry
    score: float
    relevant: bool


class Library:
    """Everything in it is derived from the store, and can be built again."""

    indexer: Indexer
    embedder: Embedder
    _catalog: Catalog

    def __init__(self, hass: HomeAssistant) -> None:
        """Wait for `connect`."""
        self._hass = hass
        self.revising = asyncio.Lock()
        """Held while a document is read, replaced or removed."""

    def connect(
        self, catalog: Catalog, spawn: Spawn, embed: Embed, model: Callable[[], str | None]
    ) -> None:
        """Index this catalog, and embed it with the model that is set."""
        hass, self._catalog = self._hass, catalog
        self.indexer = Indexer(hass, catalog, _cache(hass), spawn)
        self.embedder = Embedder(hass, self.indexer, spawn, embed, model)
        self.indexer.synced.connect(self.embedder.start)

    async def async_close(self) -> None:
        """Stop, and free the index."""
        self.embedder.stop()
        await self.indexer.async_close()

    async def async_rebuild(self) -> tuple[int, int]:
        """Start again, and return how many stored entries are indexed and how many embedded."""
        self.embedder.stop()
        await self.indexer.async_run(lambda index: index.use_model(None))
        self.indexer.discard()
        await self.indexer.async_ready()
        await self.embedder.async_ready()
        return await self.indexer.async_run(Index.sizes)

    async def async_search(
        self, query: str, audience: Audience, limit: int, *, live: bool = False
    ) -> tuple[list[Found], bool]:
        """Return the best entries, and whether embeddings had a part in it."""
        await self.indexer.async_ready(LIVE_TIMEOUT if live else None)
        if not live:
            await self.embedder.async_catch_up()
        vector = await self.embedder.async_query(query, LIVE_TIMEOUT if live else PATIENT_TIMEOUT)
        # Two more than asked for, since quality may change the order.
        search = partial(
            Index.search, query=query, vector=vector, audience=audience, limit=limit + 2
        )
        found = [
            Found(entry, hit.score * self._worth(entry), hit.relevant)
            for hit in await self.indexer.async_run(search)
            # The store may have changed since the index last heard of it.
            if (entry := self._catalog.get(hit.id)) and self._catalog.admits(audience, entry)
        ]
        return sorted(found, key=lambda one: -one.score)[:limit], vector is not None

    async def async_read(self, path: Path, file_name: str, progress: OnProgress) -> Document:
        """Read a file, or raise a translated refusal. `progress` is called in another thread."""
        try:
            return await self._hass.async_add_executor_job(read_document, path, file_name, progress)
        except Refusal as err:
            raise invalid(err.key, file=file_name, **err.values) from err

    def split(self, text: str) -> list[Passage]:
        """Return the passages of a long note."""
        return split_text(text)

    def _worth(self, entry: Entry) -> float:
        return 1 + _QUALITY_SHARE * (entry.quality_score - 0.5)


async def async_remove_library(hass: HomeAssistant) -> None:
    """Delete the cached embeddings."""
    await hass.async_add_executor_job(partial(_cache(hass).unlink, missing_ok=True))


def _cache(hass: HomeAssistant) -> Path:
    return Path(hass.config.cache_path(DOMAIN, "embeddings.npz"))
