"""Diagnostics: counts and settings, with no transcript, secret, address or person."""

from typing import Any

from homeassistant.components.diagnostics import REDACTED
from homeassistant.core import HomeAssistant

from .const import CONF_REDIS_URL
from .coordinator import LearningConfigEntry, LearningCoordinator, async_find_coordinator
from .settings import usable_options
from .settings.references import missing_references
from .settings.sections import DEFAULTS, SECTIONS, SPEAKERS, Options

# Any of these can hold a name, as in notify.annas_phone.
_NAMES = {"notify", "primary", "fallback", "ollama_url", "ai_task_entity", "github_repository"}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: LearningConfigEntry
) -> dict[str, Any]:
    """Return what helps to find a fault."""
    options = usable_options(entry.options)
    coordinator = async_find_coordinator(hass)
    missing = {setting for setting, _ in missing_references(hass, options)}
    return {
        "uses_redis": bool(entry.data.get(CONF_REDIS_URL)),
        "settings": _settings(options),
        "settings_that_name_something_missing": sorted(
            {SPEAKERS if setting.startswith(SPEAKERS) else setting for setting in missing}
        ),
        **(_state(coordinator) if coordinator else {}),
    }


def _settings(options: Options) -> dict[str, Any]:
    sections: dict[str, Any] = {
        section: {
            key: _anonymous(key, options.get(section, {}).get(key, default), default)
            for key, default in DEFAULTS[section].items()
        }
        for section in SECTIONS
    }
    return sections | {SPEAKERS: len(options.get(SPEAKERS, {}))}


def _anonymous(key: str, value: Any, default: Any) -> Any:
    if isinstance(value, list):
        return len(value)
    return REDACTED if key in _NAMES and value != default else value


def _state(coordinator: LearningCoordinator) -> dict[str, Any]:
    env, models = coordinator.env, coordinator.models
    outcomes = coordinator.learner.outcomes.statistics.totals()
    return {
        "recording": env.recording,
        "language": coordinator.house.language,
        "people": len(coordinator.house.people.all()),
        "storage": coordinator.storage.diagnostics(),
        "models": {"can_generate": models.can_generate, "can_embed": models.can_embed},
        "records": {name: len(table) for name, table in env.ledger.tables.items()},
        "outcome_reasons": {reason.value: count for reason, count in outcomes.reasons.items()},
    }
