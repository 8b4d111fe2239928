"""Sensors for outcomes and corrections."""

from typing import Any

from homeassistant.components.sensor import SensorStateClass
from homeassistant.const import PERCENTAGE

from ...api.sensor_description import LearningSensorDescription, percent
from ...learning.outcomes import Reason
from ...runtime import Runtime
from .parts import OutcomeParts


def _sample(runtime: Runtime, parts: OutcomeParts, person: str | None) -> dict[str, Any]:
    totals = parts.outcomes.statistics.totals(person)
    return {
        "sample_size": totals.sample_size,
        "thanked": totals.reasons[Reason.THANKED],
        "kept": totals.reasons[Reason.KEPT],
    }


SENSORS: tuple[LearningSensorDescription[OutcomeParts], ...] = (
    LearningSensorDescription(
        key="success_rate",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        topics=frozenset({"outcome_counts"}),
        value_fn=lambda parts, who: percent(parts.outcomes.statistics.totals(who).success_rate),
        attributes_fn=_sample,
        personal=True,
    ),
    LearningSensorDescription(
        key="actions",
        state_class=SensorStateClass.TOTAL,
        topics=frozenset({"outcome_counts"}),
        value_fn=lambda parts, _: parts.outcomes.statistics.totals().reasons.total(),
        attributes_fn=lambda _runtime, parts, _: parts.outcomes.statistics.totals().outcomes,
    ),
    LearningSensorDescription(
        key="corrections",
        topics=frozenset({"corrections"}),
        value_fn=lambda parts, _: len(parts.corrections.table),
    ),
)
