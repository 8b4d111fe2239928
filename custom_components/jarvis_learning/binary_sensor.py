"""Whether a mitigation is in force, and whether storage has a problem."""

from typing import Any, override

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import STORAGE, LearningConfigEntry
from .entity import LearningEntity

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the binary sensors."""
    coordinator = entry.runtime_data
    async_add_entities(
        [StorageProblem(coordinator, Platform.BINARY_SENSOR, "storage_problem", {STORAGE})]
    )


class StorageProblem(LearningEntity, BinarySensorEntity):
    """On while something learned is not where it should be."""

    _attr_translation_key = "storage_problem"
    _attr_device_class = BinarySensorDeviceClass.PROBLEM
    _attr_entity_category = EntityCategory.DIAGNOSTIC

    @property
    @override
    def is_on(self) -> bool:
        return self.coordinator.storage.problem is not None

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {"problem": self.coordinator.storage.problem}
