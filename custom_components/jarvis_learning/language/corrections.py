"""Tells a correction from a new request, and finds its target."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .mentions import domain_of, prefer, usable
from .readings import Category, Correction, CorrectionKind, Cue, NamedEntity, Offer, Reading
from .rephrases import directions_differ
from .sentence import Sentence
from .slots import Setting, default_attribute, in_range
from .term import PADDING, Term
from .vocabulary import Vocabulary

_MARKERS = frozenset({"no", "meant", "rather", "instead_of", "wrong"})
# A bare name or value has nothing else in it.
_BARE = PADDING | ({"name", "device", "number", "level", "unit", "preposition", "to", "pronoun"})
_EXPECTED = (_BARE | _MARKERS) | (
    {"verb", "direction", "particle", "attribute", "negation", "but", "and", "that"}
    | {"aux", "me", "you", "want", "request", "here", "thanks", "swear", "insult"}
    | {"yes", "other", "all", "then", "back", "answer", "understand", "bad", "little"}
    | {"room", "more", "tell"}
)
_ANOTHER_TOPIC = frozenset(
    {"task", "duration", "clock", "when", "stranger", "also", "condition", "decline"}
    | {"greeting", "keep"}
)


def read_offer(sentence: Sentence, setting: Setting, cues: set[Cue]) -> Offer | None:
    """Return what the sentence puts forward, if it is shaped like a correction."""
    terms, roles = sentence.terms, sentence.roles
    named = [term for term in terms if term.names and not term.ruled_out]
    if not (named or sentence.areas or setting.value is not None):
        return None
    if roles & _ANOTHER_TOPIC or cues & {Cue.NOT_FOR_YOU, Cue.ONLY_ASKED}:
        return None
    marked = _is_marked(sentence)
    if not (_stays_on_topic(terms) if marked else _is_bare(sentence, setting)):
        return None
    chosen = prefer(named, lambda term: "specific" in term.roles)
    return Offer(
        marked=marked,
        candidates=tuple(name.entity for name in chosen[-1].names) if chosen else (),
        specific=bool(chosen) and "specific" in chosen[-1].roles,
        unit=setting.unit,
    )


def _is_marked(sentence: Sentence) -> bool:
    roles = sentence.roles
    if roles & _MARKERS or any(term.ruled_out for term in sentence.terms):
        return True
    return "negation" in roles and bool(roles & {"that", "here", "but", "pronoun"})


def _stays_on_topic(terms: list[Term]) -> bool:
    """Allow one stray word, but not "no, the kitchen is fine"."""
    stray = [t for t in terms if not t.roles & _EXPECTED and not t.ruled_out]
    if any(term.roles & {"good", "right"} for term in stray):
        return any(term.roles & {"negation", "but", "meant"} for term in terms)
    said = [term for term in terms if not term.roles & PADDING]
    describes = any("aux" in term.roles for term in said[1:])
    explains = any(term.roles & {"meant", "wrong", "negation"} for term in said)
    if describes and not explains:
        return False
    return len(stray) <= 1


def _is_bare(sentence: Sentence, setting: Setting) -> bool:
    has_name = bool(sentence.roles & {"name", "device"})
    if setting.direction or (has_name and setting.value is not None):
        return False
    return all(term.roles & _BARE for term in sentence.terms)


@dataclass(frozen=True, slots=True)
class _Before:
    """What the previous turn did or, if that is not known, asked for."""

    entities: Collection[str]
    areas: Collection[str]
    domains: Collection[str]
    is_fact: bool


def find_correction(
    previous: Reading | None,
    current: Reading,
    vocabulary: Vocabulary,
    acted_on: Sequence[str],
) -> Correction | None:
    """Return what the current sentence puts right."""
    offer = current.offer
    if offer is None or not (offer.marked or acted_on or _is_command(previous)):
        return None
    before = _before(previous, vocabulary, acted_on)
    if previous and _is_another_request(previous, current, before):
        return None
    target = _entity(current, offer, before) or _room(current, before)
    if target and not (current.value is not None and _repeats(target, previous)):
        return target
    if current.value is not None:
        return _value(previous, current, offer, before)
    return _insisted(current, offer, before) if offer.marked else None


def _is_command(previous: Reading | None) -> bool:
    if previous is None or previous.is_question:
        return False
    sets = previous.direction or previous.value is not None or previous.domains
    return previous.category is Category.DEVICE_COMMAND and bool(sets)


def _before(previous: Reading | None, vocabulary: Vocabulary, acted_on: Sequence[str]) -> _Before:
    entities = acted_on or (previous.entities if previous else ())
    known = filter(None, map(vocabulary.entity, entities))
    areas = {entity.area for entity in known if entity.area}
    if acted_on or previous is None:
        domains = {domain_of(entity_id) for entity_id in acted_on}
        return _Before(entities, areas, domains, is_fact=bool(acted_on))
    return _Before(entities, previous.areas or areas, previous.domains, is_fact=False)


def _is_another_request(previous: Reading, current: Reading, before: _Before) -> bool:
    """Tell "no, turn it off" and "no, close the blinds" from "no, the bedroom"."""
    if current.direction is None or current.value is not None:
        return False
    if previous.direction is None:
        return bool(current.domains) and current.domains.isdisjoint(before.domains)
    return directions_differ(previous, current)


def _entity(current: Reading, offer: Offer, before: _Before) -> Correction | None:
    """Return the one other entity that the words mean."""
    candidates: Sequence[NamedEntity] = offer.candidates
    if not offer.specific:
        # "No, the heating" picks a device only if it changes the kind of device.
        if not before.domains or not current.domains.isdisjoint(before.domains):
            return None
        if current.areas or len(candidates) > 1:
            places = current.areas or before.areas
            candidates = [entity for entity in candidates if entity.area in places]
    elif current.areas and any(e.entity_id in before.entities for e in candidates):
        if _room(current, before):
            return None
    candidates = usable(prefer(candidates, lambda e: e.area in current.areas))
    candidates = prefer(candidates, lambda e: e.entity_id not in before.entities)
    candidates = prefer(candidates, lambda e: e.area in before.areas)
    candidates = prefer(candidates, lambda e: domain_of(e.entity_id) in before.domains)
    candidates = prefer(candidates, lambda e: e.entity_id in current.entities)
    ids = {entity.entity_id for entity in candidates}
    if len(ids) != 1 or list(ids) == list(before.entities):
        return None
    if not current.areas and len(offer.candidates) > 1 and _was_meant(offer, before):
        return None
    return Correction(CorrectionKind.ENTITY, entity_id=ids.pop())


def _was_meant(offer: Offer, before: _Before) -> bool:
    """Return whether the previous turn already went to an entity of this name."""
    own = {entity.entity_id for entity in offer.candidates}
    return bool(before.entities) and own.issuperset(before.entities)


def _room(current: Reading, before: _Before) -> Correction | None:
    """Return the one other area; after the whole house, any area is another."""
    several = len(before.areas) > 1
    areas = prefer(current.areas, lambda area: area not in before.areas)
    if len(areas) != 1 or (areas[0] in before.areas and not several):
        return None
    return Correction(CorrectionKind.ROOM, area=areas[0])


def _repeats(target: Correction, previous: Reading | None) -> bool:
    return previous is not None and (
        target.area in previous.areas or target.entity_id in previous.entities
    )


def _value(
    previous: Reading | None, current: Reading, offer: Offer, before: _Before
) -> Correction | None:
    value = current.value
    attribute = current.attribute or _inherited(previous, offer, before, value)
    if value is None or not in_range(attribute, value):
        return None
    if previous and not offer.marked and previous.value == value:
        return None
    if attribute is None and (before.domains or (previous and previous.value is None)):
        return None
    return Correction(CorrectionKind.VALUE, attribute=attribute, value=value)


def _inherited(
    previous: Reading | None, offer: Offer, before: _Before, value: float | None
) -> str | None:
    """Return the attribute that a bare number takes from the turn before."""
    attribute = previous.attribute if previous else None
    if offer.unit == "percent" and attribute in ("temperature", "color_temperature"):
        attribute = None
    if attribute and value is not None and in_range(attribute, value):
        return attribute
    return default_attribute(before.domains, offer.unit, value)


def _insisted(current: Reading, offer: Offer, before: _Before) -> Correction | None:
    """Return the target of "I said the bedroom", unless it is known to have been hit."""
    if before.is_fact or current.direction:
        return None
    if offer.specific and len(current.entities) == 1:
        return Correction(CorrectionKind.ENTITY, entity_id=current.entities[0])
    if len(current.areas) == 1:
        return Correction(CorrectionKind.ROOM, area=current.areas[0])
    return None
