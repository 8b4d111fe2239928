"""Whether a mitigation is in force, and whether storage has a problem."""

from typing import Any, override

from homeassistant.components.binary_sensor import BinarySensorDeviceClass, BinarySensorEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import LearningConfigEntry
from .entity import LearningEntity
from .runtime import STORAGE

PARALLEL_UPDATES = 0

_SHOWN = ("mitigation", "error_type", "action_type", "entity_ids", "until")


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the binary sensors."""
    coordinator = entry.runtime_data
    async_add_entities(
        [
            Mitigating(coordinator, Platform.BINARY_SENSOR, "mitigation", {"mitigations"}),
            StorageProblem(coordinator, Platform.BINARY_SENSOR, "storage_problem", {STORAGE}),
        ]
    )


class Mitigating(LearningEntity, BinarySensorEntity):
    """On while repeated errors have a mitigation in force."""

    _attr_translation_key = "mitigation"
    _attr_device_class = BinarySensorDeviceClass.PROBLEM
    _unrecorded_attributes = frozenset({"details"})

    @property
    @override
    def is_on(self) -> bool:
        return bool(self.coordinator.learner.errors.mitigations.table)

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        table = self.coordinator.learner.errors.mitigations.table
        items = [self.coordinator.item(table, mitigation) for mitigation in table]
        return {
            "mitigations": sorted({item["mitigation"] for item in items}),
            "details": [{key: item[key] for key in _SHOWN} for item in items],
        }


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
