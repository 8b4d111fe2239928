"""Makes the rule that a person states outright."""

from ...core.environment import Environment
from ...core.preference import Preference, stored_fields
from .records import Approval, Rule, RuleOrigin, Scope


def taught_rule(
    env: Environment,
    person: str | None,
    action_type: str,
    preference: Preference,
    scope: Scope,
    *,
    area: str | None = None,
    direction: str | None = None,
    taught_in: str | None = None,
) -> Rule:
    """Return the rule. `RuleBook.teach` puts it in force."""
    now = env.clock.now()
    rule = Rule(
        id=env.new_id(),
        time=now,
        person=person,
        action_type=action_type,
        area=area,
        direction=direction,
        **stored_fields(preference),
        origin=RuleOrigin.TAUGHT,
        taught_in=taught_in,
        approval=Approval.CURRENT,
        confidence=1,
        evidence=(),
        confirmed=now,
    )
    return rule.within(scope)
