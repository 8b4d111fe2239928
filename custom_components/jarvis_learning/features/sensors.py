"""The descriptions of all sensors."""

from ..api.sensor_description import LearningSensorDescription
from .knowledge import sensors as knowledge
from .outcomes import sensors as outcomes
from .quality import sensors as conversation
from .report import sensors as report

SENSORS: tuple[LearningSensorDescription, ...] = (
    *outcomes.SENSORS,
    *conversation.SENSORS,
    *report.SENSORS,
    *knowledge.SENSORS,
)
