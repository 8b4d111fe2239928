"""Puts a speaker's rules in force, and says what holds, where and when."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.clock import Period
from ...features.knowledge.engine import Draft, EntryType
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.guard import is_guarded
from ..moves import Job
from ..rules import can_be_applied
from .parts import Lesson
from .permission import Permission
from .replaced_notes import say_replaced
from .turn import TeachingTurn


def save(turn: TeachingTurn, rules: Sequence[Rule]) -> Job:
    """Plan to approve rules, new or learned, as far as the speaker may."""
    request, allowed = turn.request, turn.permission()
    book, notes = request.parts.rules, request.parts.teaching.notes.replacements
    if reason := _why_not(turn, rules, allowed):
        return turn.reply(reason)
    rules = [_known(turn, rule) or rule for rule in rules]
    waits = allowed is Permission.AWAITS_APPROVAL
    if waits and all(rule.acts_in_place for rule in rules):
        return turn.job(turn.say("holds_already", rules=turn.summaries(rules)))
    if not waits and not all(map(book.may_approve, rules)):
        return turn.reply("too_many")

    def change() -> str | None:
        before = {other.id for rule in rules for other in book.on(rule.question)}
        for rule in rules:
            taught = replace(rule, taught_in=rule.taught_in or request.speaker.spoken_in)
            if not waits:
                with notes.handing_over((r.id for r in book.on(rule.question)), rule.id):
                    book.teach(taught)
            elif rule.id not in before:
                book.teach(taught, RuleStatus.ACTIVE)
        replaced = tuple(sorted(rule_id for rule_id in before if book.withdrawn.get(rule_id)))
        # What was there before is not this speaker's to take back.
        is_proposal = waits and before.isdisjoint(rule.id for rule in rules)
        lesson = Lesson(
            rule_ids=tuple(rule.id for rule in rules),
            replaced_ids=replaced,
            awaits_approval=is_proposal,
        )
        request.parts.teaching.lessons.note(request.speaker, lesson)
        of_notes = "" if waits else _replace_notes(turn, rules)
        return f"{turn.say('replaces')} {of_notes}".strip() if replaced else of_notes

    speech = [turn.say("waits" if waits else "saved", rules=turn.summaries(rules))]
    if all(rule.scope.periods == tuple(Period) for rule in rules):
        speech.append(turn.say("all_day"))
    if all(rule.in_areas and not (rule.area or rule.spoken_in) for rule in rules):
        speech.append(turn.say("everywhere"))
    return turn.job(" ".join(speech), change)


def _replace_notes(turn: TeachingTurn, rules: Sequence[Rule]) -> str:
    """Switch off the speaker's notes that ask for another value, and return what says so."""
    request, text = turn.request, turn.request.given.text
    notes, words = request.parts.teaching.notes, request.env.reader.words
    if turn.said.noted:
        text = words.note_in(text, turn.words.language)
    draft = Draft(type=EntryType.PREFERENCE, person=request.speaker.person)
    stated = notes.drafter().note(draft, text)
    older = [
        note
        for rule in rules
        if rule.value is not None and rule.person == stated.person
        for note in notes.replacements.settle_rule(rule.id, stated)
    ]
    return say_replaced(request, older)


def _why_not(turn: TeachingTurn, rules: Sequence[Rule], allowed: Permission) -> str | None:
    book, env = turn.request.parts.rules, turn.request.env
    if any(is_guarded(env.house, rule) for rule in rules):
        return "guarded"
    if allowed is Permission.NOTHING or not env.settings.correction_memory.enabled:
        return "not_learning"
    return None if all(book.is_usable(r) and can_be_applied(r) for r in rules) else "no_device"


def _known(turn: TeachingTurn, rule: Rule) -> Rule | None:
    """Return the rule that says exactly this already."""
    others = turn.request.parts.rules.on(rule.question)
    same = (r for r in others if (r.scope, r.preference) == (rule.scope, rule.preference))
    return next(same, None)
