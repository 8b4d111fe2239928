"""Tells a request that says where from one that leaves it open."""

from .sentence import Sentence
from .term import NOUNS, Term, roles_at, traits_at

_PLACES = frozenset({"room", "floor", "name", "appliance", "all", "other"})
# Words of other topics, which a household may well use for a lamp: "the bed light".
_LEFTOVERS = (NOUNS - {"device"}) | {"chat", "lookup", "metric", "analysis", "stranger"}
_ORDERS = frozenset({"direction", "verb", "attribute", "filler"})
# Before a device these pick one out: "the right lamp", "the night light".
_PICKS_OUT = frozenset({"when", "colour", "little", "right", "good", "back", "number", "task"})
_LEADS_TO_A_NOUN = frozenset({"article", "preposition"})


def names_place(sentence: Sentence, *, has_number: bool) -> bool:
    """Return whether any word says, or might say, which device or where.

    `has_number` tells that a number is explained as a value or a step.
    """
    terms = sentence.terms
    # What follows "play" is a title, up to a room or a player.
    has_title = "play" in sentence.roles
    return any(
        _says_where(terms, index, has_title=has_title) or (not has_number and _labels(terms, index))
        for index in range(len(terms))
    )


def _says_where(terms: list[Term], index: int, *, has_title: bool) -> bool:
    roles, before, after = (roles_at(terms, index + step) for step in (0, -1, 1))
    traits = terms[index].traits
    if roles & _PLACES:
        return True
    if "elsewhere" in traits:  # Not "I'm home", and not "there is no light".
        return "me" not in before and after.isdisjoint({"aux", "filler"})
    if "here" in roles:  # "This room" is where an open request goes anyway; "my room" is not.
        return "owner" in traits_at(terms, index - 1)
    is_part_of_a_word = index + 1 < len(terms) and terms[index + 1].start == terms[index].start
    if "device" in after and (
        is_part_of_a_word or (roles & _PICKS_OUT and (before & _LEADS_TO_A_NOUN or not before))
    ):
        return True
    if not roles & _LEFTOVERS or roles & _ORDERS:
        return False
    if traits & {"aside", "loose"} and not ("device" in after and "article" in before):
        return False
    return not has_title or any(
        "preposition" in term.roles for term in terms[max(index - 2, 0) : index]
    )


def _labels(terms: list[Term], index: int) -> bool:
    """Tell "lamp 2"."""
    return "number" in terms[index].roles and "device" in roles_at(terms, index - 1)
