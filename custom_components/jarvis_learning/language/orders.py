"""Tells a sentence that gives an order from one that states, asks or chats."""

from .readings import Category, Direction, Mood, Reading
from .sentence import Sentence
from .slots import Slots
from .term import PADDING, Term, roles_at, roles_in

_LEAD_IN = (PADDING - {"article"}) | {"and", "but", "no", "yes", "then", "greeting", "rather"}
_IMPERATIVE = frozenset({"verb", "direction", "request", "want"})
_CHAT = frozenset({"chat", "answer", "feeling"})
_NO_FRAGMENT = _CHAT | {"tell", "no", "decline", "negation", "thanks", "aux", "wh", "greeting"}
_TOWARDS = frozenset({"preposition", "to", "particle"})
CHANGING = frozenset({"editing", "making"})
"""The traits of "add", "remove", "send" and "create"."""


def is_order(reading: Reading) -> bool:
    """Tell a request that words alone cannot fulfil."""
    if reading.is_question or not reading.has_request:
        return False
    mood = reading.gist.mood
    at_home = reading.category is Category.DEVICE_COMMAND
    return mood is Mood.SURE_ORDER or (mood is Mood.ORDER and at_home)


def read_mood(sentence: Sentence, slots: Slots) -> Mood:
    """Return what a sentence's form says about it."""
    terms, roles = sentence.terms, sentence.roles
    start = next((i for i, term in enumerate(terms) if not term.roles & _LEAD_IN), len(terms))
    body = terms[start:]
    opening = [term for term in body if not term.roles & {"request", "polite"}]
    if opening and ("announcing" in opening[0].traits or sentence.says("passing_on")):
        return Mood.SURE_ORDER
    if slots.direction is None and _forbids(body):
        return Mood.PROHIBITION
    if opening and not _states(sentence, body) and _orders(sentence, opening, slots):
        return Mood.SURE_ORDER if {"play", "device"} <= roles else Mood.ORDER
    return Mood.OTHER if roles & _NO_FRAGMENT else Mood.FRAGMENT


def _forbids(body: list[Term]) -> bool:
    """Tell "don't turn it on" and "mach es nicht an" from "dim it, but not the lamp"."""
    return any(
        "negation" in term.roles and roles_at(body, index + 1) & {"verb", "direction", "particle"}
        for index, term in enumerate(body)
    ) or (bool(body) and "negation" in body[0].roles)


def _states(sentence: Sentence, body: list[Term]) -> bool:
    """Tell "the light is on" and "I turned it off" from "I want it on"."""
    if body[0].roles & _IMPERATIVE or body[0].traits & CHANGING:
        return False
    if roles_in(body) & {"want", "request"}:
        return False
    describes = sentence.has_question_mark or roles_in(body) & {"aux", "feeling", "analysis"}
    return bool(describes or body[0].roles & {"me", "you"})


def _orders(sentence: Sentence, opening: list[Term], slots: Slots) -> bool:
    roles, first = sentence.roles, opening[0]
    verb = slice(first.start, first.start + 1)
    reads_out = sentence.has("reading_out", verb) or sentence.has("enumerating", verb)
    if reads_out or first.roles & {"tell", "keep", "answer"}:
        return False
    if "task" in roles:
        return _orders_a_task(sentence, opening, slots)
    if "sending" in first.traits and sentence.says("message"):
        return True  # Where the word for a message also means the news, it is no task.
    if "play" in roles and "device" not in roles:
        twice = sum("play" in term.roles for term in opening) > 1  # "Spiel ein Spiel."
        is_game = sentence.has("games") or sentence.says("together")
        return not (twice or is_game)
    return not sentence.says("topic") and _orders_a_device(sentence, opening, slots)


def _orders_a_device(sentence: Sentence, opening: list[Term], slots: Slots) -> bool:
    roles, first = sentence.roles, opening[0]
    is_named = sentence.domains or sentence.entities or sentence.areas or slots.attribute
    has_strange_verb = "unknown" in first.roles and (
        roles_at(opening, 1) & {"article", "me", "number"} or slots.relative
    )
    if has_strange_verb:  # "Pop the light on", but not "suggest a song to play" or "speak up".
        return bool(is_named and (slots.direction or "to" in roles) and "play" not in roles)
    acts = slots.direction is not None or slots.value is not None
    if is_named:
        commands = first.roles & {"verb", "meant"} or "making" in first.traits
        cleans = "vacuum" in sentence.domains and sentence.areas
        return bool(acts or commands or cleans or roles & {"colour", "play"})
    return acts and bool(roles & {"unknown", "word", "all", "that", "unit"}) and not roles & _CHAT


def _orders_a_task(sentence: Sentence, terms: list[Term], slots: Slots) -> bool:
    """Tell "eggs on the list" and "a timer for ten minutes" from "a list of ideas"."""
    traits, roles = {trait for term in terms for trait in term.traits}, roles_in(terms)
    if sentence.has("reading_out"):
        return False
    at, task = next((i, term) for i, term in enumerate(terms) if "task" in term.roles)
    opens = slots.direction is Direction.ON and "ringing" not in task.traits  # Only to look.
    if "editing" in traits or (slots.direction and not opens):
        return True
    if sentence.has("asking"):
        return False
    if "list" in task.traits:
        return bool(roles_in(terms[:at]) & _TOWARDS) and "wh" not in roles
    return bool(roles & {"verb", "number", "duration"} or "making" in traits)
