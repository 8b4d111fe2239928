"""Finds the house's names as Assist does: word for word, and with no word list."""

from collections.abc import Iterable

from .readings import NamedArea, NamedEntity
from .text import fold

_MOST_WORDS = 80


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
