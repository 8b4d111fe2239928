"""Tells a sentence that is shaped like a correction from any other."""

from .mentions import prefer
from .readings import Cue, Offer
from .sentence import Sentence
from .slots import Setting
from .term import PADDING, Term, roles_at

_MARKERS = frozenset({"no", "meant", "rather", "instead_of", "wrong"})
# A bare name or value has nothing else in it.
_BARE = PADDING | {"name", "device", "number", "level", "unit", "preposition", "to", "pronoun"}
# "Go to 30 percent" and "mach mal 30 Prozent" say no more than "30 percent".
_ASKING = frozenset({"verb", "want", "me"})
_EXPECTED = (_BARE | _MARKERS) | (
    {"verb", "direction", "particle", "attribute", "negation", "but", "and", "that", "aux"}
    | {"me", "you", "want", "request", "here", "thanks", "swear", "insult", "yes", "other"}
    | {"all", "then", "back", "answer", "understand", "bad", "little", "room", "tell", "right"}
)
_ANOTHER_TOPIC = frozenset(
    {"task", "duration", "clock", "when", "stranger", "also", "condition", "decline"}
    | {"greeting", "keep", "more", "feeling"}
)


def read_offer(sentence: Sentence, setting: Setting, cues: set[Cue]) -> Offer | None:
    """Return what the sentence puts forward, if it is shaped like a correction."""
    terms = sentence.terms
    named = [term for term in terms if term.names and not term.ruled_out]
    if not (named or sentence.areas or setting.value is not None):
        return None
    if sentence.roles & _ANOTHER_TOPIC or cues & {Cue.NOT_FOR_YOU, Cue.ONLY_ASKED}:
        return None
    marked = _is_marked(sentence, setting)
    if not (_stays_on_topic(terms, setting) if marked else _is_bare(sentence, setting)):
        return None
    chosen = prefer(named, lambda term: "specific" in term.roles)
    return Offer(
        marked=marked,
        candidates=tuple(name.entity for name in chosen[-1].names) if chosen else (),
        specific=bool(chosen) and "specific" in chosen[-1].roles,
        unit=setting.unit,
    )


def _is_marked(sentence: Sentence, setting: Setting) -> bool:
    roles = sentence.roles
    if roles & _MARKERS or {"negation", "but"} <= roles:
        return True
    if "excess" in roles and setting.value is not None:
        return True
    if "other" in roles and not (setting.direction or "verb" in roles):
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


def _stays_on_topic(terms: list[Term], setting: Setting) -> bool:
    """Allow one stray word, but not "no, the kitchen is fine" or "no, don't open it"."""
    said = [term for term in terms if not term.roles & PADDING]
    explains = _rejects(terms) or any(t.roles & {"meant", "wrong", "excess"} for t in said)
    if not explains:
        judges = any(term.roles & {"good", "right", "negation"} for term in said)
        describes = any(term.roles & {"aux", "yes"} for term in said[1:])
        if judges or (describes and setting.value is None):
            return False
    stray = [i for i, term in enumerate(said) if not (term.roles & _EXPECTED or term.ruled_out)]
    counts = any("number" in roles_at(said, index - 1) for index in stray)  # "two kids"
    return len(stray) <= 1 and not counts


def _is_bare(sentence: Sentence, setting: Setting) -> bool:
    has_name = bool(sentence.roles & {"name", "device"})
    if setting.direction or (has_name and setting.value is not None):
        return False
    allowed = _BARE | _ASKING if setting.value is not None and setting.unit else _BARE
    return all(term.roles & allowed for term in sentence.terms)
