"""Keeps the options, their stored copy and the settings in force in step."""

from functools import partial
from typing import Any

from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..coordinator import LearningConfigEntry, LearningCoordinator
from ..core.settings import PrivacySettings
from . import Options, usable_options, with_renames


def async_setup(coordinator: LearningCoordinator) -> None:
    """Start before the records load, so that restored settings bound them from the start."""
    entry = coordinator.config_entry
    entry.async_on_unload(entry.add_update_listener(_async_options_updated))
    entry.async_on_unload(coordinator.env.ledger.restored.connect(partial(_reconcile, coordinator)))
    entry.async_on_unload(
        coordinator.hass.bus.async_listen(
            er.EVENT_ENTITY_REGISTRY_UPDATED, partial(_follow_rename, coordinator), _is_rename
        )
    )


def present_options(coordinator: LearningCoordinator) -> Options:
    """Return the options in force."""
    return usable_options(coordinator.config_entry.options)


async def async_save_options(coordinator: LearningCoordinator, options: Options) -> None:
    """Put checked options in force, and wait until they are written."""
    before = coordinator.settings.privacy
    set_options(coordinator, options)
    async with coordinator.storing(erase=is_stricter(coordinator.settings.privacy, before)):
        pass


@callback
def set_options(coordinator: LearningCoordinator, options: Options) -> None:
    """Put checked options in force."""
    with coordinator.changing() as learner:
        learner.settings_copy.keep(options)
        coordinator.hass.config_entries.async_update_entry(
            coordinator.config_entry, options=options
        )
        coordinator.apply_options()


async def _async_options_updated(_hass: HomeAssistant, entry: LearningConfigEntry) -> None:
    """Follow options that did not come through `set_options`."""
    coordinator = entry.runtime_data
    if (options := present_options(coordinator)) != (
        coordinator.learner.settings_copy.options or {}
    ):
        await async_save_options(coordinator, options)


@callback
def _reconcile(coordinator: LearningCoordinator) -> None:
    """Take the copy after a crash or in a new installation, and otherwise renew it."""
    entry, copy = coordinator.config_entry, coordinator.learner.settings_copy
    options, saved = present_options(coordinator), copy.options
    if saved == options:
        return
    if saved is not None and (not options or copy.is_newer_than(entry.modified_at.timestamp())):
        set_options(coordinator, usable_options(saved))
    else:
        copy.keep(options)


@callback
def _follow_rename(coordinator: LearningCoordinator, event: Event[Any]) -> None:
    options = present_options(coordinator)
    renamed = with_renames(options, {event.data["old_entity_id"]: event.data["entity_id"]})
    if renamed != options:
        set_options(coordinator, renamed)


@callback
def _is_rename(data: Any) -> bool:
    return "old_entity_id" in data


def is_stricter(new: PrivacySettings, old: PrivacySettings) -> bool:
    """Tell whether stored records may have to go, so that the files need erasing."""
    return (
        (old.store_transcripts and not new.store_transcripts)
        or not set(new.excluded_entities) <= set(old.excluded_entities)
        or not set(new.excluded_persons) <= set(old.excluded_persons)
    )
