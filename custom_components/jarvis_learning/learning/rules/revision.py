"""Says which rules stand on a question, given its evidence and the rules so far."""

from collections.abc import Iterator
from dataclasses import replace

from ..corrections import Source, StoredCorrection
from ..environment import Environment
from ..evidence import CORRECTIONS_FOR_A_RULE
from .ballots import ballot_of
from .inference import CONFIDENCE_FOR_A_RULE, WITHDRAWN_BELOW, Conclusion, Evidence, is_alike
from .records import Rule, RuleStatus


def revise(
    env: Environment, evidence: Evidence, rules: list[Rule], correction: StoredCorrection | None
) -> list[Rule]:
    """Return the rules that stand. Only a new correction makes a rule or changes its scope."""
    standing = [kept for rule in rules if (kept := _weighed(rule, evidence, correction))]
    if correction is None:
        return standing
    for conclusion in list(_conclusions(evidence, standing, correction)):
        # What a person approved or disabled keeps its scope.
        related = [
            rule
            for rule in rules
            if rule.status is RuleStatus.ACTIVE
            and not set(rule.evidence).isdisjoint(conclusion.evidence)
        ]
        if not related and correction.id not in conclusion.evidence:
            continue
        heir = next((rule for rule in standing if _is_unclaimed(rule, related)), None)
        scope = conclusion.scope
        standing = [
            rule
            for rule in standing
            if not _is_unclaimed(rule, related)
            and not (rule.status is RuleStatus.ACTIVE and rule.scope == scope)
        ]
        standing.append(
            replace(
                _updated(heir or _new_rule(env, evidence, conclusion), conclusion),
                period=scope.period,
                spoken_in=scope.spoken_in,
                at_night=scope.at_night,
                in_areas=scope.in_areas,
            )
        )
    return standing


def _weighed(rule: Rule, evidence: Evidence, correction: StoredCorrection | None) -> Rule | None:
    """Return a rule in the light of the evidence, or None if that ends it."""
    is_corrected = correction is not None and rule.scope.covers(ballot_of(correction).situation)
    if (
        rule.status is not RuleStatus.DISABLED
        and is_corrected
        and evidence.is_corrected_away(rule.choice, rule.scope)
    ):
        return None
    updated = _updated(rule, evidence.conclude(rule.choice, rule.scope))
    if rule.status is RuleStatus.APPROVED:
        return replace(updated, confidence=max(updated.confidence, rule.confidence))
    is_doubted = rule.status is RuleStatus.ACTIVE and updated.confidence < WITHDRAWN_BELOW
    return None if is_doubted else updated


def _is_unclaimed(rule: Rule, related: list[Rule]) -> bool:
    """Tell a related rule that has not been given a new scope yet."""
    return any(rule.id == old.id and rule.scope == old.scope for old in related)


def _conclusions(
    evidence: Evidence, standing: list[Rule], correction: StoredCorrection
) -> Iterator[Conclusion]:
    """Yield what is well enough supported to be a rule, and that no rule says yet."""
    for choice in evidence.candidates():
        alike = [rule for rule in standing if is_alike(evidence.question, choice, rule.choice)]
        disabled = [rule.scope for rule in alike if rule.status is RuleStatus.DISABLED]
        settled = [
            rule.scope
            for rule in alike
            if rule.status is RuleStatus.APPROVED or not evidence.has_rival(choice, rule.scope)
        ]
        for found in evidence.scopes(choice, disabled):
            scope = (
                replace(found, in_areas=False)
                if _is_unplaced(found.spoken_in, correction)
                else found
            )
            if any(other.contains(scope) for other in settled):
                continue
            conclusion = evidence.conclude(choice, scope)
            if conclusion.confidence >= CONFIDENCE_FOR_A_RULE and not conclusion.contested:
                yield conclusion


def _is_unplaced(place: str | None, correction: StoredCorrection) -> bool:
    """Tell a lesson from a satellite that has no area. It must not move every other's requests."""
    is_heard = correction.source is not Source.SERVICE and correction.attribute is None
    return is_heard and not (place or correction.spoken_in or correction.person)


def _updated(rule: Rule, conclusion: Conclusion) -> Rule:
    confirmed = max(conclusion.confirmed, rule.confirmed)
    rule = replace(rule, confidence=conclusion.confidence, confirmed=confirmed)
    if len(conclusion.evidence) < CORRECTIONS_FOR_A_RULE:  # It has outlived its corrections.
        return rule
    return replace(rule, value=conclusion.choice.value, evidence=conclusion.evidence)


def _new_rule(env: Environment, evidence: Evidence, conclusion: Conclusion) -> Rule:
    now, question = env.clock.now(), evidence.question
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
