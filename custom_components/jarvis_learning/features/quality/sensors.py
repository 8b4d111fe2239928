"""Sensors for response quality, errors, loops and the fix-it inbox."""

from typing import Any

from homeassistant.components.sensor import SensorStateClass
from homeassistant.const import PERCENTAGE

from ...api.sensor_description import LearningSensorDescription
from ...coordinator import LearningCoordinator


def _percent(share: float | None) -> float | None:
    return None if share is None else round(share * 100, 1)


def _quality(coordinator: LearningCoordinator, person: str | None) -> dict[str, Any]:
    categories = coordinator.learner.quality.summary(person)
    return {
        "sample_size": sum(figures["sample_size"] for figures in categories.values()),
        **{category: _percent(figures["score"]) for category, figures in categories.items()},
    }


def _without(figures: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in figures.items() if key not in keys}


SENSORS = (
    LearningSensorDescription(
        key="response_quality",
        translation_key="response_quality",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        topics=frozenset({"quality_counts"}),
        value_fn=lambda c, person: _percent(c.learner.quality.score(person)),
        attributes_fn=_quality,
        personal=True,
    ),
    LearningSensorDescription(
        key="errors",
        translation_key="errors",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"errors", "tallies"}),
        value_fn=lambda c, _: c.learner.errors.summary()["total"],
        attributes_fn=lambda c, _: _without(c.learner.errors.summary(), "total", "mitigations"),
    ),
    LearningSensorDescription(
        key="loop_rate",
        translation_key="loop_rate",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        topics=frozenset({"tallies"}),
        value_fn=lambda c, _: _percent(c.learner.loops.summary()["loop_rate"]),
        attributes_fn=lambda c, _: _without(c.learner.loops.summary(), "loop_rate"),
    ),
    LearningSensorDescription(
        key="open_fixes",
        translation_key="open_fixes",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"fixes", "fix_decisions"}),
        value_fn=lambda c, _: c.learner.fixes.open_count,
    ),
)
