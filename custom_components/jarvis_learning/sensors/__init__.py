"""The descriptions of all sensors."""

from . import conversation, knowledge, outcomes, report
from .description import LearningSensorDescription

SENSORS: tuple[LearningSensorDescription, ...] = (
    *outcomes.SENSORS,
    *conversation.SENSORS,
    *report.SENSORS,
    *knowledge.SENSORS,
)
