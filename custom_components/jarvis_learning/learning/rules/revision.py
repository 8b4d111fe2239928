"""Says which rules stand on a question, given its evidence and the rules so far."""

from collections.abc import Iterator
from dataclasses import replace

from ..environment import Environment
from .inference import (
    CONFIDENCE_FOR_A_RULE,
    CORRECTIONS_FOR_A_RULE,
    WITHDRAWN_BELOW,
    Conclusion,
    Evidence,
)
from .records import Choice, Habit, Question, Rule, RuleStatus, Vote, VoteKind


def revise(
    env: Environment,
    question: Question,
    habits: list[Habit],
    rules: list[Rule],
    new_correction: str | None,
) -> list[Rule]:
    """Return the rules that stand. Only a new correction makes a rule or changes its scope."""
    evidence = Evidence(question, habits)
    standing = [
        _updated(rule, conclusion)
        for rule in rules
        if _stands(rule, conclusion := evidence.conclude(rule.choice, rule.situation))
    ]
    if new_correction is None:
        return standing
    for conclusion in list(_conclusions(evidence, standing)):
        # What an administrator approved or disabled keeps its scope.
        related = [
            rule
            for rule in rules
            if rule.status is RuleStatus.ACTIVE
            and not set(rule.evidence).isdisjoint(conclusion.evidence)
        ]
        if not related and new_correction not in conclusion.evidence:
            continue
        heir = next((rule for rule in standing if _is_unclaimed(rule, related)), None)
        base = heir or _new_rule(env, question, conclusion)
        standing = [rule for rule in standing if not _is_unclaimed(rule, related)]
        scope = conclusion.scope
        standing.append(
            replace(_updated(base, conclusion), period=scope.period, spoken_in=scope.spoken_in)
        )
    return standing


def _is_unclaimed(rule: Rule, related: list[Rule]) -> bool:
    """Tell a related rule that has not been given a new scope yet."""
    return any(rule.id == old.id and rule.situation == old.situation for old in related)


def _stands(rule: Rule, conclusion: Conclusion) -> bool:
    if len(conclusion.evidence) < CORRECTIONS_FOR_A_RULE:
        return False
    return rule.status is RuleStatus.DISABLED or conclusion.confidence >= WITHDRAWN_BELOW


def _conclusions(evidence: Evidence, standing: list[Rule]) -> Iterator[Conclusion]:
    """Yield what is well enough supported to be a new rule."""
    for choice in evidence.candidates():
        pinned = [
            rule.situation
            for rule in standing
            if rule.status is not RuleStatus.ACTIVE
            and evidence.supports(_vote(choice), rule.choice)
        ]
        for scope in evidence.scopes(choice, pinned):
            conclusion = evidence.conclude(choice, scope)
            if conclusion.confidence >= CONFIDENCE_FOR_A_RULE and not conclusion.contested:
                yield conclusion


def _vote(choice: Choice) -> Vote:
    return Vote("", 0, VoteKind.CORRECTED_TO, choice)


def _updated(rule: Rule, conclusion: Conclusion) -> Rule:
    return replace(
        rule,
        value=conclusion.choice.value,
        confidence=conclusion.confidence,
        evidence=conclusion.evidence,
        confirmed=max(conclusion.confirmed, rule.confirmed),
    )


def _new_rule(env: Environment, question: Question, conclusion: Conclusion) -> Rule:
    now = env.clock.now()
    return Rule(
        id=env.new_id(),
        time=now,
        person=question.person,
        action_type=question.action_type,
        attribute=question.attribute,
        area=question.area,
        direction=question.direction,
        to_area=conclusion.choice.area,
        to_entity=conclusion.choice.entity_id,
        confidence=conclusion.confidence,
        evidence=conclusion.evidence,
        confirmed=now,
        mistakes_before=len(conclusion.evidence),
    )
