"""The sensor for the share of conversations that loop."""

from homeassistant.components.sensor import SensorStateClass
from homeassistant.const import PERCENTAGE

from ...api.sensor_description import LearningSensorDescription, percent, without
from .engine import LoopTracker

SENSORS: tuple[LearningSensorDescription[LoopTracker], ...] = (
    LearningSensorDescription(
        key="loop_rate",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        topics=frozenset({"tallies"}),
        value_fn=lambda loops, _: percent(loops.summary()["loop_rate"]),
        attributes_fn=lambda _runtime, loops, _: without(loops.summary(), "loop_rate"),
    ),
)
