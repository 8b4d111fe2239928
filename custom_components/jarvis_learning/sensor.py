"""The household's sensors, and each person's."""

from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .coordinator import LearningConfigEntry
from .feature_list import FEATURES
from .sensor_entities import LearningSensor, PersonalSensors

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: LearningConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors, and keep each person's in step with the people and the settings."""
    coordinator = entry.runtime_data
    async_add_entities(
        LearningSensor(coordinator, feature, description)
        for feature in FEATURES
        for description in feature.sensors
    )
    PersonalSensors(coordinator, async_add_entities).async_start()
