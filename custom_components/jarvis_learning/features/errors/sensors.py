"""The sensor that counts errors."""

from homeassistant.components.sensor import SensorStateClass

from ...api.sensor_description import LearningSensorDescription, without
from .engine import ErrorTracker

SENSORS: tuple[LearningSensorDescription[ErrorTracker], ...] = (
    LearningSensorDescription(
        key="errors",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"errors", "tallies"}),
        value_fn=lambda errors, _: errors.summary()["total"],
        attributes_fn=lambda _runtime, errors, _: without(errors.summary(), "total", "mitigations"),
    ),
)
