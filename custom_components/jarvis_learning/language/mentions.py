"""Finds the areas and entities that a sentence names."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise

from ..devices import domain_of, entry_of
from .lexicon import Meaning
from .readings import NamedEntity
from .term import NOUNS, PADDING, EntityName, Term, roles_at, roles_in
from .vocabulary import Vocabulary

_COMPARED = 400
_ENDING = 3
_AREA = Meaning(frozenset({"room", "name"}))
_DEVICE = Meaning(frozenset({"device", "name"}))
_PASSIVE = Meaning(frozenset({"name"}))
_GENERIC = PADDING | {"device", "attribute", "room", "preposition", "of"}


def prefer[T](choices: Sequence[T], test: Callable[[T], object]) -> Sequence[T]:
    """Keep the choices that pass a test, or all of them if none does."""
    if len(choices) <= 1:
        return choices
    return [choice for choice in choices if test(choice)] or choices


def mark_names(terms: list[Term], key: str, vocabulary: Vocabulary) -> None:
    """Note on each term which area or entity it names."""
    letters = key[:_COMPARED].replace(" ", "")
    entity_spans = list(vocabulary.entities.spans(terms))
    words = key.split() if entity_spans else []
    for start, end, areas in list(vocabulary.areas.spans(terms)):
        if _is_grammar(terms, start, end):
            continue
        # Synonyms share a key, but a house may have a "Lounge" and a "Living room".
        area = prefer(areas, lambda name: name.letters in letters)[0]
        for term in terms[start:end]:
            term.area = area.id
            term.rename(_AREA)
    for start, end, names in entity_spans:
        if _describes_another(terms, start, names):
            continue
        if not _means_all_in_room(terms[start:end], names, words):
            _mark_entity(terms[start:end], names)
    for span in _described(terms):
        if names := vocabulary.entities.get(span):
            _mark_entity(span, names)


def _describes_another(terms: list[Term], start: int, names: tuple[EntityName, ...]) -> bool:
    """Tell "la silla del escritorio" from "la del escritorio", which leaves out the lamp."""
    first = terms[start]
    if "of" not in first.roles or any(name.letters.startswith(first.word) for name in names):
        return False
    return roles_at(terms, start - 1).isdisjoint({"article", "that"})


def _means_all_in_room(span: list[Term], names: tuple[EntityName, ...], words: list[str]) -> bool:
    """Tell "the office lights" from the one entity that is called "Office light"."""
    rest = [term for term in span if not (term.area or term.roles & {"of", "article"})]
    if len(span) == 1 or len(rest) != 1:
        return False
    (kind,) = rest
    if "device" not in kind.roles or "appliance" in kind.roles:
        return False
    spoken = words[kind.end - 1]
    has_an_ending = spoken != kind.form and spoken.startswith(kind.form)
    is_listed_plural = has_an_ending or "plural" in kind.traits
    if not is_listed_plural and spoken.endswith(kind.word.rpartition(" ")[2]):
        return False
    if kind is span[-1]:
        return not any(name.letters.endswith(spoken[-_ENDING:]) for name in names)
    return not any(name.letters.startswith(spoken) for name in names)


def _described(terms: list[Term]) -> Iterator[list[Term]]:
    """Yield "the lamp on the desk" as "desk lamp" and as "lamp desk"."""
    for index, term in enumerate(terms):
        if "device" in term.roles and "preposition" in roles_at(terms, index + 1):
            place = index + 2 + ("article" in roles_at(terms, index + 2))
            if roles_at(terms, place) & {"unknown", "word"} and "name" not in term.roles:
                yield [terms[place], term]
                yield [term, terms[place]]
    for first, second in pairwise(terms):  # An adjective may stand on either side of its noun.
        roles = first.roles | second.roles
        if "device" in roles and roles & {"unknown", "word"} and "name" not in roles:
            yield [second, first]


def _is_grammar(terms: list[Term], start: int, end: int) -> bool:
    """Tell "that was bad" from the area "Bad"."""
    if any(term.roles & NOUNS or "floor" in term.roles for term in terms[start:end]):
        return False
    return end - start == 1 and bool(terms[start].roles & {"good", "bad", "right", "wrong"})


def _mark_entity(span: list[Term], names: tuple[EntityName, ...]) -> None:
    roles = roles_in(span)
    if all(term.area for term in span) or (len(span) == 1 and not roles & NOUNS):
        return
    own = [t for t in span if "appliance" in t.roles or not t.roles & _GENERIC]
    if not own and "device" not in roles:
        return
    span[-1].names = names
    if not own and "room" not in roles:
        return
    passive = all(entry_of(domain_of(n.entity.entity_id)).passive for n in names)
    for term in span:
        if term.area:
            continue
        if term.roles & {"device", "metric"} or not roles & NOUNS:
            term.roles = term.roles | {"name"}
        else:
            term.rename(_PASSIVE if passive else _DEVICE)
    if own:
        span[-1].roles = span[-1].roles | {"specific"}


def named_areas(terms: list[Term]) -> tuple[str, ...]:
    """Return the areas that are named and not ruled out."""
    return tuple({t.area: None for t in terms if t.area and not t.ruled_out})


def named_entities(terms: list[Term], key: str, areas: tuple[str, ...]) -> tuple[str, ...]:
    """Return the entities that are named by more than a generic word."""
    spoken = {
        id(term.names): term.names
        for term in terms
        if term.names and "name" in term.roles and not term.ruled_out
    }
    letters = key[:_COMPARED].replace(" ", "") if spoken else ""
    found: dict[str, None] = {}
    for names in spoken.values():
        likely = prefer(names, lambda name: name.entity.area in areas)
        likely = prefer(likely, lambda name: name.entity.exposed)
        likely = prefer(likely, lambda name: name.letters in letters)
        for entity in usable(name.entity for name in likely):
            found[entity.entity_id] = None
    return tuple(found)


def usable(entities: Iterable[NamedEntity]) -> Sequence[NamedEntity]:
    """Among entities of one name, prefer what is exposed and can be switched."""
    exposed = prefer(list(entities), lambda entity: entity.exposed)
    return prefer(exposed, lambda e: not entry_of(domain_of(e.entity_id)).passive)


def named_domains(terms: list[Term], entities: tuple[str, ...]) -> frozenset[str]:
    """Return the domains of the named entities and of the device words."""
    domains = {domain_of(entity_id) for entity_id in entities}
    domains.update(
        term.meaning.domain
        for term in terms
        if term.meaning.domain and "name" not in term.roles and not term.ruled_out
    )
    return frozenset(domains)
