"""Saves work that has no bearing on what is understood, done or learned."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, override
from unittest.mock import patch

from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er


class InlineExecutor(ThreadPoolExecutor):
    """Runs each job at once, which also keeps the order of events the same in every run."""

    @override
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:  # noqa: BLE001 - The future raises it.
            future.set_exception(error)
        return future


@contextmanager
def without_waiting(hass: HomeAssistant) -> Iterator[None]:
    """Wait for no thread and no disk, and let the clock not ask who reads it."""
    with (
        patch.object(hass.loop, "_default_executor", InlineExecutor()),
        patch("os.fsync", lambda _: None),
        patch("freezegun.api.call_stack_inspection_limit", 0),
    ):
        yield


def parse_each_sentence_once(hass: HomeAssistant) -> None:
    """Let the built-in agent keep its cache of parsed sentences. No name changes in this house."""
    cache = conversation.async_get_agent(hass)._intent_cache
    cache.capacity = 100_000
    cache.clear = lambda: None


def disable_sensors(hass: HomeAssistant, entry_id: str) -> None:
    """Disable an integration's sensors, which nobody looks at."""
    registry = er.async_get(hass)
    for entity in er.async_entries_for_config_entry(registry, entry_id):
        if entity.domain in {"sensor", "binary_sensor"}:
            registry.async_update_entity(
                entity.entity_id, disabled_by=er.RegistryEntryDisabler.USER
            )
