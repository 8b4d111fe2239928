"""Tells the same request in other words from a new one."""

from collections import defaultdict

from ..devices import entry_of
from .orders import CHANGING, is_order, read_mood
from .readings import Direction, Gist, Reading
from .sentence import Sentence
from .slots import Slots, is_quantity
from .term import PADDING, Term, roles_at

# Kinds of concept, and how much each says about what is wanted. Two sentences
# that both have a kind must agree on it, except for free words.
_WEIGHTS = {
    "room": 1.6,
    "entity": 1.0,
    "number": 1.2,
    "colour": 1.0,
    "duration": 0.8,
    "when": 0.6,
    "task": 1.0,
    "wh": 0.4,
    "domain": 1.0,
    "device": 0.4,
    "attribute": 0.3,
    "direction": 0.8,
    "word": 1.0,
}
_KINDS = ("room", "floor", "colour", "duration", "when", "task", "wh")
_CONTENT = frozenset(
    {"unknown", "word", "chat", "lookup", "analysis", "metric", "feeling", "stranger"}
    | {"greeting", "good", "bad", "name"}
)
_MEANINGFUL = _CONTENT | {"number", "level", "device", *_KINDS}
_FILLING = PADDING | {"verb", "request", "little", "more", "back", "that", "and", "yes"}
_FRAME = _FILLING | (
    {"task", "play", "direction", "particle", "preposition", "to", "by", "for", "at"}
    | {"want", "me", "you", "also", "then", "thanks", "duration", "tell", "wh", "aux", "here"}
)
_STEM = 5
_CONFLICT = 0.3
_SWAPPED_WORD = 0.75
_ONE_SIDED = {"room": 0.75, "number": 0.8, "duration": 0.8, "task": 0.85}
_SAME_WAY = {
    Direction.STOP: Direction.OFF,
    Direction.LOCK: Direction.OFF,
    Direction.UNLOCK: Direction.ON,
}
_SAME_WAY_FOR_COVERS = {Direction.UP: Direction.ON, Direction.DOWN: Direction.OFF}

type _Concepts = dict[str, set[str]]


def read_gist(sentence: Sentence, slots: Slots) -> Gist:
    """Return what of a sentence is compared with another."""
    terms = sentence.terms
    concepts = {
        concept: None
        for index, term in enumerate(terms)
        if not term.ruled_out and (concept := _concept(terms, index))
    }
    content = _content(sentence)
    worded = [term.word for term in terms if not term.roles & _FILLING]
    return Gist(
        concepts=tuple(concepts),
        wording=" ".join(worded) if slots.relative else "",
        continues=slots.relative and bool(sentence.roles & {"more", "back", "and"}),
        mood=read_mood(sentence, slots),
        content=frozenset(terms[index].form for index in content),
        frame=tuple(
            term.form
            for index, term in enumerate(terms)
            if content and index not in content and not term.roles & (_FILLING - {"verb"})
        ),
    )


def _content(sentence: Sentence) -> set[int]:
    """Return the places of the item, title, label or message that a request carries."""
    terms = sentence.terms
    if not (sentence.roles & {"task", "play"} or any("sending" in term.traits for term in terms)):
        return set()
    is_task = "task" in sentence.roles
    words = [index for index, term in enumerate(terms) if not term.roles & _FRAME]
    return {
        index
        for index in words
        if not terms[index].traits & CHANGING
        and (is_task or not terms[index].roles & {"device", "room", "name"})
        and not _names_the_list(terms, index)
    }


def _names_the_list(terms: list[Term], index: int) -> bool:
    return "task" in roles_at(terms, index + 1) and "list" in terms[index + 1].traits


def _concept(terms: list[Term], index: int) -> tuple[str, str] | None:
    term = terms[index]
    roles = term.roles
    if roles.isdisjoint(_MEANINGFUL):
        return None
    if term.area:
        return "room", term.area
    if term.meaning.number is not None:
        return ("number", term.form) if is_quantity(terms, index) else None
    if "device" in roles:
        return None if "name" in roles else ("device", term.form)
    for kind in _KINDS:
        if kind in roles and term.meaning.concept:
            return "room" if kind == "floor" else kind, term.form
    return ("word", term.form[:_STEM]) if roles & _CONTENT else None


