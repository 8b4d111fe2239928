"""Keeps the options, their stored copy and the settings in force in step."""

from collections.abc import Callable
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..core.settings import PrivacySettings
from ..core.settings_copy import SettingsCopy
from ..runtime import Runtime
from . import Options, usable_options, with_renames


class StoredOptions:
    """The one way to change the config entry's options."""

    def __init__(self, runtime: Runtime, copy: SettingsCopy, apply: Callable[[], None]) -> None:
        """`apply` puts the config entry's options in force."""
        self._runtime = runtime
        self._entry = runtime.config_entry
        self._copy = copy
        self._apply = apply

    def async_setup(self) -> None:
        """Start before the records load, so that restored settings bound them from the start."""
        bus, on_unload = self._runtime.hass.bus, self._entry.async_on_unload
        on_unload(self._entry.add_update_listener(self._async_updated))
        on_unload(self._runtime.env.ledger.restored.connect(self._reconcile))
        on_unload(bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._rename, is_rename))

    def present(self) -> Options:
        """Return the options in force."""
        return usable_options(self._entry.options)

    async def async_save(self, options: Options) -> None:
        """Put checked options in force, and wait until they are written."""
        async with self._runtime.storing(erase=self.set(options)):
            pass

    @callback
    def set(self, options: Options) -> bool:
        """Put checked options in force. Tell whether the files now need erasing."""
        runtime, before = self._runtime, self._runtime.env.settings.privacy
        with runtime.changing():
            self._copy.keep(options)
            runtime.hass.config_entries.async_update_entry(self._entry, options=options)
            self._apply()
        return _is_stricter(runtime.env.settings.privacy, before)

    async def _async_updated(self, _hass: HomeAssistant, _entry: ConfigEntry) -> None:
        """Follow options that did not come through `set`."""
        if (options := self.present()) != (self._copy.options or {}):
            await self.async_save(options)

    def _reconcile(self) -> None:
        """Take the copy after a crash or in a new installation, and otherwise renew it."""
        options, saved = self.present(), self._copy.options
        if saved == options:
            return
        modified = self._entry.modified_at.timestamp()
        if saved is not None and (not options or self._copy.is_newer_than(modified)):
            self.set(usable_options(saved))
        else:
            self._copy.keep(options)

    @callback
    def _rename(self, event: Event[Any]) -> None:
        options = self.present()
        renamed = with_renames(options, {event.data["old_entity_id"]: event.data["entity_id"]})
        if renamed != options:
            self.set(renamed)


@callback
def is_rename(data: Any) -> bool:
    """Tell whether an event of the entity registry changes an entity id."""
    return "old_entity_id" in data


def _is_stricter(new: PrivacySettings, old: PrivacySettings) -> bool:
    """Tell whether stored records may have to go, so that the files need erasing."""
    return (
        (old.store_transcripts and not new.store_transcripts)
        or not set(new.excluded_entities) <= set(old.excluded_entities)
        or not set(new.excluded_persons) <= set(old.excluded_persons)
    )
