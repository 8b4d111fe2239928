"""Keeps the search index in step with the knowledge store."""

from collections.abc import Iterator
from functools import partial

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...devices import domain_in
from ...runtime import Runtime
from .engine import Entry
from .parts import KnowledgeParts


@callback
def async_setup(runtime: Runtime, parts: KnowledgeParts) -> None:
    """Follow the store. Nothing is built before Home Assistant has started."""
    hass, entry, env = runtime.hass, runtime.config_entry, runtime.env
    store, library = parts.store, parts.library
    library.connect(
        store.catalog,
        partial(entry.async_create_background_task, hass),
        runtime.models.async_embed,
        lambda: env.settings.models.embedding_model if runtime.models.can_embed else None,
    )
    store.map.failed_requests.append(partial(_errors, runtime, parts))

    @callback
    def catch_up(_hass: HomeAssistant | None = None) -> None:
        if hass.is_running and (store.has_texts or library.indexer.index is not None):
            library.indexer.start()

    def follow(old: Entry | None = None, new: Entry | None = None) -> None:
        changed = new or old
        library.indexer.touch(changed.id if changed else None)
        catch_up()

    def start_over(_language: str | None = None) -> None:
        library.indexer.discard()
        catch_up()

    for signal in (store.table.changed, store.table.evicted, env.ledger.restored, env.reconfigured):
        entry.async_on_unload(signal.connect(follow))
    entry.async_on_unload(env.forgotten.connect(start_over))
    entry.async_on_unload(runtime.house.languages.for_each(start_over))
    entry.async_on_unload(async_at_started(hass, catch_up))
    entry.async_on_unload(library.async_close)


def _errors(
    runtime: Runtime, parts: KnowledgeParts
) -> Iterator[tuple[str | None, str, str | None]]:
    for error in parts.errors.table:
        for area in {runtime.house.entity_area(entity_id) for entity_id in error.entity_ids}:
            yield error.person, domain_in(error.action_type), area
