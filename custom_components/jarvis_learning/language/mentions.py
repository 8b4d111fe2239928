"""Finds the areas and entities that a sentence names."""

from collections.abc import Callable, Iterable, Sequence

from .lexicon import Meaning
from .readings import NamedEntity
from .term import PADDING, EntityName, Term, roles_at, roles_in
from .vocabulary import Vocabulary

ATTRIBUTE_DOMAINS = {
    "brightness": "light",
    "color_temperature": "light",
    "position": "cover",
    "volume": "media_player",
    "speed": "fan",
    "temperature": "climate",
}
_PASSIVE_DOMAINS = frozenset(
    {"sensor", "binary_sensor", "person", "device_tracker", "zone", "sun", "weather"}
    | {"update", "event", "calendar", "todo", "conversation", "stt", "tts", "image"}
)
_AREA = Meaning(frozenset({"room", "name"}))
_DEVICE = Meaning(frozenset({"device", "name"}))
_PASSIVE = Meaning(frozenset({"name"}))
_GENERIC = PADDING | {"device", "attribute", "room", "preposition"}
_NOUNS = frozenset({"unknown", "device", "room", "word"})
_TARGETS = frozenset({"room", "device", "name", "number", "level", "unknown"})
_BEFORE_TARGET = PADDING | {"preposition", "particle", "to", "verb"}


def domain_of(entity_id: str) -> str:
    """Return an entity id's domain."""
    return entity_id.partition(".")[0]


def prefer[T](choices: Sequence[T], test: Callable[[T], object]) -> Sequence[T]:
    """Keep the choices that pass a test, or all of them if none does."""
    if len(choices) <= 1:
        return choices
    return [choice for choice in choices if test(choice)] or choices


def mark_names(terms: list[Term], key: str, vocabulary: Vocabulary) -> None:
    """Note on each term which area or entity it names, and if it is ruled out."""
    letters = key.replace(" ", "")
    entity_spans = list(vocabulary.entities.spans(terms))
    for start, end, areas in list(vocabulary.areas.spans(terms)):
        if _is_grammar(terms, start, end):
            continue
        # Synonyms share a key, but a house may have a "Lounge" and a "Living room".
        area = prefer(areas, lambda name: name.letters in letters[:400])[0]
        for term in terms[start:end]:
            term.area = area.id
            term.rename(_AREA)
    for start, end, names in entity_spans:
        _mark_entity(terms[start:end], names)
    _mark_ruled_out(terms)


def _is_grammar(terms: list[Term], start: int, end: int) -> bool:
    """Tell "that was bad" from the area "Bad"."""
    if any(term.roles & _NOUNS or "floor" in term.roles for term in terms[start:end]):
        return False
    return end - start == 1 and bool(terms[start].roles & {"good", "bad", "right", "wrong"})


def _mark_entity(span: list[Term], names: tuple[EntityName, ...]) -> None:
    roles = roles_in(span)
    if all(term.area for term in span) or (len(span) == 1 and not roles & _NOUNS):
        return
    own = [t for t in span if "appliance" in t.roles or not t.roles & _GENERIC]
    if not own and "device" not in roles:
        return
    span[-1].names = names
    if not own and "room" not in roles:
        return
    passive = all(domain_of(n.entity.entity_id) in _PASSIVE_DOMAINS for n in names)
    for term in span:
        if term.area:
            continue
        if term.roles & {"device", "metric"} or not roles & _NOUNS:
            term.roles = term.roles | {"name"}
        else:
            term.rename(_PASSIVE if passive else _DEVICE)
    if own:
        span[-1].roles = span[-1].roles | {"specific"}


def _mark_ruled_out(terms: list[Term]) -> None:
    """Mark the target after "not" or "instead of", or else the one before it."""
    for index, term in enumerate(terms):
        if "negation" in term.roles or "instead_of" in term.roles:
            if not _rule_out(terms[index + 1 : index + 9]) and _ends(terms, index + 1):
                _rule_out(terms[max(index - 4, 0) : index][::-1])
        elif "wrong" in term.roles and "aux" in roles_at(terms, index - 1):
            _rule_out(terms[max(index - 5, 0) : index - 1][::-1])


def _ends(terms: list[Term], index: int) -> bool:
    return index == len(terms) or "but" in terms[index].roles


def _rule_out(following: list[Term]) -> bool:
    """Mark the first target among the terms; return whether there was one."""
    last: Term | None = None
    for term in following:
        if last is None and term.roles & _BEFORE_TARGET and not term.roles & _TARGETS:
            continue
        if not term.roles & _TARGETS or (last and not _same_target(last, term)):
            break
        term.ruled_out = True
        last = term
    return last is not None


def _same_target(last: Term, term: Term) -> bool:
    if last.meaning.number is not None or term.meaning.number is not None:
        return False
    if term.area:
        return term.area == last.area
    return not last.names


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
    letters = key[:400].replace(" ", "") if spoken else ""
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
    return prefer(exposed, lambda e: domain_of(e.entity_id) not in _PASSIVE_DOMAINS)


def named_domains(terms: list[Term], entities: tuple[str, ...]) -> frozenset[str]:
    """Return the domains of the named entities and of the device words."""
    domains = {domain_of(entity_id) for entity_id in entities}
    domains.update(
        term.meaning.domain
        for term in terms
        if term.meaning.domain and "name" not in term.roles and not term.ruled_out
    )
    return frozenset(domains)


def unknown_name(terms: list[Term], spoken: list[str]) -> str | None:
    """Return the words that seem to name a device or room that the house lacks."""
    playing = any("play" in term.roles for term in terms)
    for start, term in enumerate(terms):
        if term.ruled_out or not _is_strange(terms, start):
            continue
        end = start + 1
        while end < len(terms) and _extends_name(terms[end]):
            end += 1
        if playing and not roles_in(terms[start:end]) & {"room", "appliance"}:
            return None
        return " ".join(spoken[term.start : terms[end - 1].end][:6])[:80]
    return None


def _is_strange(terms: list[Term], index: int) -> bool:
    roles = terms[index].roles
    if "name" in roles:
        return False
    if roles & {"word", "chat", "lookup", "metric"}:
        return "device" in roles_at(terms, index + 1) or ("article" in roles_at(terms, index - 1))
    if "unknown" in roles:  # Not "Jarvis, lights on".
        return index > 0 or not roles_at(terms, 1) & {"verb", "request", "polite"}
    return bool(roles & {"room", "appliance"})


def _extends_name(term: Term) -> bool:
    return not term.area and bool(term.roles & (_NOUNS | {"here"}))
