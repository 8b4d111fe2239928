"""Finds the words for something that the house lacks."""

from dataclasses import replace

from .term import NOUNS, PADDING, Term, roles_at, roles_in

_OPENS = PADDING | {"verb", "direction", "particle", "request", "want", "you", "me", "attribute"}
_CLOSES = PADDING | {"verb", "direction", "particle", "thanks", "number", "unit", "level", "to"}
_NO_NAME = frozenset(
    {"negation", "condition", "duration", "clock", "when", "and", "but", "then", "all", "task"}
    | {"number", "unit", "level", "direction", "verb", "aux", "wh", "for", "by", "to", "colour"}
)
_LONGEST_NAME = 5


def around_name(terms: list[Term], spoken: list[str]) -> tuple[str, str] | None:
    """Return a command's words before and after its object, whatever that is called."""
    if len(terms) > 1 and "pronoun" in terms[-1].roles and terms[-2].roles & {"word", "unknown"}:
        terms = [*terms[:-2], replace(terms[-2], end=terms[-1].end)]  # "The big one."
    start, end = 0, len(terms)
    while start < end and terms[start].roles & _OPENS:
        start += 1
    while start < end and terms[end - 1].roles & _CLOSES:
        end -= 1
    name = terms[start:end]
    if not 0 < len(name) <= _LONGEST_NAME or roles_in(name) & _NO_NAME:
        return None
    if any(
        "preposition" in t.roles and "room" not in roles_in(name[i:]) for i, t in enumerate(name)
    ):
        return None  # "After dinner" is no part of a name.
    return " ".join(spoken[: name[0].start]), " ".join(spoken[name[-1].end :])


def unknown_name(terms: list[Term], spoken: list[str]) -> str | None:
    """Return the words that seem to name a device or room that the house lacks."""
    playing = any("play" in term.roles for term in terms)
    for start, term in enumerate(terms):
        if term.ruled_out or not _is_strange(terms, start):
            continue
        end = start + 1
        while end < len(terms) and _extends_name(terms[end]):
            end += 1
        if playing and not roles_in(terms[start:end]) & {"room", "appliance"}:
            return None
        return " ".join(spoken[term.start : terms[end - 1].end][:6])[:80]
    return None


def _is_strange(terms: list[Term], index: int) -> bool:
    roles = terms[index].roles
    if "name" in roles:
        return False
    if roles & {"word", "chat", "lookup", "metric"}:
        introduced = roles_at(terms, index - 1) & {"article", "direction"}
        return bool(introduced) or "device" in roles_at(terms, index + 1)
    if "unknown" in roles:  # Not "Jarvis, lights on".
        return index > 0 or not roles_at(terms, 1) & {"verb", "request", "polite"}
    return bool(roles & {"room", "appliance"})


def _extends_name(term: Term) -> bool:
    return not term.area and bool(term.roles & (NOUNS | {"here", "when"}))
