"""The settings and their defaults. `settings/` checks them before they get here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

BUILT_IN_AGENT = "conversation.home_assistant"


@dataclass(frozen=True, slots=True)
class OutcomeSettings:
    """The `outcome_tracker` section."""

    enabled: bool = True
    observation_delay_seconds: int = 180
    max_results: int = 500


@dataclass(frozen=True, slots=True)
class CorrectionSettings:
    """The `correction_memory` section."""

    enabled: bool = True
    max_entries: int = 200
    max_context_entries: int = 3


@dataclass(frozen=True, slots=True)
class QualitySettings:
    """The `response_quality` section."""

    enabled: bool = True
    followup_window_seconds: int = 60
    rephrase_similarity_threshold: float = 0.6


@dataclass(frozen=True, slots=True)
class ErrorSettings:
    """The `error_patterns` section."""

    enabled: bool = True
    min_occurrences_for_mitigation: int = 3
    mitigation_ttl_hours: int = 1


@dataclass(frozen=True, slots=True)
class ReportSettings:
    """The `self_report` section."""

    enabled: bool = True
    day: str = "sunday"
    time: str = "19:00"
    model: str = "qwen3:14b"
    notify: str | None = None
    """A notify entity, or the name of a notify action, as `notify.<name>`."""


@dataclass(frozen=True, slots=True)
class ThresholdSettings:
    """The `adaptive_thresholds` section."""

    enabled: bool = False
    analysis_interval_hours: int = 168
    auto_adjust: bool = True


@dataclass(frozen=True, slots=True)
class AgentSettings:
    """The `agent` section."""

    primary: str = BUILT_IN_AGENT
    fallback: str | None = None
    timeout_seconds: float = 30


class VoiceApproval(StrEnum):
    """Who may teach, approve and forget the household's rules and names by voice."""

    EVERYONE = "everyone"
    ADMINISTRATORS = "administrators"
    NOBODY = "nobody"


@dataclass(frozen=True, slots=True)
class ActingSettings:
    """The `acting` section."""

    enabled: bool = True
    """Whether corrections and rules act in pipelines that do not use the Jarvis agent."""
    offer_rules: bool = True
    voice_approval: str = VoiceApproval.EVERYONE.value
    guarded_entities: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ModelSettings:
    """The `models` section."""

    ollama_url: str | None = None
    embedding_model: str | None = None
    ai_task_entity: str | None = None


@dataclass(frozen=True, slots=True)
class FeedbackSettings:
    """The `feedback` section."""

    enabled: bool = True
    github_repository: str | None = None


@dataclass(frozen=True, slots=True)
class PrivacySettings:
    """The `privacy` section. Both lists hold entity ids."""

    store_transcripts: bool = True
    personal_sensors: bool = True
    excluded_entities: tuple[str, ...] = ()
    excluded_persons: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Settings:
    """Every section, under its public name."""

    outcome_tracker: OutcomeSettings = OutcomeSettings()
    correction_memory: CorrectionSettings = CorrectionSettings()
    response_quality: QualitySettings = QualitySettings()
    error_patterns: ErrorSettings = ErrorSettings()
    self_report: ReportSettings = ReportSettings()
    adaptive_thresholds: ThresholdSettings = ThresholdSettings()
    agent: AgentSettings = AgentSettings()
    acting: ActingSettings = ActingSettings()
    models: ModelSettings = ModelSettings()
    feedback: FeedbackSettings = FeedbackSettings()
    privacy: PrivacySettings = PrivacySettings()
    speakers: Mapping[str, str] = field(default_factory=dict)
    """Device id to a person's entity id."""
