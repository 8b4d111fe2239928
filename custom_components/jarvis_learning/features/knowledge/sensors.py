"""Sensors for feedback and knowledge. They count, and hold no text."""

from typing import Any

from homeassistant.components.sensor import SensorStateClass

from ...api.sensor_description import LearningSensorDescription
from ...coordinator import LearningCoordinator
from ..feedback.engine import FeedbackStatus
from .engine import EntryStatus, EntryType

_OPEN = (FeedbackStatus.PENDING, FeedbackStatus.ACTIONABLE)


def _open_feedback(coordinator: LearningCoordinator, _person: str | None = None) -> dict[str, int]:
    statuses = [item.status for item in coordinator.learner.feedback.table]
    return {status.value: statuses.count(status) for status in _OPEN}


def _entries(coordinator: LearningCoordinator, _person: str | None) -> dict[str, Any]:
    counts = coordinator.learner.knowledge.counts
    return {str(key): counts[key] for key in (*EntryType, *EntryStatus, "stale")}


SENSORS = (
    LearningSensorDescription(
        key="pending_feedback",
        translation_key="pending_feedback",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"feedback"}),
        value_fn=lambda c, _: sum(_open_feedback(c).values()),
        attributes_fn=_open_feedback,
    ),
    LearningSensorDescription(
        key="knowledge",
        translation_key="knowledge",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"knowledge"}),
        value_fn=lambda c, _: len(c.learner.knowledge.table),
        attributes_fn=_entries,
    ),
)
