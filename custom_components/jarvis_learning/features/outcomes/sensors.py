"""Sensors for outcomes, corrections and rules."""

from typing import Any

from homeassistant.components.sensor import SensorStateClass
from homeassistant.const import PERCENTAGE

from ...api.sensor_description import LearningSensorDescription
from ...coordinator import LearningCoordinator
from ...learning.outcomes import Reason
from ...learning.rules import Rule, RuleStatus


def _success_rate(coordinator: LearningCoordinator, person: str | None) -> float | None:
    rate = coordinator.learner.outcomes.statistics.totals(person).success_rate
    return None if rate is None else round(rate * 100, 1)


def _sample(coordinator: LearningCoordinator, person: str | None) -> dict[str, Any]:
    totals = coordinator.learner.outcomes.statistics.totals(person)
    return {
        "sample_size": totals.sample_size,
        "thanked": totals.reasons[Reason.THANKED],
        "kept": totals.reasons[Reason.KEPT],
    }


def _rules(coordinator: LearningCoordinator) -> list[Rule]:
    return [r for r in coordinator.learner.rules.table if r.status is not RuleStatus.DISABLED]


def _rule_texts(coordinator: LearningCoordinator, _person: str | None) -> dict[str, Any]:
    if not coordinator.settings.privacy.personal_sensors:
        return {}
    house, wording = coordinator.house, coordinator.learner.rules.wording
    return {
        "rules": [
            (f"{house.person_name(rule.person)}: " if rule.person else "")
            + wording.line(rule, house.language)
            for rule in _rules(coordinator)
            if rule.person is None
            or (house.person_name(rule.person) and not coordinator.env.excludes_person(rule.person))
        ]
    }


SENSORS = (
    LearningSensorDescription(
        key="success_rate",
        translation_key="success_rate",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=0,
        topics=frozenset({"outcome_counts"}),
        value_fn=_success_rate,
        attributes_fn=_sample,
        personal=True,
    ),
    LearningSensorDescription(
        key="actions",
        translation_key="actions",
        state_class=SensorStateClass.TOTAL,
        topics=frozenset({"outcome_counts"}),
        value_fn=lambda c, _: c.learner.outcomes.statistics.totals().reasons.total(),
        attributes_fn=lambda c, _: c.learner.outcomes.statistics.totals().outcomes,
    ),
    LearningSensorDescription(
        key="corrections",
        translation_key="corrections",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"corrections"}),
        value_fn=lambda c, _: len(c.learner.corrections.table),
    ),
    LearningSensorDescription(
        key="rules",
        translation_key="rules",
        state_class=SensorStateClass.MEASUREMENT,
        topics=frozenset({"rules"}),
        value_fn=lambda c, _: len(_rules(c)),
        attributes_fn=_rule_texts,
    ),
)
