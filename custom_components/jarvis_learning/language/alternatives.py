"""Tells a sentence that is shaped like a correction from any other."""

from .follow_up_words import has_role
from .lexicon import Lexicon
from .mentions import prefer
from .readings import Alternative, Cue, Direction
from .sentence import Sentence
from .slots import Slots, quantities
from .talk import is_accounted_for
from .term import PADDING, Term, roles_at, roles_in
from .values import SMALL_NUMBER

_MARKERS = frozenset({"no", "meant", "rather", "instead_of", "wrong"})
# A bare name or value has nothing else in it.
_BARE = PADDING | {"name", "device", "number", "level", "unit", "preposition", "to", "pronoun"}
# "Go to 30 percent" and "mach mal 30 Prozent" say no more than "30 percent"; nor does "but only".
_ASKING = frozenset({"verb", "want", "me", "but", "thanks"})
_ASKS_FOR = frozenset({"verb", "to", "request"})
# "Turn it down to 20" and "back to 20" say where a step ends.
_ON_THE_WAY = frozenset({"direction", "particle", "back"})
_LONGEST = 40
_ANOTHER_TOPIC = frozenset(
    {"task", "duration", "clock", "when", "stranger", "also", "condition", "decline"}
    | {"greeting", "keep", "more", "feeling"}
)


def read_alternative(
    sentence: Sentence, slots: Slots, cues: set[Cue], lexicon: Lexicon
) -> Alternative | None:
    """Return what the sentence puts forward, if it is shaped like a correction."""
    terms = sentence.terms
    named = [term for term in terms if term.names and not term.ruled_out]
    if len(terms) > _LONGEST or not (named or sentence.areas or slots.value is not None):
        return None
    if sentence.roles & _ANOTHER_TOPIC or cues & {Cue.NOT_FOR_YOU, Cue.ONLY_ASKED}:
        return None
    if "excess" in terms[-1].roles and "aux" in roles_at(terms, len(terms) - 2):
        return None  # "40 percent is too bright" asks for anything but 40.
    marked = _is_marked(sentence, slots)
    asked = _is_asked_for(sentence, slots)
    if not (_stays_on_topic(terms, slots) if marked else _is_bare(sentence, slots, asked=asked)):
        return None
    if not (_has_one_number(sentence, slots) and _has_one_target(terms)):
        return None
    if not is_accounted_for(sentence, lexicon, has_value=slots.value is not None):
        return None
    chosen = prefer(named, lambda term: "specific" in term.roles)
    return Alternative(
        marked=marked,
        candidates=tuple(name.entity for name in chosen[-1].names) if chosen else (),
        specific=bool(chosen) and "specific" in chosen[-1].roles,
        unit=slots.unit or ("percent" if any("gauged" in t.traits for t in terms) else None),
        is_level="level" in sentence.roles,
        is_asked_for=asked,
        may_be_a_count=0 < (slots.value or 0) <= SMALL_NUMBER
        and not (slots.unit or sentence.roles & {"attribute", "level", "to"}),
    )


def _has_one_number(sentence: Sentence, slots: Slots) -> bool:
    """Return whether the value is the only number: not so in "seven thirty" or "bedroom 2"."""
    said = (sentence.terms[index] for index in quantities(sentence.terms))
    numbers = {t.meaning.number for t in said if not (t.ruled_out or "name" in t.roles)}
    return not numbers or (numbers == {slots.value} and not sentence.has_signed_number)


def _has_one_target(terms: list[Term]) -> bool:
    """Return False for "the floor lamp and the fan": half of it must not be carried out."""
    live = [i for i, t in enumerate(terms) if t.roles & {"name", "device"} and not t.ruled_out]
    if not live:
        return True
    between = roles_in(terms[live[0] : live[-1]])
    if between & {"meant", "want", "but"}:
        return True  # "You took the fan, and I meant the lamp."
    names = {terms[i].names for i in live if "specific" in terms[i].roles}
    return "and" not in between and len(names) <= 1


def _is_marked(sentence: Sentence, slots: Slots) -> bool:
    roles = sentence.roles
    if roles & _MARKERS or {"negation", "but"} <= roles:
        return True
    if "excess" in roles and slots.value is not None:
        return True
    if "other" in roles and not (slots.direction or "verb" in roles):
        return True
    return "negation" in roles and _rejects(sentence.terms)


def _rejects(terms: list[Term]) -> bool:
    """Return whether something is turned down: "not the kitchen", "not that one"."""
    return any(
        (term.ruled_out and "unknown" not in term.roles)
        or ("negation" in term.roles and _points(terms, index + 1))
        for index, term in enumerate(terms)
    )


def _points(terms: list[Term], index: int) -> bool:
    roles = roles_at(terms, index)
    if "article" in roles and roles_at(terms, index + 1) & {"article", "but", "pronoun"}:
        return True
    return bool(roles & {"that", "here", "pronoun", "but", "right"})


def _stays_on_topic(terms: list[Term], slots: Slots) -> bool:
    """Tell "no, the kitchen is fine" and "no, don't open it" from a correction."""
    said = [term for term in terms if not term.roles & PADDING]
    if _rejects(terms) or any(t.roles & {"meant", "wrong", "excess"} for t in said):
        return True
    judges = any(t.roles & {"good", "right", "negation"} and "aside" not in t.traits for t in said)
    agrees = any("yes" in term.roles for term in said[1:])
    return not (judges or (agrees and slots.value is None))


def _is_asked_for(sentence: Sentence, slots: Slots) -> bool:
    """Tell "go to 23" and "only 21" from "23", "take the 23", "give me 20" and "that makes 35"."""
    terms, lexicon = sentence.terms, sentence.lexicon
    if slots.value is None or (slots.value <= SMALL_NUMBER and not slots.unit):
        return False
    before, words = terms[: quantities(terms)[-1]], sentence.key.split()
    last = roles_at(before, len(before) - 1)
    if "me" in sentence.roles or ("article" in last and not last & {"to", "that"}):
        return False
    wonders = sentence.has_question_mark and "request" not in sentence.roles
    if wonders or any("copula" in term.traits for term in terms):
        return False
    for term in before:
        if term.roles & _ASKS_FOR:
            # An order has the verb as it is listed. With an ending it tells of something.
            return " ".join(words[term.start : term.end]) in lexicon.words
        if term.roles & {"that", "article"}:
            return False
    return bool(before) and has_role(" ".join(words[: before[-1].end]), lexicon.language, {"only"})


def _is_bare(sentence: Sentence, slots: Slots, *, asked: bool) -> bool:
    has_name = bool(sentence.roles & {"name", "device"})
    ends_a_step = asked and "to" in sentence.roles
    ways = (None, Direction.UP, Direction.DOWN) if ends_a_step else (None,)
    if slots.direction not in ways or (has_name and slots.value is not None):
        return False
    is_measured = slots.unit is not None or "level" in sentence.roles
    allowed = _BARE | _ASKING if slots.value is not None and (is_measured or asked) else _BARE
    if asked:
        allowed |= {"that", "request"} | (_ON_THE_WAY if ends_a_step else set())
    return all(term.roles & allowed for term in sentence.terms)
