"""Makes the rule that a person states outright."""

from collections.abc import Mapping
from typing import Any

from ...core.environment import Environment
from ...core.preference import RulePreference, WantedCommands, stored_fields
from .records import Approval, Rule, RuleOrigin, Scope


def taught_rule(
    env: Environment,
    person: str | None,
    action_type: str,
    preference: RulePreference,
    scope: Scope,
    *,
    area: str | None = None,
    direction: str | None = None,
    taught_in: str | None = None,
) -> Rule:
    """Return the rule. `RuleBook.teach` puts it in force."""
    now = env.clock.now()
    wanted: Mapping[str, Any] = (
        {"phrase": preference.phrase, "commands": preference.commands}
        if isinstance(preference, WantedCommands)
        else stored_fields(preference)
    )
    rule = Rule(
        id=env.new_id(),
        time=now,
        person=person,
        action_type=action_type,
        area=area,
        direction=direction,
        **wanted,
        origin=RuleOrigin.TAUGHT,
        taught_in=taught_in,
        approval=Approval.CURRENT,
        confidence=1,
        evidence=(),
        confirmed=now,
    )
    return rule.within(scope)
