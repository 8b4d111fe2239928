"""The switch that pauses learning, for instance while guests are here."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import LearningConfigEntry
from .entity import LearningEntity

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switch."""
    async_add_entities([LearningSwitch(entry.runtime_data, Platform.SWITCH, "learning", {"flags"})])


class LearningSwitch(LearningEntity, SwitchEntity):
    """A configuration entity, so that it is not exposed to any model."""

    _attr_translation_key = "learning"
    _attr_entity_category = EntityCategory.CONFIG

    @property
    @override
    def is_on(self) -> bool:
        return self.coordinator.env.recording

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self._async_set(recording=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self._async_set(recording=False)

    async def _async_set(self, *, recording: bool) -> None:
        await self.coordinator.observer.async_settle()
        if recording != self.is_on:
            async with self.coordinator.storing() as learner:
                learner.set_recording(recording)
