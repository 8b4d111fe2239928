"""Finds what a sentence rules out: "not the kitchen", "instead of 19"."""

from itertools import accumulate, takewhile
import re

from .term import PADDING, Term, roles_at
from .text import spoken_words

_TARGETS = frozenset({"room", "device", "name", "number", "level", "unknown"})
_BEFORE_TARGET = PADDING | {"preposition", "particle", "to", "verb"}
_NO_AND_NOT = frozenset({"no", "negation"})
_VALUES = frozenset({"number", "level"})
_NAMED = _VALUES | {"room", "device", "name", "here", "that"}
_AFTER_A_NO = frozenset({"no", "rather", "hesitation", "polite", "thanks"})
_PAUSE = re.compile(r"[,.;!?]\s")
_REACH = 8


def tell_no_from_not(terms: list[Term], text: str) -> None:
    """Where one word is both, keep the meaning that its place shows, or else both."""
    both = [index for index, term in enumerate(terms) if term.roles >= _NO_AND_NOT]
    pauses = _pauses(text) if both else set()
    for index in both:
        term, rest = terms[index], terms[index + 1 :]
        clause = takewhile(lambda t: t.end not in pauses, reversed(terms[:index]))
        follows_a_target = any(t.roles & _NAMED for t in clause)
        follows_a_value = any(t.roles & _VALUES for t in terms[:index])
        is_set_against = follows_a_value and (
            terms[index - 1].end in pauses
            or "and" in terms[index - 1].roles
            or any("meant" in t.roles for t in terms[:index])
        )
        if term.end in pauses:
            term.roles -= {"no"} if follows_a_target else {"negation"}
        elif is_set_against and _is_one_value(rest):
            term.roles -= {"no"}  # "Setenta, no sesenta", "dije setenta no sesenta".
        elif roles_at(rest, 0) & _AFTER_A_NO or _is_one_value(rest):
            term.roles -= {"negation"}


def _is_one_value(terms: list[Term]) -> bool:
    """Tell "(no) 40 percent" from "(not) 40 but 20"."""
    said = [term for term in terms if not term.roles & _BEFORE_TARGET or term.roles & _VALUES]
    return bool(roles_at(said, 0) & _VALUES) and sum(bool(t.roles & _VALUES) for t in said) == 1


def _pauses(text: str) -> set[int]:
    return set(accumulate(len(spoken_words(clause)) for clause in _PAUSE.split(text)))


def mark_ruled_out(terms: list[Term], text: str) -> None:
    """Mark the target after a negation or, where a clause ends in one, before it."""
    pauses = _pauses(text)
    for index, term in enumerate(terms):
        if "instead_of" in term.roles and term.end in pauses:
            continue  # It is a plain "instead": "soveværelset i stedet for".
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
