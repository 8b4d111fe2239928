"""Judges negative feedback by rules, or checks a model's judgement."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ....core.facts import Failure
from ....language import MixedLexicon, fold, words_of
from ....language.escaping import one_line, quoted, shortened
from ....language.folders import base_language
from .comments import Comment, read_comment
from .records import Feedback, FeedbackCategory as Category, Judge, Triage, Urgency

_TEXT_LENGTH = 400
_TECHNICAL = (Failure.FAILED, Failure.AGENT_ERROR, Failure.TIMEOUT)
_TEXTS = ("root_cause", "suggested_fix", "knowledge_gap")

SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "category": {"type": "string", "enum": [category.value for category in Category]},
        "is_actionable": {"type": "boolean"},
        "urgency": {"type": "string", "enum": [urgency.value for urgency in Urgency]},
        **{name: {"type": "string"} for name in _TEXTS},
    },
    "required": ["category", "is_actionable", "urgency", *_TEXTS],
}


def case_for_model(feedback: Feedback) -> str:
    """Return the feedback as data, short enough for a small context."""
    texts = {"question": feedback.text, "answer": feedback.reply, "comment": feedback.comment}
    case = [f'"{name}": {quoted(text or "", 2 * _TEXT_LENGTH)}' for name, text in texts.items()]
    error = quoted(feedback.failure) if feedback.failure else "null"
    return f'{{{", ".join(case)}, "error": {error}}}'


def by_rules(feedback: Feedback, words: MixedLexicon) -> Triage:
    """Judge by the comment's words, and then by what the turn shows."""
    comment = read_comment(feedback, words)
    if comment.spam and not feedback.reviewed:
        return Triage(category=Category.SPAM, is_actionable=False)
    for category in (Category.WRONG_LANGUAGE, Category.FEATURE_REQUEST):
        if category in comment.cues:
            return Triage(category=category)
    outdated = Category.OUTDATED_DATA in comment.cues
    if _is_fault(feedback, comment):
        return Triage(category=Category.WRONG_DATA, urgency=Urgency.HIGH, fault=True)
    if comment.states_answer:
        return Triage(
            category=Category.WRONG_DATA,
            urgency=Urgency.MEDIUM,
            knowledge_gap=_brief(feedback.text or feedback.comment or ""),
            states_answer=True,
            outdated=outdated,
        )
    if outdated:
        return Triage(category=Category.OUTDATED_DATA, urgency=Urgency.MEDIUM, outdated=True)
    if Category.UNCLEAR_RESPONSE in comment.cues:
        return Triage(category=Category.UNCLEAR_RESPONSE)
    return _by_turn(feedback, comment, words)


def as_chosen(
    feedback: Feedback, category: Category, words: MixedLexicon, *, fault: bool
) -> Triage:
    """Return the triage for a category that an administrator chose."""
    if fault:
        return Triage(category=Category.WRONG_DATA, urgency=Urgency.HIGH, fault=True)
    stated = read_comment(feedback, words).states_answer
    return Triage(
        category=category,
        is_actionable=category is not Category.SPAM,
        urgency=Urgency.MEDIUM if stated else Urgency.LOW,
        knowledge_gap=_brief(feedback.text or feedback.comment or "") if stated else None,
        states_answer=stated,
        outdated=category is Category.OUTDATED_DATA,
    )


def from_model(feedback: Feedback, answer: object, words: MixedLexicon) -> Triage | None:
    """Return a model's judgement, or None if it is not valid."""
    if not isinstance(answer, Mapping) or not isinstance(answer.get("is_actionable"), bool):
        return None
    if not all(isinstance(answer.get(name), str) for name in ("category", "urgency", *_TEXTS)):
        return None
    if answer["category"] not in Category or answer["urgency"] not in Urgency:
        return None
    if answer["category"] == Category.SPAM and feedback.reviewed:
        return None
    cause, fix, gap = (_meant(answer[name], words) for name in _TEXTS)
    triage = Triage(
        category=Category(answer["category"]),
        is_actionable=answer["is_actionable"],
        urgency=Urgency(answer["urgency"]),
        root_cause=cause,
        suggested_fix=fix,
        knowledge_gap=gap,
        judge=Judge.MODEL,
        outdated=answer["category"] == Category.OUTDATED_DATA,
    )
    return _held_to_the_facts(triage, feedback, words)


def _held_to_the_facts(triage: Triage, feedback: Feedback, words: MixedLexicon) -> Triage:
    """Keep a stated answer and a technical fault what they are, whatever a model says."""
    rules = by_rules(feedback, words)
    comment = read_comment(feedback, words)
    agreed = triage.category is Category.WRONG_DATA
    if rules.states_answer and (agreed or comment.insists):
        return replace(
            triage,
            category=Category.WRONG_DATA,
            is_actionable=True,
            knowledge_gap=triage.knowledge_gap or rules.knowledge_gap,
            states_answer=True,
            outdated=triage.outdated or rules.outdated,
        )
    if triage.category is Category.SPAM:
        return replace(triage, is_actionable=False, knowledge_gap=None)
    blamed = fold(f"{triage.root_cause or ''} {triage.knowledge_gap or ''}")
    technical = rules.fault or words.says("fault", blamed)
    if technical and triage.category is not Category.FEATURE_REQUEST:
        return replace(triage, fault=True, is_actionable=True, knowledge_gap=None)
    return triage


def _is_fault(feedback: Feedback, comment: Comment) -> bool:
    """In "that doesn't work, the code is 1234" it is the answer that is at fault."""
    if feedback.failure in _TECHNICAL:
        return True
    answered = comment.insists and not feedback.acted
    other = Category.UNCLEAR_RESPONSE in comment.cues
    return "fault" in comment.cues and not answered and not other


def _by_turn(feedback: Feedback, comment: Comment, words: MixedLexicon) -> Triage:
    answered_in = words.language_of(words_of(feedback.reply or ""), lead=2)
    asked_in = words.language_of(words_of(feedback.text or "")) or feedback.language
    if answered_in and answered_in not in (
        base_language(asked_in),
        base_language(feedback.language),
    ):
        return Triage(category=Category.WRONG_LANGUAGE)
    if comment.misses_knowledge and feedback.text:
        return Triage(category=Category.WRONG_DATA, knowledge_gap=_brief(feedback.text))
    # A complaint about an action is in its outcome already.
    known = feedback.acted and feedback.said_in is not None
    something_to_see = bool(feedback.turn_id or feedback.comment)
    return Triage(category=Category.WRONG_DATA, is_actionable=something_to_see and not known)


def _meant(text: str, words: MixedLexicon) -> str | None:
    """Return a model's text, unless it is a way of saying that there is none."""
    first = fold(text.replace("–", "-").split(" - ")[0].partition("(")[0].partition(",")[0])
    nothing = not first or words.says("nothing", first)
    return None if nothing else _brief(text)


def _brief(text: str) -> str:
    return shortened(one_line(text), _TEXT_LENGTH)
