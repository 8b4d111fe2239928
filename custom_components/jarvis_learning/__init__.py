"""Jarvis Learning: lets Assist learn from what happens after it acts."""

from functools import cache

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .api.repair_issues import async_follow_issues
from .const import DOMAIN
from .coordinator import LearningConfigEntry, LearningCoordinator
from .feature_list import FEATURES
from .features.knowledge.library import async_remove_library
from .language import Reader, load_reader
from .language.guard_words import GuardWords, load_guard_words
from .language.phrasebook import Phrasebook, load_phrasebook
from .language.teaching import teaching_words
from .panel import async_setup_frontend, async_show_panel
from .storage import async_remove_storage

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (
    Platform.BINARY_SENSOR,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a config entry."""
    for feature in FEATURES:
        feature.async_register(hass)
    await async_setup_frontend(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> bool:
    """Load what was learned and start learning."""
    words = await hass.async_add_executor_job(_load_words)
    coordinator = entry.runtime_data = LearningCoordinator(hass, entry, *words)
    await coordinator.async_start()
    for feature in FEATURES:
        for job in feature.jobs:
            job(coordinator, feature.parts(coordinator))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    for feature in FEATURES:
        for source in feature.issues:
            async_follow_issues(coordinator, feature.parts(coordinator), source)
    await async_show_panel(coordinator)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> bool:
    """Stop learning. The coordinator shuts down with the entry."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> None:
    """Delete what was learned."""
    await async_remove_storage(hass, entry)
    await async_remove_library(hass)


@cache
def _load_words() -> tuple[Reader, Phrasebook, GuardWords]:
    teaching_words()
    return load_reader(), load_phrasebook(), load_guard_words()
