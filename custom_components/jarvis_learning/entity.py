"""What our entities have in common."""

from collections.abc import Set as AbstractSet
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.update_coordinator import CoordinatorEntity

from .const import DOMAIN, NAME
from .coordinator import LearningCoordinator
from .runtime import SETTINGS


def device_info(entry: ConfigEntry) -> DeviceInfo:
    """Return the one device that holds our entities."""
    return DeviceInfo(
        identifiers={(DOMAIN, entry.entry_id)},
        name=NAME,
        entry_type=DeviceEntryType.SERVICE,
    )


class LearningEntity(CoordinatorEntity[LearningCoordinator]):
    """An entity with the same id in every language, written only when its tables change."""

    _attr_has_entity_name = True

    def __init__(
        self, coordinator: LearningCoordinator, platform: str, key: str, topics: AbstractSet[str]
    ) -> None:
        """`topics` are the tables, or other topics of the coordinator, that it shows."""
        super().__init__(coordinator)
        self._topics = {*topics, SETTINGS}
        self.entity_id = f"{platform}.{DOMAIN}_{key}"
        self._attr_unique_id = key
        self._attr_device_info = device_info(coordinator.config_entry)

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        if not self._topics.isdisjoint(self.coordinator.data):
            self.async_write_ha_state()
