"""Jarvis Learning: lets Assist learn from what happens after it acts."""

import asyncio
from functools import cache, partial

from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ConfigEntryError
from homeassistant.helpers import config_validation as cv, issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.typing import ConfigType

from .acting.agent.lifetime import async_keep_agent, async_remove_agent
from .acting.safety import optional
from .api.repair_issues import async_follow_issues
from .const import DOMAIN
from .coordinator import LearningConfigEntry, LearningCoordinator
from .feature_list import FEATURES
from .features.knowledge.library import async_remove_library
from .language import Reader, load_reader
from .language.guard_words import GuardWords, load_guard_words
from .language.phrasebook import Phrasebook, load_phrasebook
from .observe.core_names import probe
from .panel import async_setup_frontend, async_show_panel
from .storage import async_remove_storage

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
# The conversation platform is not among them, because it outlasts the entry.
PLATFORMS = (Platform.BINARY_SENSOR, Platform.SENSOR, Platform.SWITCH, Platform.TODO)
_NOT_LOADED = "not_loaded"


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a config entry."""
    for feature in FEATURES:
        feature.async_register(hass)
    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, partial(_drop_dead_issues, hass))
    with optional("serve the panel"):
        await async_setup_frontend(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> bool:
    """Load what was learned and start learning."""
    probe(hass)
    await async_keep_agent(hass, entry)
    try:
        await _async_start(hass, entry)
    except ConfigEntryError:
        raise  # It comes with a repair issue of its own.
    except Exception:
        ir.async_create_issue(
            hass,
            DOMAIN,
            _NOT_LOADED,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key="not_loaded",
        )
        raise
    ir.async_delete_issue(hass, DOMAIN, _NOT_LOADED)
    return True


async def _async_start(hass: HomeAssistant, entry: LearningConfigEntry) -> None:
    words = await hass.async_add_executor_job(_load_words)
    coordinator = entry.runtime_data = LearningCoordinator(hass, entry, *words)
    await coordinator.async_start()
    for feature in FEATURES:
        for job in feature.jobs:
            job(coordinator, feature.parts(coordinator))
    await asyncio.sleep(0)  # Issues and entities each word every rule.
    for feature in FEATURES:
        for source in feature.issues:
            async_follow_issues(coordinator, feature.parts(coordinator), source)
    with optional("show the panel"):
        await async_show_panel(coordinator)
    await asyncio.sleep(0)
    # Last, because a failure after it would leave the platforms behind.
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)


async def async_unload_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> bool:
    """Stop learning. The coordinator shuts down with the entry."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: LearningConfigEntry) -> None:
    """Give the Jarvis agent's pipelines back, and delete what was learned."""
    with optional("give the pipelines back"):
        await async_remove_agent(hass, entry)
    await async_remove_storage(hass, entry)
    await async_remove_library(hass)


@callback
def _drop_dead_issues(hass: HomeAssistant, change: ConfigEntryChange, entry: ConfigEntry) -> None:
    """Delete the issues that nothing is left to fix. A reload keeps which ones were ignored."""
    if entry.domain != DOMAIN:
        return
    for (domain, issue_id), issue in list(ir.async_get(hass).issues.items()):
        if domain == DOMAIN and (change is ConfigEntryChange.REMOVED or _is_dead(issue, entry)):
            ir.async_delete_issue(hass, DOMAIN, issue_id)


def _is_dead(issue: ir.IssueEntry, entry: ConfigEntry) -> bool:
    if entry.disabled_by:  # That data was lost, or may yet be, stays true.
        return not issue.is_persistent and issue.translation_key != "storage_write_failed"
    return entry.state is ConfigEntryState.SETUP_ERROR and "source" in (issue.data or {})


@cache
def _load_words() -> tuple[Reader, Phrasebook, GuardWords]:
    return load_reader(), load_phrasebook(), load_guard_words()
