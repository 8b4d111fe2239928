"""Every feature: what it is handed, and what it adds to Home Assistant."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from .acting import preview as acting_preview
from .acting.agent import async_follow_pipelines, issues as agent_issues
from .acting.hooks import async_setup_hooks
from .api.repair_issues import IssueSource
from .api.request import Service, async_register_service
from .api.sensor_description import LearningSensorDescription
from .api.tools import LearningTool
from .api.websocket import async_register_command
from .coordinator import LearningCoordinator, async_get_coordinator
from .features.compatibility import feature as compatibility
from .features.errors import feature as errors
from .features.feedback import (
    jobs as feedback_jobs,
    queries as feedback_queries,
    sensors as feedback_sensors,
    services as feedback_services,
    tools as feedback_tools,
)
from .features.feedback.parts import FeedbackParts
from .features.fixes import (
    issues as fixes_issues,
    jobs as fixes_jobs,
    queries as fixes_queries,
    sensors as fixes_sensors,
    services as fixes_services,
)
from .features.knowledge import (
    jobs as knowledge_jobs,
    queries as knowledge_queries,
    remembering as knowledge_remembering,
    sensors as knowledge_sensors,
    services as knowledge_services,
    tools as knowledge_tools,
    upload_command as knowledge_upload_command,
)
from .features.loops import feature as loops
from .features.notifications import services as notifications_services
from .features.outcomes import (
    queries as outcomes_queries,
    sensors as outcomes_sensors,
    services as outcomes_services,
)
from .features.outcomes.parts import OutcomeParts
from .features.overview import feature as overview, jobs as overview_jobs
from .features.quality import feature as quality
from .features.records import feature as records
from .features.report import (
    assist as report_assist,
    jobs as report_jobs,
    sensors as report_sensors,
    services as report_services,
)
from .features.report.parts import ReportParts
from .features.rules import (
    issues as rules_issues,
    jobs as rules_jobs,
    queries as rules_queries,
    sensors as rules_sensors,
    services as rules_services,
)
from .features.rules.parts import RuleParts
from .features.settings import services as settings_services
from .features.teaching.tools import TeachTool
from .features.thresholds import feature as thresholds
from .features.transfer import services as transfer_services
from .runtime import Find, Runtime


@dataclass(frozen=True)
class Feature[T]:
    """A feature, whose functions get the runtime or a request, and its parts of type `T`."""

    parts: Callable[[LearningCoordinator], T]
    services: Sequence[Service[T]] = ()
    queries: Sequence[Service[T]] = ()
    """What the panel reads beyond the services, under the same access rule."""
    commands: Sequence[Callable[[HomeAssistant, Find[T]], None]] = ()
    """Each registers a WebSocket command that answers more than once."""
    sensors: Sequence[LearningSensorDescription[T]] = ()
    issues: Sequence[IssueSource[T]] = ()
    jobs: Sequence[Callable[[Runtime, T], None]] = ()
    """Each starts something that ends with the config entry."""
    tools: Sequence[type[LearningTool[T]]] = ()

    def find(self, hass: HomeAssistant) -> tuple[Runtime, T]:
        """Return what the feature is handed, or raise the error `not_loaded`."""
        coordinator = async_get_coordinator(hass)
        return coordinator, self.parts(coordinator)

    def async_register(self, hass: HomeAssistant) -> None:
        """Register what exists with or without a config entry."""
        for service in self.services:
            async_register_service(hass, service, self.find)
        for service in (*self.services, *self.queries):
            if service.command:
                async_register_command(hass, service.command, service, self.find)
        for register in self.commands:
            register(hass, self.find)


def _thresholds(coordinator: LearningCoordinator) -> thresholds.ThresholdParts:
    return thresholds.ThresholdParts(
        coordinator.learner.thresholds, coordinator.learner.notifications
    )


# Without an annotation, mypy checks each feature against its own parts.
_CHECKED = (
    Feature(
        lambda c: OutcomeParts(
            c.learner.outcomes,
            c.learner.actions,
            c.learner.corrections,
            c.learner.quality,
            c.learner.feedback,
            c.learner.without_excluded,
        ),
        services=outcomes_services.SERVICES,
        queries=outcomes_queries.QUERIES,
        sensors=outcomes_sensors.SENSORS,
    ),
    Feature(
        lambda c: RuleParts(
            c.learner.rules,
            c.learner.corrections,
            c.learner.prompt,
            c.learner.prompt_delivery,
            c.knowledge,
            c.acting,
        ),
        services=rules_services.SERVICES,
        queries=rules_queries.QUERIES,
        sensors=rules_sensors.SENSORS,
        issues=rules_issues.SOURCES,
        jobs=(rules_jobs.async_setup,),
    ),
    Feature(
        lambda c: quality.QualityParts(
            c.learner.quality, c.learner.dialogue, c.learner.loops, c.learner.hear
        ),
        services=quality.SERVICES,
        sensors=quality.SENSORS,
    ),
    Feature(
        lambda c: c.learner.errors,
        services=errors.SERVICES,
        sensors=errors.SENSORS,
        issues=errors.SOURCES,
        jobs=(errors.async_setup,),
    ),
    Feature(
        lambda c: c.learner.prompt_delivery,
        issues=compatibility.SOURCES,
        jobs=(compatibility.async_setup,),
    ),
    Feature(lambda c: c.learner.loops, services=loops.SERVICES, sensors=loops.SENSORS),
    Feature(
        lambda c: c.learner.fixes,
        services=fixes_services.SERVICES,
        queries=fixes_queries.QUERIES,
        sensors=fixes_sensors.SENSORS,
        issues=fixes_issues.SOURCES,
        jobs=(fixes_jobs.async_setup,),
    ),
    Feature(
        lambda c: ReportParts(c.learner.reports, c.learner.rules, _thresholds(c)),
        services=report_services.SERVICES,
        sensors=report_sensors.SENSORS,
        jobs=(report_jobs.async_setup, report_assist.async_setup),
        tools=(report_assist.SelfReportTool,),
    ),
    Feature(
        lambda c: c.knowledge,
        services=knowledge_services.SERVICES,
        queries=knowledge_queries.QUERIES,
        sensors=knowledge_sensors.SENSORS,
        jobs=(knowledge_jobs.async_setup,),
        tools=(knowledge_tools.SearchTool, knowledge_tools.RememberTool),
        commands=(knowledge_upload_command.async_register_upload,),
    ),
    Feature(lambda c: c.acting, jobs=(knowledge_remembering.async_setup,), tools=(TeachTool,)),
    Feature(
        lambda c: FeedbackParts(c.learner.feedback, c.learner.knowledge),
        services=feedback_services.SERVICES,
        queries=feedback_queries.QUERIES,
        sensors=feedback_sensors.SENSORS,
        jobs=(feedback_jobs.async_setup,),
        tools=(feedback_tools.FeedbackTool,),
    ),
    Feature(
        _thresholds,
        services=thresholds.SERVICES,
        queries=thresholds.QUERIES,
        sensors=thresholds.SENSORS,
        issues=thresholds.SOURCES,
    ),
    Feature(lambda c: c.learner.notifications, services=notifications_services.SERVICES),
    Feature(
        lambda c: overview.OverviewParts(
            c.learner.outcomes,
            c.learner.rules,
            c.learner.quality,
            c.learner.errors,
            c.learner.loops,
            c.learner.fixes,
            c.learner.feedback,
            c.learner.knowledge,
            c.learner.thresholds,
            c.learner.reports,
            c.learner.simulation,
            c.learner.prompt_delivery,
        ),
        services=overview.SERVICES,
        queries=overview.QUERIES,
        jobs=(overview_jobs.async_setup,),
    ),
    Feature(
        lambda c: records.RecordParts(
            c.learner.fixes,
            c.learner.forget_person,
            c.learner.forget_since,
            c.learner.forget_everything,
        ),
        services=records.SERVICES,
        queries=records.QUERIES,
    ),
    Feature(lambda c: c.options, services=settings_services.SERVICES),
    Feature(lambda c: c.options, services=transfer_services.SERVICES),
    Feature(
        lambda c: c.acting,
        queries=acting_preview.QUERIES,
        issues=agent_issues.SOURCES,
        jobs=(
            async_follow_pipelines,
            async_setup_hooks,
        ),
    ),
)
FEATURES: Sequence[Feature[Any]] = _CHECKED
