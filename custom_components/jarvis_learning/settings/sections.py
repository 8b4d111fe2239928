"""Every setting with its kind. Their defaults are in `core/settings.py`."""

from typing import Any

from ..core.codec import encode
from ..core.settings import Settings, VoiceApproval
from .address import Address
from .schedule import TimeOfDay, Weekday
from .values import Agent, Entities, Entity, Flag, Kind, ModelName, Number, OneOf, Repository

type Options = dict[str, dict[str, Any]]
"""Settings by section and key, as plain JSON values."""

SPEAKERS = "speakers"
DEFAULTS: Options = encode(Settings())

SECTIONS: dict[str, dict[str, Kind]] = {
    "outcome_tracker": {
        "enabled": Flag(),
        "observation_delay_seconds": Number(2, 3600, "s"),
        "max_results": Number(1, 20_000),
    },
    "correction_memory": {
        "enabled": Flag(),
        "max_entries": Number(1, 5000),
        "max_context_entries": Number(0, 20),
    },
    "response_quality": {
        "enabled": Flag(),
        "followup_window_seconds": Number(1, 3600, "s"),
        "rephrase_similarity_threshold": Number(0, 1, whole=False),
    },
    "error_patterns": {
        "enabled": Flag(),
        "min_occurrences_for_mitigation": Number(1, 100),
        "mitigation_ttl_hours": Number(1, 24, "h"),
    },
    "self_report": {
        "enabled": Flag(),
        "day": Weekday(),
        "time": TimeOfDay(),
        "model": ModelName(),
        "notify": Entity("notify"),
    },
    "adaptive_thresholds": {
        "enabled": Flag(),
        "analysis_interval_hours": Number(1, 8760, "h"),
        "auto_adjust": Flag(),
    },
    "agent": {
        "primary": Agent(),
        "fallback": Agent(),
        "timeout_seconds": Number(0.1, 600, "s", whole=False),
    },
    "acting": {
        "enabled": Flag(),
        "offer_rules": Flag(),
        "voice_approval": OneOf("voice_approval", tuple(who.value for who in VoiceApproval)),
        "guarded_entities": Entities(),
    },
    "models": {
        "ollama_url": Address(),
        "embedding_model": ModelName(),
        "ai_task_entity": Entity("ai_task"),
    },
    "feedback": {"enabled": Flag(), "github_repository": Repository()},
    "privacy": {
        "store_transcripts": Flag(),
        "personal_sensors": Flag(),
        "excluded_entities": Entities(),
        "excluded_persons": Entities("person"),
    },
    SPEAKERS: {},
}
"""The keys of `speakers` are device ids."""


def kind_of(section: str, key: str) -> Kind | None:
    """Return the kind of a setting, if there is such a setting."""
    return Entity("person") if section == SPEAKERS else SECTIONS[section].get(key)
