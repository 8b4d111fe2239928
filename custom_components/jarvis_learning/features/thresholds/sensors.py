"""A sensor for each threshold."""

from typing import Any

from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime

from ...api.sensor_description import LearningSensorDescription
from ...runtime import Runtime
from .engine import LIMITS, Threshold
from .parts import ThresholdParts

_UNITS = {
    Threshold.INSIGHT_COOLDOWN: UnitOfTime.HOURS,
    Threshold.BASE_COOLDOWN: UnitOfTime.SECONDS,
    Threshold.ENERGY_ANOMALY: PERCENTAGE,
}


def _threshold_sensor(threshold: Threshold) -> LearningSensorDescription[ThresholdParts]:
    limits = LIMITS[threshold]

    def attributes(runtime: Runtime, parts: ThresholdParts, _person: str | None) -> dict[str, Any]:
        return {
            "minimum": limits.lowest,
            "maximum": limits.highest,
            "default": limits.default,
            "after_restart": parts.thresholds.lasting_value(threshold),
            "version": parts.thresholds.version(threshold),
        }

    return LearningSensorDescription(
        key=threshold.value,
        native_unit_of_measurement=_UNITS.get(threshold),
        entity_category=EntityCategory.DIAGNOSTIC,
        topics=frozenset({"adjustments", "thresholds"}),
        value_fn=lambda parts, _: parts.thresholds.value(threshold),
        attributes_fn=attributes,
    )


SENSORS = tuple(map(_threshold_sensor, Threshold))
