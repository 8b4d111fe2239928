"""Tells a request that says where from one that leaves it open."""

from .mentions import NOUNS
from .sentence import Sentence
from .term import Term, roles_at

_PLACES = frozenset({"room", "floor", "name", "appliance", "all", "other"})
# Words of other topics, which a household may well use for a lamp: "the bed light".
_LEFTOVERS = (NOUNS - {"device"}) | {"chat", "lookup", "metric", "analysis", "stranger"}
# Before a device these pick one out: "the big light", "the right lamp", "the night light".
_PICKS_OUT = frozenset({"when", "colour", "little", "right", "good", "back", "number", "pronoun"})
_CHOSEN = frozenset({"article", "preposition"})


def names_place(sentence: Sentence) -> bool:
    """Return whether any word says, or might say, which device or where."""
    terms = sentence.terms
    # What follows "play" is a title, up to a room or a player.
    has_title = "play" in sentence.roles
    return any(_says_where(terms, index, has_title=has_title) for index in range(len(terms)))


def _says_where(terms: list[Term], index: int, *, has_title: bool) -> bool:
    roles, before, after = (roles_at(terms, index + step) for step in (0, -1, 1))
    if roles & _PLACES:
        return True
    if "here" in roles:  # "In here" is where an open request goes anyway; "the house" is not.
        return "whole_house" in roles
    if roles & _PICKS_OUT and "device" in after and before & _CHOSEN:
        return True
    if not roles & _LEFTOVERS or roles & {"direction", "verb", "attribute", "filler"}:
        return False
    return not has_title or any("preposition" in term.roles for term in terms[:index][-2:])
