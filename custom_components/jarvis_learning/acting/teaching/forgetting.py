"""Plans "forget that": it ends the rule, name or note that was just used or taught."""

from ...core.facts import Said
from ...features.knowledge.engine import EntryStatus
from ...language import fold
from ...language.escaping import inert
from ...language.teaching import Act
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.records import RuleOrigin
from ..moves import Job
from .after_corrections import plan_once, recent_corrections
from .parts import Lesson, Name
from .permission import Permission
from .replaced_notes import quote
from .turn import TeachingTurn


def plan_forgetting(turn: TeachingTurn) -> Job | None:
    """Return None where the words keep their everyday meaning."""
    lesson = just_taught(turn)
    if lesson is None and turn.said.act is Act.FORGET:
        if recent_corrections(turn):
            return plan_once(turn)
        lesson = _just_used(turn)
    job = lesson and (
        _end_rules(turn, lesson) or _end_name(turn, lesson) or _end_note(turn, lesson)
    )
    is_ours = turn.said.act is Act.FORGET and (turn.said.plain or lesson)
    return job or (turn.reply("nothing_to_forget") if is_ours else None)


def just_taught(turn: TeachingTurn) -> Lesson | None:
    """Return what the speaker taught in the follow-up window, with no request since."""
    request, recent = turn.request, turn.recent
    speaker, since = request.speaker, _window_start(turn)
    if recent and (phrases := _taught_during(turn, recent)):
        return Lesson(rule_ids=phrases)
    lessons = request.parts.teaching.lessons
    return lessons.since(speaker, max(since, recent.turn.time) if recent else since)


def _window_start(turn: TeachingTurn) -> float:
    env = turn.request.env
    return env.clock.now() - env.settings.response_quality.followup_window_seconds


def _taught_during(turn: TeachingTurn, recent: Said) -> tuple[str, ...]:
    """Return the rules that another planner stored in the speaker's last turn."""
    request, last = turn.request, recent.turn
    if request.parts.teaching.lessons.since(request.speaker, last.time):
        return ()
    if last.actions or not (last.agent_work and last.agent_work.handled):
        return ()
    return tuple(
        rule.id
        for rule in request.parts.rules.of(request.speaker.person)
        if rule.origin is RuleOrigin.TAUGHT and last.time <= rule.confirmed <= last.ended
    )


def _just_used(turn: TeachingTurn) -> Lesson | None:
    recent, previous = turn.recent, turn.request.understanding.previous
    if recent is None or previous is None or previous.turn.failure:
        return None
    if (work := recent.turn.agent_work) and work.applied_rule_ids:
        return Lesson(rule_ids=work.applied_rule_ids)
    for name in turn.request.parts.teaching.names.added() if recent.turn.actions else ():
        if f" {fold(name.alias)} " in f" {recent.reading.key} ":
            return Lesson(name=name)
    return None


def _refusal(turn: TeachingTurn, lesson: Lesson, *, shared: bool) -> Job | None:
    """Anyone may take back their own proposal."""
    allowed = turn.permission(shared=shared)
    if allowed is Permission.NOTHING:
        return turn.reply("not_learning")
    if allowed is Permission.AWAITS_APPROVAL and not lesson.awaits_approval:
        return turn.reply("forgetting_waits")
    return None


def _end_rules(turn: TeachingTurn, lesson: Lesson) -> Job | None:
    book, notes = turn.request.parts.rules, turn.request.parts.teaching.notes.replacements
    found = filter(None, map(book.table.get, lesson.rule_ids))
    if not (rules := [rule for rule in found if rule.status is not RuleStatus.DISABLED]):
        return None
    own: list[Rule] = [rule for rule in rules if rule.person]
    shared = [rule for rule in rules if not rule.person]
    if refusal := _refusal(turn, lesson, shared=bool(shared)):
        return refusal

    def change() -> str | None:
        with notes.handing_over(lesson.rule_ids, next(iter(lesson.replaced_ids), "")):
            for rule in own:
                book.table.remove(rule.id)
            for rule in shared:
                book.set_status(rule, RuleStatus.DISABLED)
            earlier = [
                r for r in map(book.withdrawn.get, lesson.replaced_ids) if r and book.may_approve(r)
            ]
            for withdrawn in earlier:
                book.set_status(withdrawn, withdrawn.previous_status)
        _spend(turn)
        return turn.say("restored") if earlier else None

    parts = (("forgot_rule", own), ("disabled_rule", shared))
    speech = " ".join(turn.say(key, rules=turn.summaries(some)) for key, some in parts if some)
    return turn.job(speech, change, (rule.id for rule in rules))


def _end_name(turn: TeachingTurn, lesson: Lesson) -> Job | None:
    name: Name | None = lesson.name
    if name is None:
        return None

    def change() -> None:
        turn.request.parts.teaching.names.remove(name)
        _spend(turn)

    speech = turn.say("forgot_name", name=inert(name.alias))
    return _refusal(turn, lesson, shared=True) or turn.job(speech, change)


def _end_note(turn: TeachingTurn, lesson: Lesson) -> Job | None:
    notes = turn.request.parts.teaching.notes
    if (entry := notes.table.get(lesson.note_id)) is None:
        return None
    env = turn.request.env
    if lesson.is_repeat and entry.time < _window_start(turn):
        kept = env.phrases.say("older_note.kept", turn.request.language, text=quote(entry))
        return turn.job(kept, lambda: _spend(turn))
    is_own = entry.person is not None and entry.person == turn.request.speaker.person

    def change() -> None:
        if is_own or entry.status is EntryStatus.PENDING:
            notes.table.remove(entry.id)
        else:
            notes.update(entry, None, EntryStatus.DISABLED)
        _spend(turn)

    return _refusal(turn, lesson, shared=not is_own) or turn.job(turn.say("forgot_note"), change)


def _spend(turn: TeachingTurn) -> None:
    """Keep a second "forget that" from reaching further back."""
    turn.request.parts.teaching.lessons.note(turn.request.speaker, Lesson())
