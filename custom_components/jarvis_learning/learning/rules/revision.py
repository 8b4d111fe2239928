"""Says which rules stand on a question, given its evidence and the rules so far."""

from collections.abc import Callable
from dataclasses import replace

from ...core.environment import Environment
from ...core.preference import Preference, PreferenceKind, preference_in, stored_fields
from ..corrections import CorrectionSource, StoredCorrection
from ..evidence import CORRECTIONS_FOR_A_RULE
from .inference import WITHDRAWN_BELOW, Conclusion, Evidence
from .records import Approval, Rule, RuleOrigin, RuleStatus, Scope, are_alike
from .votes import PlacedVote, vote_of


def revise(
    env: Environment,
    evidence_for: Callable[[Preference], Evidence],
    rules: list[Rule],
    correction: StoredCorrection | None,
) -> list[Rule]:
    """Return the rules that stand. Only a new correction makes a rule or changes its scope."""
    placed = vote_of(correction) if correction else None
    weighed = (_weighed(rule, evidence_for(preference_in(rule)), placed) for rule in rules)
    standing = [rule for rule in weighed if rule]
    if correction is None or placed is None:
        return standing
    evidence = evidence_for(correction.preference)
    if (scope := evidence.taught_scope(placed.situation)) is None:
        return standing
    if _is_unplaced(correction):
        scope = replace(scope, in_areas=False)
    alike = [r for r in standing if are_alike(correction.preference, r.preference)]
    if _is_settled(placed, scope, standing, alike):
        return standing
    # What a person approved or disabled keeps its scope.
    active = [rule for rule in standing if rule.status is RuleStatus.ACTIVE]
    heirs = [r for r in active if r in alike and scope.spoken_in in (None, r.spoken_in)]
    conclusion = evidence.conclude(scope)
    rule = heirs[0] if heirs else _new_rule(env, placed, conclusion)
    rule = _updated(rule, conclusion).within(scope)
    gone = [other for other in active if other in heirs or rule.makes_redundant(other)]
    return [*(other for other in standing if other not in gone), rule]


def _weighed(rule: Rule, evidence: Evidence, placed: PlacedVote | None) -> Rule | None:
    """Return a rule in the light of the evidence, or None if that ends it."""
    if (
        placed
        and rule.status is not RuleStatus.DISABLED
        and rule.scope.covers(placed.situation)
        and not placed.vote.choice.agrees_with(rule.preference)
    ):
        if (scope := evidence.remaining_scope(rule.scope, placed.situation)) is None:
            return None
        rule = rule.within(scope)
    updated = _updated(rule, evidence.conclude(rule.scope))
    if rule.status is RuleStatus.APPROVED:
        return replace(updated, confidence=max(updated.confidence, rule.confidence))
    is_doubted = rule.status is RuleStatus.ACTIVE and updated.confidence < WITHDRAWN_BELOW
    return None if is_doubted else updated


def _is_settled(placed: PlacedVote, scope: Scope, standing: list[Rule], alike: list[Rule]) -> bool:
    """Tell whether a rule for this preference is disabled here, or in force and wide enough."""
    here = [rule for rule in standing if rule.scope.covers(placed.situation)]
    if any(rule.status is RuleStatus.DISABLED and rule in alike for rule in here):
        return True
    in_force = (rule for rule in here if rule.status is not RuleStatus.DISABLED)
    winner = min(in_force, key=lambda rule: rule.precedence, default=None)
    if winner is None or winner not in alike:
        return False
    return winner.status is RuleStatus.APPROVED or winner.scope.contains(scope)


def _is_unplaced(correction: StoredCorrection) -> bool:
    """Tell a lesson from a satellite that has no area. It must not move every other's requests."""
    is_heard = (
        correction.source is not CorrectionSource.SERVICE
        and correction.kind is not PreferenceKind.VALUE
    )
    return is_heard and not (correction.spoken_in or correction.person)


def _updated(rule: Rule, conclusion: Conclusion) -> Rule:
    confirmed = max(conclusion.confirmed, rule.confirmed)
    rule = replace(rule, confidence=conclusion.confidence, confirmed=confirmed)
    # It rests on a person's word, or has outlived its corrections.
    if rule.origin is RuleOrigin.TAUGHT or len(conclusion.evidence) < CORRECTIONS_FOR_A_RULE:
        return rule
    return replace(rule, **stored_fields(conclusion.preference), evidence=conclusion.evidence)


def _new_rule(env: Environment, placed: PlacedVote, conclusion: Conclusion) -> Rule:
    now, question = env.clock.now(), placed.question
    return Rule(
        id=env.new_id(),
        time=now,
        person=question.person,
        action_type=question.action_type,
        area=question.area,
        direction=question.direction,
        **stored_fields(conclusion.preference),
        confidence=conclusion.confidence,
        evidence=conclusion.evidence,
        approval=Approval.CURRENT,
        confirmed=now,
        mistakes_before=len(conclusion.evidence),
    )
