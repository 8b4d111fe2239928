"""What may follow a correction: our offer of a rule, "always", "yes", "no" and "just this once"."""

from dataclasses import replace

from homeassistant.components import conversation

from ...core.facts import Heard
from ...language.teaching import Act
from ...learning.corrections import CorrectionSource, StoredCorrection
from ...learning.corrections.spoken import best_match, changes_anything, spoken_corrections
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.records import Scope, are_alike
from ...learning.rules.taught import taught_rule
from ...learning.rules.votes import vote_of
from ..moves import Job, Move
from ..plans import Plan
from ..request import Request, speech_of
from ..rules import can_be_applied
from .permission import Permission, permission
from .saving import save
from .stated_rules import periods_in, plan_value
from .turn import TeachingTurn, is_recent, say

_LATEST = 10


def offer_rule(request: Request, move: Move, result: conversation.ConversationResult) -> None:
    """Add the offer to the reply to a correction that completes a rule."""
    settings = request.env.settings
    if not (settings.acting.offer_rules and settings.correction_memory.enabled):
        return
    if not isinstance(move, Plan) or result.response.error_code:
        return
    allowed = permission(request.runtime, request.speaker)
    completed = (
        request.parts.teaching.learning.completed_by(coming) or _never_offered(request, coming)
        for coming in _coming_corrections(request)
    )
    if allowed is Permission.NOTHING or not any(r and can_be_applied(r) for r in completed):
        return
    asks = allowed is not Permission.AWAITS_APPROVAL
    offer = say(request, "offer" if asks else "offer_waits")
    result.response.async_set_speech(f"{speech_of(result)} {offer}")
    result.response.async_set_states([])  # With them, a satellite may chime and not speak.
    result.continue_conversation = asks


def _never_offered(request: Request, correction: StoredCorrection) -> Rule | None:
    """Return the rule that says the same, if it was learned without a word and awaits approval."""
    rule = _saying_the_same(request, correction) if correction.teaches else None
    if rule is None or rule.status is not RuleStatus.ACTIVE:
        return None
    cited = filter(None, map(request.parts.teaching.corrections.table.get, rule.evidence))
    return None if any(c.source is CorrectionSource.SPOKEN for c in cited) else rule


def _saying_the_same(request: Request, correction: StoredCorrection) -> Rule | None:
    placed = vote_of(correction)
    for rule in request.parts.rules.on(placed.question):
        in_force = rule.status is not RuleStatus.DISABLED and rule.scope.covers(placed.situation)
        if in_force and are_alike(rule.preference, correction.preference):
            return rule
    return None


def plan_answer(turn: TeachingTurn) -> Job | None:
    """Plan "yes" or "no", if our offer was the last thing said."""
    previous = turn.request.understanding.previous
    if not (previous and is_recent(turn.request, previous)):
        return None
    if not previous.turn.reply.endswith(turn.say("offer")):
        return None
    return plan_always(turn) if turn.said.act is Act.YES else turn.reply("declined")


def plan_always(turn: TeachingTurn) -> Job | None:
    """Plan "always do that", after a correction or a command with a value."""
    corrections, recent = recent_corrections(turn), turn.recent
    if teaching := [correction for correction in corrections if correction.teaches]:
        return save(turn, [_rule_of(turn, correction) for correction in teaching])
    if recent and turn.worked:
        if turn.permission() is Permission.NOTHING:
            return turn.reply("not_learning")
        if any(map(turn.request.env.house.is_guarded, turn.worked)):
            return turn.reply("guarded")
        if corrections:
            return turn.reply("no_rule" if corrections[-1].attribute else "place_was_named")
        if recent.reading.value is not None and not turn.words.has(
            "bare", turn.request.reading.key
        ):
            periods = turn.said.periods or frozenset({turn.request.env.period()})
            stated = replace(turn, said=replace(turn.said, periods=periods, plain=True))
            if job := plan_value(stated, recent.reading, is_ours=True):
                return job
    return turn.reply("nothing_to_keep") if turn.said.plain and turn.worked else None


def plan_once(turn: TeachingTurn) -> Job | None:
    """Plan to take the last correction's evidence back."""
    if not (corrections := recent_corrections(turn)):
        return None
    teaching = turn.request.parts.teaching

    def change() -> None:
        for correction in corrections:
            teaching.corrections.take_back(correction)

    return turn.job(turn.say("once"), change)


def recent_corrections(turn: TeachingTurn) -> list[StoredCorrection]:
    """Return the last correction, with those of the same request before it."""
    if (recent := turn.recent) is None:
        return []
    memory = turn.request.parts.teaching.corrections
    latest = list(memory.latest(turn.request.speaker.person, _LATEST))
    requests = {c.request_id for c in latest if c.turn_id == recent.turn.id}
    return [correction for correction in reversed(latest) if correction.request_id in requests]


def _rule_of(turn: TeachingTurn, correction: StoredCorrection) -> Rule:
    """Return the rule that a correction completed, else one for its place and period."""
    request, said, placed = turn.request, turn.said, vote_of(correction)
    question, place = placed.question, placed.situation.spoken_in
    if not (said.periods or said.everywhere) and (rule := _saying_the_same(request, correction)):
        return rule
    periods = periods_in(turn) if said.periods else (correction.period,)
    in_areas = bool(place or question.person or not question.is_about_the_target)
    rule = taught_rule(
        request.env,
        question.person,
        question.action_type,
        correction.preference,
        Scope(periods) if said.everywhere else Scope(periods, place, in_areas),
        area=None if said.everywhere else question.area,
        direction=question.direction,
    )
    return replace(rule, for_off=question.is_about_the_target and correction.direction == "off")


def _coming_corrections(request: Request) -> list[StoredCorrection]:
    """Return what will be filed about this turn once it has ended."""
    understanding, teaching = request.understanding, request.parts.teaching
    meant, subject = understanding.correction, understanding.subject
    if meant is None or subject is None or not subject.recorded:
        return []
    actions = filter(None, (teaching.outcomes.find(a.id) for a in subject.turn.actions))
    action = best_match(list(actions), meant)
    if action is None or not changes_anything(action, meant, subject):
        return []
    heard = Heard(turn=subject.turn, understanding=understanding, reply=subject.reply)
    return [
        teaching.corrections.draft(about, wanted, CorrectionSource.SPOKEN)
        for about, wanted in spoken_corrections(request.env.house, action, meant, heard)
    ]
