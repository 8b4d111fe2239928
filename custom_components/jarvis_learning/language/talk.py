"""Tells words that are meant for the assistant from talk among people."""

from .lexicon import Lexicon
from .sentence import Sentence
from .term import PADDING, Term, roles_at, roles_in, traits_at

_IN_ANY_CORRECTION = PADDING | (
    {"name", "device", "number", "level", "unit", "preposition", "to", "pronoun", "no", "meant"}
    | {"rather", "instead_of", "wrong", "verb", "direction", "particle", "attribute", "negation"}
    | {"but", "and", "that", "aux", "me", "you", "want", "request", "here", "thanks", "swear"}
    | {"insult", "yes", "other", "all", "then", "back", "bad", "right", "excess"}
)
_WITH_A_VALUE = frozenset({"little", "tell"})
_WITH_A_REASON = frozenset({"wh", "answer", "understand", "tell"})
_REASONS = frozenset({"meant", "wrong"})
_WISHES = _REASONS | {"want", "rather"}
_TARGETS = frozenset({"name", "device", "room"})
_JUDGEMENTS = frozenset({"good", "right", "bad", "wrong", "insult"})
_AT_THE_ASSISTANT = frozenset({"you", "answer", "understand", "meant", "thanks"})
_OTHER_THINGS = frozenset({"unknown", "word", "lookup", "when"})


def is_accounted_for(sentence: Sentence, lexicon: Lexicon, *, has_value: bool) -> bool:
    """Return whether every word has its part in a correction."""
    terms, roles = sentence.terms, sentence.roles
    expected = _IN_ANY_CORRECTION | (_WITH_A_VALUE if has_value else set())
    if roles & _REASONS or {"negation", "want"} <= roles:
        expected |= _WITH_A_REASON
    if not all(_is_expected(term, expected) for term in terms):
        return False
    said = [t for t in terms if "copula" in t.traits or not t.roles & PADDING or "you" in t.roles]
    return not (
        lexicon.matches("talk", sentence.key)
        or any(_states(said, i, has_value=has_value) for i in range(len(said)))
        or any(_is_about_people(said, i) for i in range(len(said)))
        or (not has_value and _is_about_a_place(said))
    )


def _is_expected(term: Term, expected: frozenset[str]) -> bool:
    if term.ruled_out or "aside" in term.traits:
        return True
    # Anything may hang on a plug, so "the kitchen oven" is not just any plug in the kitchen.
    is_missing = "appliance" in term.roles and "name" not in term.roles and not term.names
    return bool(term.roles & expected) and not (is_missing and term.meaning.domain == "switch")


def _states(said: list[Term], index: int, *, has_value: bool) -> bool:
    """Tell "it's in the bedroom" and "she is 12" from "that's too bright" and "30 is better"."""
    term, rest = said[index], said[index + 1 :]
    is_copula = "copula" in term.traits
    if not is_copula and ("aux" not in term.roles or "want" in term.roles):
        return False
    is_denied = "negation" in term.roles or "negation" in roles_at(rest, 0)
    following = roles_at([later for later in rest if "negation" not in later.roles], 0)
    if is_copula and "preposition" in following:
        return True
    if roles_in(rest) & _WISHES or (has_value and "excess" in roles_in(rest)):
        return False
    if not is_copula and (
        "rather" in roles_at(said, index - 1) or (not rest and roles_in(said) & {"want", "meant"})
    ):
        return False  # "I'd rather have 30", "ich wollte die Lampe haben".
    return not (is_denied and (following & {"right", "that"} or _rules_out_a_name(rest)))


def _rules_out_a_name(terms: list[Term]) -> bool:
    return any(term.ruled_out and term.roles & _TARGETS for term in terms)


def _is_about_people(said: list[Term], index: int) -> bool:
    """Tell "I'll do the kitchen" from "I want the kitchen" and "give me 30 percent"."""
    roles = said[index].roles
    if "thing" in said[index].traits and "verb" in roles_at(said, index + 1):
        return True  # "Ela faz 21": she turns 21.
    if not roles & {"me", "you"} or roles_at(said, index - 1) & (_WISHES | {"verb"}):
        return False
    return not roles_in(said[index:]) & (_WISHES | {"insult", "understand"})


def _is_about_a_place(said: list[Term]) -> bool:
    """Tell "put it in the bedroom" and "next to the lamp" from "switch on the bedroom"."""
    roles = roles_in(said)
    if "excess" in roles:
        return True
    for index, term in enumerate(said):
        follows_device = "device" in roles_in(said[:index])
        if "away" in term.traits and roles_at(said, index + 1) & _TARGETS and not follows_device:
            return True
    switches = any(t.meaning.direction and "preposition" not in t.roles for t in said) or any(
        "particle" in t.roles and roles_at(said, i + 1).isdisjoint(_TARGETS)
        for i, t in enumerate(said)
    )
    carries = any("carries" in term.traits for term in said) and roles & {"preposition", "to"}
    return bool(carries) and not switches and "device" not in roles


def is_about_something_else(sentence: Sentence) -> bool:
    """Tell "the weather is awful" and "no, it's in the bedroom" from a reaction."""
    terms, roles = sentence.terms, sentence.roles
    if roles & _AT_THE_ASSISTANT:
        return False
    if not roles & _JUDGEMENTS:
        # A "no" alone objects to us only if it does not go on about places or numbers.
        counts = any("number" in t.roles and "pronoun" not in t.roles for t in terms)
        is_rejected = any(term.ruled_out for term in terms) and not roles & _OTHER_THINGS
        is_plain_objection = roles & {"excess", "other"} or is_rejected
        return (counts or "room" in roles) and not is_plain_objection
    if "device" in roles:
        return False
    said = [t for t in terms if "copula" in t.traits or not t.roles & PADDING]
    last = max((i for i, term in enumerate(said) if term.roles & _JUDGEMENTS), default=0)
    return any(_is_judged(said, i, verdict_follows=i < last) for i in range(len(said)))


def _is_judged(said: list[Term], index: int, *, verdict_follows: bool) -> bool:
    """Return whether this term is a thing or person of which the sentence gives an opinion."""
    term = said[index]
    if "thing" in term.traits:
        return True
    if term.roles & _JUDGEMENTS or term.traits & {"aside", "attempt"}:
        return False
    if not (term.roles & _OTHER_THINGS or "room" in term.roles):
        return False
    if "copula" not in traits_at(said, index + 1) or "that" in roles_at(said, index + 1):
        return False
    # "The kitchen was wrong" is about what we did.
    is_ours = "room" in term.roles and roles_in(said[index : index + 4]) & {"wrong", "right"}
    return verdict_follows and not is_ours
