"""Tells a sentence that orders a deed from one that states, asks or chats."""

from dataclasses import dataclass
from enum import Enum, auto
import re

from .readings import Category, Direction, Gist, Reading
from .sentence import Sentence
from .slots import Slots
from .term import PADDING, Term, roles_at, roles_in

_LEAD_IN = (PADDING - {"article"}) | {"and", "but", "no", "yes", "then", "greeting", "rather"}
_IMPERATIVE = frozenset({"verb", "direction", "request", "want"})
_CHAT = frozenset({"chat", "answer", "feeling"})
_NO_FRAGMENT = _CHAT | {"tell", "no", "decline", "negation", "thanks", "aux", "wh", "greeting"}
_TOWARDS = frozenset({"preposition", "to", "particle"})
# The forms of terms, which have lost their endings.
LISTS = frozenset({"list", "liste"})
_RINGING = frozenset({"timer", "alarm", "wecker"})
_ANNOUNCING = frozenset({"broadcast", "durchsage", "remind", "erinnern"})
EDITING = frozenset({"add", "remove", "hinzufuegen", "entfernen"})
SENDING = frozenset({"send", "senden"})
MAKING = SENDING | {"create", "erstellen"}
# The words as they are spoken.
_READING_OUT = frozenset({"read", "list", "lies", "lese", "vorlesen", "liste"})
_GAMES = frozenset({"game", "games", "quiz", "trivia", "questions", "pretend", "raetsel"})
_ASKING = frozenset({"left", "remaining", "status", "uebrig"})
_PASSING_ON = re.compile(
    r"^(please )?(tell every(one|body)|sage? allen|add .+ to (my|our) (\w+ )?(tasks|to ?dos?))\b"
)
_TOGETHER = re.compile(r"\b(lets|let us|lass uns|wir|with (me|us)|mit (mir|uns))\b")
_TOPIC = re.compile(r"\b(about|ueber) (the|a|my|d(as|en|ie)|(m?ein)\w*)\b")


class Mood(Enum):
    """What a sentence's form says about it."""

    ORDER = auto()
    """Something is to be switched, set, played, noted or sent."""
    SURE_ORDER = auto()
    """An order whatever its other words are about: "announce that dinner is ready"."""
    FRAGMENT = auto()
    """It could complete an order: "five minutes", "the kitchen", "yes"."""
    PROHIBITION = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Wish(Gist):
    """A gist, with the form of its sentence."""

    mood: Mood = Mood.OTHER
    content: frozenset[str] = frozenset()
    """What is to be noted, timed, played or sent."""
    frame: tuple[str, ...] = ()
    """The words around the content."""


def wish_of(reading: Reading) -> Wish:
    """Return a reading's gist; an empty one in a language that cannot be read."""
    return reading.gist if isinstance(reading.gist, Wish) else Wish()


def is_order(reading: Reading) -> bool:
    """Tell a request that words alone cannot fulfil."""
    if reading.is_question or not reading.has_request:
        return False
    mood = wish_of(reading).mood
    at_home = reading.category is Category.DEVICE_COMMAND
    return mood is Mood.SURE_ORDER or (mood is Mood.ORDER and at_home)


def read_mood(sentence: Sentence, slots: Slots) -> Mood:
    """Return what a sentence's form says about it."""
    terms, roles = sentence.terms, sentence.roles
    start = next((i for i, term in enumerate(terms) if not term.roles & _LEAD_IN), len(terms))
    body = terms[start:]
    opening = [term for term in body if not term.roles & {"request", "polite"}]
    if opening and (opening[0].form in _ANNOUNCING or _PASSING_ON.search(sentence.key)):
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
    if body[0].roles & _IMPERATIVE or body[0].form in EDITING | MAKING:
        return False
    if roles_in(body) & {"want", "request"}:
        return False
    describes = sentence.has_question_mark or roles_in(body) & {"aux", "feeling", "analysis"}
    return bool(describes or body[0].roles & {"me", "you"})


def _orders(sentence: Sentence, opening: list[Term], slots: Slots) -> bool:
    roles, first = sentence.roles, opening[0]
    if (
        first.roles & {"tell", "keep", "answer"}
        or sentence.key.split()[first.start] in _READING_OUT
    ):
        return False
    if "task" in roles:
        return _orders_a_task(opening, set(sentence.key.split()), slots)
    if first.form in SENDING and "nachricht" in sentence.key:
        return True  # The word for a message also means the news, so it is no task.
    if "play" in roles and "device" not in roles:
        twice = sum("play" in term.roles for term in opening) > 1  # "Spiel ein Spiel."
        is_game = _GAMES.intersection(sentence.key.split()) or _TOGETHER.search(sentence.key)
        return not (twice or is_game)
    return not _TOPIC.search(sentence.key) and _orders_a_device(sentence, opening, slots)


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
        commands = first.roles & {"verb", "meant"} or first.form in MAKING
        cleans = "vacuum" in sentence.domains and sentence.areas
        return bool(acts or commands or cleans or roles & {"colour", "play"})
    return acts and bool(roles & {"unknown", "word", "all", "that", "unit"}) and not roles & _CHAT


def _orders_a_task(terms: list[Term], words: set[str], slots: Slots) -> bool:
    """Tell "eggs on the list" and "a timer for ten minutes" from "a list of ideas"."""
    forms, roles = {term.form for term in terms}, roles_in(terms)
    if words & (_READING_OUT - LISTS):
        return False
    at, task = next((i, term) for i, term in enumerate(terms) if "task" in term.roles)
    opens = slots.direction is Direction.ON and task.form not in _RINGING  # Only to look.
    if forms & EDITING or (slots.direction and not opens):
        return True
    if words & _ASKING:
        return False
    if task.form in LISTS:
        return bool(roles_in(terms[:at]) & _TOWARDS) and "wh" not in roles
    return bool(roles & {"verb", "number", "duration"} or forms & MAKING)
