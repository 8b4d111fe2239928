"""The names of one house, indexed the way sentences are read."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..devices import domain_of
from .lexicon import Lexicon
from .readings import NamedArea, NamedEntity, NameMatch
from .segments import segment, word_by_word
from .spelling import CLEAR, SpellingIndex, resemblance
from .term import NOUNS, EntityName, Term, name_key, roles_at
from .text import fold

_MAX_NAME = 100
_MAX_TERMS = 24
_OPENING = 3
_SAME_MEANING = 0.95
_MIN_SCORE = 0.45
_SAME_KIND = 0.5
_OTHER_KIND = 0.7


@dataclass(frozen=True, slots=True)
class AreaName:
    """One name of one area."""

    text: str
    letters: str
    id: str


class NameIndex[T]:
    """Finds runs of terms that spell a name."""

    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        """Index names by their joined forms."""
        grouped: dict[str, dict[T, None]] = {}
        for key, name in entries:
            grouped.setdefault(key, {})[name] = None
        self._keys = sorted(grouped.keys() - {""})
        self._names = [tuple(grouped[key]) for key in self._keys]
        self._openings = {key[:size] for key in self._keys for size in range(1, _OPENING + 1)}

    def get(self, terms: Sequence[Term]) -> tuple[T, ...]:
        """Return the names that all of the terms spell."""
        end, names = self._longest(terms, 0)
        return names if end == len(terms) else ()

    def spans(self, terms: Sequence[Term]) -> Iterator[tuple[int, int, tuple[T, ...]]]:
        """Yield the start, end and names of each run, the longest winning."""
        end = 0
        for start, term in enumerate(terms):
            if start >= end and term.form[:_OPENING] in self._openings:
                end, names = self._longest(terms, start)
                if names:
                    yield start, end, names

    def _longest(self, terms: Sequence[Term], start: int) -> tuple[int, tuple[T, ...]]:
        longest: tuple[int, tuple[T, ...]] = (start + 1, ())
        joined, keys, linking = "", self._keys, False
        for end, term in enumerate(terms[start : start + _MAX_TERMS], start + 1):
            if linking := bool(joined) and term.links(after_a_link=linking):
                continue
            joined += term.in_a_name
            place = bisect_left(keys, joined)
            if place == len(keys) or not keys[place].startswith(joined):
                break
            if keys[place] == joined:
                longest = end, self._names[place]
        return longest


class Vocabulary:
    """The names of one house. It never changes once it is built."""

    def __init__(
        self,
        areas: Iterable[NamedArea],
        entities: Iterable[NamedEntity],
        lexicons: Iterable[Lexicon],
    ) -> None:
        """Index the names for every language."""
        self._lexicons = tuple(lexicons)
        self._entities = {entity.entity_id: entity for entity in entities}
        self._areas = {area.id: area for area in areas}
        self.floors = {area.id: area.floor for area in self._areas.values() if area.floor}
        """By area."""
        self.floor_names = {
            fold(n): floor.id for floor in self.floors.values() for n in floor.names
        }
        area_names = [
            AreaName(name, _letters(name), area.id)
            for area in self._areas.values()
            for name in area.names
        ]
        entity_names = [
            EntityName(name, _letters(name), entity)
            for entity in self._entities.values()
            for name in entity.names
        ]
        self.areas = NameIndex(
            (name_key(terms), name) for name in area_names for terms in self._segmented(name.text)
        )
        self.entities = NameIndex((key, name) for name in entity_names for key in self._keys(name))
        self._names: list[AreaName | EntityName] = [*area_names, *entity_names]
        self._spelling = SpellingIndex(name.letters for name in self._names)

    def entity(self, entity_id: str) -> NamedEntity | None:
        """Return an entity of the house."""
        return self._entities.get(entity_id)

    def area(self, area_id: str) -> NamedArea | None:
        """Return an area of the house."""
        return self._areas.get(area_id)

    def nearest(
        self,
        words: str,
        *,
        limit: int = 3,
        domain: str | None = None,
        exposed_only: bool = False,
    ) -> list[NameMatch]:
        """Return the names most like the words, best first.

        From 0.8 a name is a slip of the tongue or ear away; a domain rules out areas.
        """
        letters = _letters(words)
        kinds = {t.meaning.domain for terms in self._segmented(words) for t in terms}
        kinds -= {None, "switch"}  # Anything may hang on a switch.
        similar = (self._names[place] for place in self._spelling.closest(letters))
        scores: dict[AreaName | EntityName, float] = {}
        for name in similar:
            if _admits(name, domain, exposed_only=exposed_only):
                scores[name] = _weigh_kind(resemblance(letters, name.letters), name, kinds)
            if len(scores) >= 10 * limit:
                break
        for name in self._synonyms(words):
            if _admits(name, domain, exposed_only=exposed_only):
                scores[name] = max(scores.get(name, 0), _SAME_MEANING)
        return _best(scores)[:limit]

    def _synonyms(self, words: str) -> Iterator[AreaName | EntityName]:
        for terms in self._segmented(words):
            yield from self.areas.get(terms)
            if len(terms) > 1 or any("appliance" in term.roles for term in terms):
                yield from self.entities.get(terms)

    def _segmented(self, name: str) -> Iterator[list[Term]]:
        key = fold(name[:_MAX_NAME])
        for lexicon in self._lexicons:
            yield (terms := segment(key, lexicon))
            if lexicon.inflects_names and any(term.end - term.start > 1 for term in terms):
                yield word_by_word(key, lexicon)
            if len(terms) > 1 and "article" in terms[0].roles and terms[1].roles & NOUNS:
                yield terms[1:]

    def _keys(self, name: EntityName) -> Iterator[str]:
        """Yield a name's keys: in full, and without its own area's name."""
        for terms in self._segmented(name.text):
            yield name_key(terms)
            is_described = "device" in roles_at(terms, 0) and "of" in roles_at(terms, 1)
            if is_described and not any(self.areas.spans(terms)):
                yield name_key(terms[1:])  # "La de pie" for "la lámpara de pie".
            for start, end, areas in self.areas.spans(terms):
                if any(area.id == name.entity.area for area in areas):
                    yield name_key(terms[:start] + terms[end:])


def _letters(name: str) -> str:
    return fold(name[:_MAX_NAME]).replace(" ", "")


def _admits(name: AreaName | EntityName, domain: str | None, *, exposed_only: bool) -> bool:
    if isinstance(name, AreaName):
        return domain is None
    in_domain = domain is None or name.entity.entity_id.startswith(f"{domain}.")
    return in_domain and (name.entity.exposed or not exposed_only)


def _weigh_kind(score: float, name: AreaName | EntityName, kinds: set[str | None]) -> float:
    """Where spelling is no guide, a "reading lamp" is rather a lamp than the heating."""
    if score >= CLEAR or not kinds:
        return score
    if isinstance(name, EntityName) and domain_of(name.entity.entity_id) in kinds:
        return max(score, _SAME_KIND)
    return score * _OTHER_KIND


def _best(scores: dict[AreaName | EntityName, float]) -> list[NameMatch]:
    """Rank the matches, keeping the best name of each area and entity."""
    matches = [_match(n, score) for n, score in scores.items() if score >= _MIN_SCORE]
    matches.sort(key=lambda match: (-match.score, not match.exposed, match.id))
    best: dict[str, NameMatch] = {}
    for match in matches:
        best.setdefault(match.id, match)
    return list(best.values())


def _match(name: AreaName | EntityName, score: float) -> NameMatch:
    if isinstance(name, AreaName):
        return NameMatch("area", name.id, name.text, round(score, 3), exposed=True)
    entity = name.entity
    return NameMatch("entity", entity.entity_id, name.text, round(score, 3), entity.exposed)
