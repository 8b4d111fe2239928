"""Finds what a sentence rules out: "not the kitchen", "instead of 19"."""

from itertools import accumulate
import re

from .term import PADDING, Term, roles_at
from .text import spoken_words

_TARGETS = frozenset({"room", "device", "name", "number", "level", "unknown"})
_BEFORE_TARGET = PADDING | {"preposition", "particle", "to", "verb"}
_PAUSE = re.compile(r"[,.;!?]\s")
_REACH = 8


def mark_ruled_out(terms: list[Term], text: str) -> None:
    """Mark the target after a negation or, where a clause ends in one, before it."""
    pauses = set(accumulate(len(spoken_words(clause)) for clause in _PAUSE.split(text)))
    for index, term in enumerate(terms):
        if "negation" in term.roles or "instead_of" in term.roles:
            if term.end in pauses or "but" in roles_at(terms, index + 1):
                _rule_out(terms[max(index - _REACH, 0) : index][::-1])
            else:
                _rule_out(terms[index + 1 : index + 1 + _REACH])
        elif "wrong" in term.roles and "aux" in roles_at(terms, index - 1):
            _rule_out(terms[max(index - _REACH, 0) : index - 1][::-1])


def _rule_out(following: list[Term]) -> None:
    """Mark the first target among the terms."""
    last: Term | None = None
    for index, term in enumerate(following):
        if last is None and term.roles & _BEFORE_TARGET and not term.roles & _TARGETS:
            continue
        if not term.roles & _TARGETS or (last and not _same_target(last, term)):
            return
        if index == 0 and "unknown" in term.roles and "article" in roles_at(following, 1):
            return  # "Don't forget the ...": a verb.
        term.ruled_out = True
        last = term


def _same_target(last: Term, term: Term) -> bool:
    if last.meaning.number is not None or term.meaning.number is not None:
        return False
    if term.area:
        return term.area == last.area
    return not last.names
