"""The sensor for open feedback. It counts, and holds no text."""

from ...api.sensor_description import LearningSensorDescription
from .parts import FeedbackParts
from .queries import OPEN


def _open(parts: FeedbackParts) -> dict[str, int]:
    statuses = [item.status for item in parts.tracker.table]
    return {status.value: statuses.count(status) for status in OPEN}


SENSORS: tuple[LearningSensorDescription[FeedbackParts], ...] = (
    LearningSensorDescription(
        key="pending_feedback",
        topics=frozenset({"feedback"}),
        value_fn=lambda parts, _: sum(_open(parts).values()),
        attributes_fn=lambda _runtime, parts, _: _open(parts),
    ),
)