def similarity(a: Reading, b: Reading) -> float:
    """Return how far two sentences ask for the same, from 0 to 1."""
    if a.language is None or b.language is None or not a.key:
        return 0.0
    if a.key == b.key:
        return 1.0
    first, second = _concepts(a), _concepts(b)
    _align_names(a, b, first, second)
    if "lock" in a.domains | b.domains and first["device"] & second["device"]:
        first["domain"] = second["domain"]  # A door is closed or locked.
    shared = sum(_WEIGHTS[k] * len(first[k] & second[k]) for k in _WEIGHTS)
    total = sum(_WEIGHTS[k] * (len(first[k]) + len(second[k])) for k in _WEIGHTS)
    if not shared:
        return 0.0
    # Other words for the very same thing still fall short of a repeat.
    return 0.95 * 2 * shared / total * _agreement(a, b, first, second)


def is_rephrase(previous: Reading, current: Reading, threshold: float) -> bool:
    """Return whether the current sentence asks for the previous one again."""
    if not (previous.has_request and current.has_request):
        return False
    if current.relative and _is_another_step(previous, current):
        return False
    if _carries_other_content(previous, current):
        return False
    return similarity(previous, current) >= threshold


def directions_differ(a: Reading, b: Reading) -> bool:
    """Return whether both have a direction, and not the same one."""
    return None not in (a.direction, b.direction) and _way(a, b) != _way(b, a)


def _carries_other_content(previous: Reading, current: Reading) -> bool:
    """Tell the next item, timer, song or message from the last one in other words."""
    earlier, later = previous.gist, current.gist
    if not (earlier.content and later.content) or earlier.content == later.content:
        return False
    if not (is_order(previous) and is_order(current)):
        return False
    swapped = earlier.content - later.content and later.content - earlier.content
    return bool(swapped) or earlier.frame == later.frame


def _is_another_step(previous: Reading, current: Reading) -> bool:
    """Tell "louder", "a bit louder", "more" from a request that was reworded."""
    earlier, later = previous.gist.wording, current.gist.wording
    return current.gist.continues or earlier in later or later in earlier


def _way(reading: Reading, other: Reading) -> Direction | None:
    way = reading.direction
    if way is None:
        return None
    domains = reading.domains | other.domains
    if way in _SAME_WAY_FOR_COVERS and any(entry_of(domain).opens for domain in domains):
        return _SAME_WAY_FOR_COVERS[way]
    return _SAME_WAY.get(way, way)


def _concepts(reading: Reading) -> _Concepts:
    concepts: _Concepts = defaultdict(set)
    for kind, which in reading.gist.concepts:
        concepts[kind].add(which)
    concepts["room"].update(reading.areas)
    concepts["entity"].update(reading.entities)
    concepts["domain"].update(reading.domains)
    if reading.attribute:
        concepts["attribute"].add(reading.attribute)
    if reading.value is None and (way := _way(reading, reading)):
        concepts["direction"].add(way)
    return concepts


def _align_names(a: Reading, b: Reading, first: _Concepts, second: _Concepts) -> None:
    """Count different ways of naming one thing as one concept."""
    if first["entity"] & second["entity"]:
        first["entity"] = second["entity"] = {"same"}
        if not (first["room"] and second["room"]):
            first["room"] = second["room"] = set()
    elif a.unknown_name and not (a.entities or b.unknown_name) and b.entities:
        # A name that the house lacks, and then one that it has.
        first["word"], first["device"], second["entity"] = set(), set(), set()
        if not first["domain"] or "switch" in second["domain"]:
            first["domain"] = second["domain"]
        second["device"] = {"renamed"}
    elif not (first["entity"] and second["entity"]):
        for side in (first, second):
            if side["entity"] and first["room"] & second["room"]:
                side["entity"], side["device"] = set(), side["device"] | {"named"}
            side["entity"] = set(sorted(side["entity"])[:1])


def _agreement(a: Reading, b: Reading, first: _Concepts, second: _Concepts) -> float:
    """Return the factor by which differences in the details lower the score."""
    if a.is_question != b.is_question and (a.direction or b.direction):
        return _CONFLICT
    factor = 1.0
    for kind in _WEIGHTS:
        ours, theirs = first[kind], second[kind]
        if ours - theirs and theirs - ours:
            if kind != "word" and (kind != "device" or "named" not in ours | theirs):
                return _CONFLICT
            factor *= _SWAPPED_WORD
        elif ours != theirs:
            factor *= _ONE_SIDED.get(kind, 1.0)
    return factor
