"""Reads which way a device is to go."""

from .lexicon import Lexicon
from .readings import Direction
from .term import Term, roles_at

# What may follow "on" in "lights on please", but not in "on the TV".
_AFTER_PARTICLE = frozenset(
    {"polite", "filler", "verb", "preposition", "particle", "and", "but", "thanks"}
    | {"here", "then", "also", "back", "condition", "negation", "when", "direction"}
    | {"rather", "by", "to", "meant", "no", "floor", "greeting"}
)
_AFTER_INTERJECTION = frozenset({"meant", "wrong", "negation", "no", "me"})


def read_direction(terms: list[Term], lexicon: Lexicon) -> Direction | None:
    """Return the direction; a particle outranks a verb, unless they are one word."""
    verb: Term | None = None
    found: Direction | None = None
    by_particle = False
    for index in _affirmed(terms):
        term = terms[index]
        if "particle" in term.roles and _is_particle(terms, index, lexicon):
            joint = lexicon.separable.get((verb.word, term.word)) if verb else None
            found, by_particle = joint or term.meaning.direction, True
        elif "direction" in term.roles and not by_particle:
            if found is None or term.meaning.direction is not Direction.ON:
                found = term.meaning.direction
            verb = verb or term
        elif "verb" in term.roles:
            verb = term
    return found


def _affirmed(terms: list[Term]) -> list[int]:
    """Return the places of verbs and particles, without "don't ..." and "stop, I meant"."""
    places, forbidden = [], False
    for index, term in enumerate(terms):
        if term.meaning.direction is None and "verb" not in term.roles:
            continue
        negated = "negation" in roles_at(terms, index - 1)
        if "particle" not in term.roles:
            forbidden = negated
        interjects = index == 0 and term.meaning.direction is Direction.STOP
        if not (negated or forbidden or (interjects and roles_at(terms, 1) & _AFTER_INTERJECTION)):
            places.append(index)
    return places


def _is_particle(terms: list[Term], index: int, lexicon: Lexicon) -> bool:
    before, after = roles_at(terms, index - 1), roles_at(terms, index + 1)
    if not after or (after & _AFTER_PARTICLE and "article" not in after):
        return True
    if not terms[index].roles & {"preposition", "article"}:
        return True
    if lexicon.particle_follows_verb and before & {"verb", "back"}:
        return True
    return "device" in before and "room" in after
