"""The sensor for response quality."""

from typing import Any

from homeassistant.components.sensor import SensorStateClass
from homeassistant.const import PERCENTAGE

from ...api.sensor_description import LearningSensorDescription, percent
from ...runtime import Runtime
from .parts import QualityParts


def _quality(runtime: Runtime, parts: QualityParts, person: str | None) -> dict[str, Any]:
    categories = parts.quality.summary(person)
    return {
        "sample_size": sum(figures["sample_size"] for figures in categories.values()),
        **{category: percent(figures["score"]) for category, figures in categories.items()},
    }


SENSORS: tuple[LearningSensorDescription[QualityParts], ...] = (
    LearningSensorDescription(
        key="response_quality",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        topics=frozenset({"quality_counts"}),
        value_fn=lambda parts, person: percent(parts.quality.score(person)),
        attributes_fn=_quality,
        personal=True,
    ),
)
