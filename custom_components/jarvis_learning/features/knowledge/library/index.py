"""The full-text index and the embeddings, searched as one. All of this blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from ....language import MixedLexicon
from ..engine.records import Audience, Card, EntrySource

if TYPE_CHECKING:
    from .text_index import TextIndex
    from .vectors import Vectors

_TEXT_SHARE = 0.3
_CLOSE_ENOUGH_TO_LIST = 0.3
_CLOSE_ENOUGH_FOR_A_PROMPT = 0.4
_COVERED_ENOUGH_FOR_A_PROMPT = 0.3
_NEAREST = 30
_SECOND_CHOICE = 0.6


@dataclass(frozen=True, slots=True)
class Hit:
    """An entry that was found."""

    id: str
    score: float
    relevant: bool
    """It fits well enough to be put into a prompt unasked."""


class Index:
    """One thread at a time may use it."""

    def __init__(self, cache: Path, words: MixedLexicon) -> None:
        """Load the stemmers."""
        self.cards: dict[str, Card] = {}
        self.vectors: Vectors | None = None
        self._cache = cache
        self._text = _new_text_index(words)

    def clear(self, words: MixedLexicon) -> None:
        """Drop all that is in memory, with every trace of removed entries."""
        self._text.close()
        self.cards, self._text, self.vectors = {}, _new_text_index(words), None

    def close(self) -> None:
        """Free the memory."""
        self._text.close()

    def update(self, removed: Sequence[str], cards: Sequence[Card], last: bool) -> None:
        """Take entries out and put others in. `last` ends a round of updates."""
        self._text.update(removed, cards)
        if self.vectors is not None:
            self.vectors.update(removed, cards)
        for entry_id in removed:
            self.cards.pop(entry_id, None)
        self.cards.update((card.id, card) for card in cards)
        if last:
            self._text.settle()

    def use_model(self, model: str | None) -> None:
        """Start over with another model's embeddings, or with none."""
        self.vectors = import_module(".vectors", __package__).Vectors(model) if model else None
        if self.vectors is None:
            self._cache.unlink(missing_ok=True)
        else:
            self.vectors.load(self._cache, self.cards)

    def sizes(self) -> tuple[int, int]:
        """Return how many entries are indexed and how many embedded, without shipped profiles."""
        ids = [
            card.id for card in self.cards.values() if card.shelf.source is not EntrySource.SHIPPED
        ]
        return len(ids), 0 if self.vectors is None else sum(map(self.vectors.holds, ids))

    def unembedded(self) -> list[Card]:
        """Return the entries that have no vector yet, with the passages of documents last."""
        if (vectors := self.vectors) is None:
            return []
        missing = (card for card in self.cards.values() if not vectors.holds(card.id))
        return sorted(missing, key=lambda card: card.shelf.source is EntrySource.UPLOAD)

    def add_vectors(self, model: str, cards: Sequence[Card], vectors: list[list[float]]) -> None:
        """Store the vectors of those entries that have not changed meanwhile."""
        if self.vectors is not None and self.vectors.model == model:
            for card, vector in zip(cards, vectors, strict=True):
                if self.cards.get(card.id) == card:
                    self.vectors.add([card], [vector])

    def save(self) -> None:
        """Bring the cache file up to date."""
        if self.vectors is not None and self.vectors.unsaved:
            self.vectors.save(self._cache)

    def search(
        self, query: str, vector: Sequence[float] | None, audience: Audience, limit: int
    ) -> list[Hit]:
        """Return the best entries first."""
        matches = self._text.search(query, audience, limit)
        closeness: dict[str, float] = {}
        if vector and self.vectors is not None:
            closeness = self.vectors.search(vector, audience, max(limit, _NEAREST), matches)
        hits = []
        for entry_id in matches.keys() | closeness.keys():
            match, close = matches.get(entry_id), closeness.get(entry_id)
            if match is None and (close or 0) < _CLOSE_ENOUGH_TO_LIST:
                continue
            score, covered = (match.score, match.coverage) if match else (0, 0)
            if close is not None:
                score = _TEXT_SHARE * score + (1 - _TEXT_SHARE) * max(close, 0)
            relevant = (
                covered >= _COVERED_ENOUGH_FOR_A_PROMPT
                or (close or 0) >= _CLOSE_ENOUGH_FOR_A_PROMPT
            )
            hits.append(Hit(entry_id, score * self._standing(entry_id), relevant))
        return sorted(hits, key=lambda hit: (hit.score, hit.id), reverse=True)[:limit]

    def _standing(self, entry_id: str) -> float:
        shelf = self.cards[entry_id].shelf
        return _SECOND_CHOICE if shelf.stale or shelf.source is EntrySource.SHIPPED else 1.0


def _new_text_index(words: MixedLexicon) -> TextIndex:
    """Import SQLite and the stemmers only in a house that has something to search."""
    index: TextIndex = import_module(".text_index", __package__).TextIndex(words)
    return index
