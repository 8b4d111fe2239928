"""Sensors for the self-report and for each threshold."""

from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.util import dt as dt_util

from ...api.sensor_description import LearningSensorDescription
from ...coordinator import LearningCoordinator
from ..thresholds.engine import LIMITS, Threshold

_UNITS = {
    Threshold.INSIGHT_COOLDOWN: UnitOfTime.HOURS,
    Threshold.BASE_COOLDOWN: UnitOfTime.SECONDS,
    Threshold.ENERGY_ANOMALY: PERCENTAGE,
}


def _report_time(coordinator: LearningCoordinator, _person: str | None) -> datetime | None:
    report = coordinator.learner.reports.latest
    return dt_util.utc_from_timestamp(report.time) if report else None


def _report(coordinator: LearningCoordinator, _person: str | None) -> dict[str, Any]:
    reports = coordinator.learner.reports
    if reports.latest is None:
        return {}
    item = coordinator.item(reports.table, reports.latest)
    return {key: item[key] for key in ("text", "source", "figures", "suggestions")}


def _threshold_sensor(threshold: Threshold) -> LearningSensorDescription:
    limits = LIMITS[threshold]

    def attributes(coordinator: LearningCoordinator, _person: str | None) -> dict[str, Any]:
        return {
            "minimum": limits.lowest,
            "maximum": limits.highest,
            "default": limits.default,
            "after_restart": coordinator.learner.thresholds.lasting_value(threshold),
            "version": coordinator.learner.thresholds.version(threshold),
        }

    return LearningSensorDescription(
        key=threshold.value,
        translation_key=threshold.value,
        native_unit_of_measurement=_UNITS.get(threshold),
        entity_category=EntityCategory.DIAGNOSTIC,
        topics=frozenset({"adjustments", "thresholds"}),
        value_fn=lambda coordinator, _: coordinator.learner.thresholds.value(threshold),
        attributes_fn=attributes,
    )


SENSORS = (
    LearningSensorDescription(
        key="self_report",
        translation_key="self_report",
        device_class=SensorDeviceClass.TIMESTAMP,
        topics=frozenset({"reports", "report_parts", "rules"}),
        value_fn=_report_time,
        attributes_fn=_report,
    ),
    *map(_threshold_sensor, Threshold),
)
