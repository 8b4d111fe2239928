"""Finds the house's names as Assist does: word for word, and with no word list."""

from collections.abc import Iterable
import re

from .readings import NamedArea, NamedEntity, Reading
from .text import fold, spoken_words
from .vocabulary import Vocabulary

_MOST_WORDS = 80
_LONGEST_NAME = 6


class NameBook:
    """Every name and alias of one house. It never changes once it is built."""

    def __init__(
        self, areas: Iterable[NamedArea] = (), entities: Iterable[NamedEntity] = ()
    ) -> None:
        """Index the names."""
        self._areas = {fold(name): area.id for area in areas for name in area.names}
        self._entities: dict[str, tuple[NamedEntity, ...]] = {}
        for entity in entities:
            for key in set(map(fold, entity.names)):
                self._entities[key] = (*self._entities.get(key, ()), entity)
        self._longest = max((key.count(" ") for key in (*self._areas, *self._entities)), default=0)

    def area(self, name: str) -> str | None:
        """Return the id of the area with this name."""
        return self._areas.get(fold(name))

    def entities(self, name: str) -> tuple[NamedEntity, ...]:
        """Return the entities with this name."""
        return self._entities.get(fold(name), ())

    def found_in(self, text: str) -> tuple[tuple[str, ...], tuple[NamedEntity, ...]]:
        """Return the areas and entities that a sentence names. The longest name wins."""
        words, start = fold(text).split()[:_MOST_WORDS], 0
        areas: dict[str, None] = {}
        entities: dict[NamedEntity, None] = {}
        while start < len(words):
            for end in range(min(len(words), start + self._longest + 1), start, -1):
                if (run := " ".join(words[start:end])) in self._areas:
                    areas[self._areas[run]] = None
                    break
                if run in self._entities:
                    entities |= dict.fromkeys(self._entities[run])
                    break
            start = end
        return tuple(areas), tuple(entities)


def replaced_name(vocabulary: Vocabulary, failed: str, worked: Reading) -> str | None:
    """Return the words of a failed sentence in whose place its retry has a name of the house."""
    named = (*map(vocabulary.entity, worked.entities), *map(vocabulary.area, worked.areas))
    words = spoken_words(failed)[:_MOST_WORDS]
    key = f" {fold(failed)} "
    for name in (name for one in named if one for name in one.names):
        before, found, after = f" {worked.key} ".partition(f" {fold(name)} ")
        start, end = len(before.split()), len(words) - len(after.split())
        fits = key.startswith(f"{before} ") and key.endswith(f" {after}")
        if found and fits and 0 < end - start <= min(_LONGEST_NAME, len(words) - 1):
            spoken = re.search(r"\W*".join(map(re.escape, words[start:end])), failed)
            return spoken[0] if spoken and fold(spoken[0]) != fold(name) else None
    return None
