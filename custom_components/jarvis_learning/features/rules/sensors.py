"""The sensor for the rules in use."""

from typing import Any

from ...api.sensor_description import LearningSensorDescription
from ...learning.rules import Rule, RuleStatus
from ...runtime import RULE_WORDS, Runtime
from .parts import RuleParts
from .queries import has_owner


def _rules(parts: RuleParts) -> list[Rule]:
    env = parts.acting.runtime.env
    return [
        r for r in parts.book.table if r.status is not RuleStatus.DISABLED and has_owner(env, r)
    ]


def _rule_texts(runtime: Runtime, parts: RuleParts, _person: str | None) -> dict[str, Any]:
    if not runtime.env.settings.privacy.personal_sensors:
        return {}
    house, wording = runtime.house, parts.book.wording
    return {
        "rules": [
            (f"{house.person_name(rule.person)}: " if rule.person else "")
            + wording.line(rule, house.language)
            for rule in _rules(parts)
        ]
    }


SENSORS: tuple[LearningSensorDescription[RuleParts], ...] = (
    LearningSensorDescription(
        key="rules",
        topics=frozenset({RULE_WORDS}),
        value_fn=lambda parts, _: len(_rules(parts)),
        attributes_fn=_rule_texts,
    ),
)
