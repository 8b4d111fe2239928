"""Tells questions, requests and plain commands from other sentences."""

from itertools import pairwise

from .readings import Cue, Reaction
from .sentence import Sentence
from .slots import Slots
from .term import PADDING, Term, roles_at

OF_THE_HOME = frozenset({"device", "room", "attribute", "floor", "name", "all"})
_PLAIN = PADDING | (
    {"verb", "direction", "particle", "device", "name", "attribute", "number", "unit"}
    | {"level", "preposition", "to", "by", "request", "want", "me", "you", "thanks"}
    | {"little", "yes"}
)
_NEVER_PLAIN = frozenset({"all", "here", "colour", "negation", "condition", "duration"})
_JUDGEMENTS = frozenset({"thanks", "good", "right", "bad", "wrong", "insult"})
_LINKS = PADDING | {"and", "but", "then", "here"}
_LEAD_IN = PADDING | {"and", "but", "no", "yes", "then", "thanks", "greeting", "rather"}
_SMALL_WORDS = _LEAD_IN | {"that", "me", "you", "aux", "negation", "decline", "good"}
_NO_REQUEST = (Cue.NOT_FOR_YOU, Cue.ONLY_ASKED, Cue.REPORTS_LOOP)


def is_question(sentence: Sentence, reaction: Reaction, slots: Slots) -> bool:
    """Return whether it asks to know something; "can you ..." asks for an action."""
    opening = [term for term in sentence.terms[:8] if not _leads_in(term)]
    first, second = roles_at(opening, 0), roles_at(opening, 1)
    if "tell" in first or ("tell" in second and first & {"request", "want"}):
        return bool(sentence.roles & {"wh", "condition", "attribute", "lookup", "metric"})
    acts = slots.direction or slots.value is not None or "verb" in sentence.roles
    if acts and not first & {"wh", "aux"} and "wh" not in sentence.roles:
        return False
    if sentence.has_question_mark:
        return True
    if reaction is not Reaction.NONE and not sentence.roles & {"device", "lookup", "task"}:
        return False
    if "wh" in first or ("wh" in second and first & {"preposition", "to", "by"}):
        return True
    return "aux" in first and bool(second) and not second & {"good", "right", "wrong"}


def _leads_in(term: Term) -> bool:
    return "article" not in term.roles and not term.roles.isdisjoint(_LEAD_IN)


def is_plain(sentence: Sentence, slots: Slots) -> bool:
    """Return whether every word of a command is accounted for."""
    roles = sentence.roles
    if roles & _NEVER_PLAIN or not (roles & OF_THE_HOME or slots.unit):
        return False
    if _thanks_for(sentence):
        return False
    if sentence.has_signed_number:
        return False
    numbers = sum("number" in term.roles for term in sentence.terms)
    if numbers > (slots.value is not None or slots.relative):
        return False
    return all(term.roles & _PLAIN for term in sentence.terms)


def has_request(sentence: Sentence, reaction: Reaction, cues: set[Cue], *, commands: bool) -> bool:
    """Return whether it asks for something besides reacting."""
    if any(cue in cues for cue in _NO_REQUEST):
        return False
    if Cue.UNDO in cues or (commands and (reaction is Reaction.NONE or _orders(sentence))):
        return True
    roles = sentence.roles
    if reaction is Reaction.NONE:
        return not all(term.roles & _SMALL_WORDS for term in sentence.terms)
    asks_on = roles & {"and", "then"} and roles & {"wh", "tell", "request", "verb"}
    return bool(asks_on or roles & {"task", "play"} or {"wh", "lookup"} <= roles)


def _orders(sentence: Sentence) -> bool:
    """Tell "wrong, turn it off" from "you turned off the wrong one"."""
    if not (sentence.roles & {"aux", "you"} or _thanks_for(sentence)):
        return True
    return any(
        first.roles & _JUDGEMENTS and second.roles & {"verb", "direction", "request"}
        for first, second in pairwise(t for t in sentence.terms if not t.roles & _LINKS)
    )


def _thanks_for(sentence: Sentence) -> bool:
    """Return whether an action is named only to thank for it."""
    return "thanks" in sentence.roles and any(
        "thanks" in first.roles and "for" in second.roles
        for first, second in pairwise(sentence.terms)
    )
