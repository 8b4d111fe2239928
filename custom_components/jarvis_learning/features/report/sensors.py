"""The sensor for the self-report."""

from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorDeviceClass
from homeassistant.util import dt as dt_util

from ...api.sensor_description import LearningSensorDescription
from ...runtime import RULE_WORDS, Runtime
from .parts import ReportParts


def _report_time(parts: ReportParts, _person: str | None) -> datetime | None:
    report = parts.reports.latest
    return dt_util.utc_from_timestamp(report.time) if report else None


def _report(runtime: Runtime, parts: ReportParts, _person: str | None) -> dict[str, Any]:
    reports = parts.reports
    if reports.latest is None:
        return {}
    item = runtime.item(reports.table, reports.latest)
    return {key: item[key] for key in ("text", "source", "figures", "suggestions")}


SENSORS = (
    LearningSensorDescription(
        key="self_report",
        device_class=SensorDeviceClass.TIMESTAMP,
        state_class=None,
        topics=frozenset({"reports", "report_parts", RULE_WORDS}),
        value_fn=_report_time,
        attributes_fn=_report,
    ),
)
