"""Embeddings, and their cache file. All of this blocks, and importing it loads numpy."""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import blake2b
import logging
from pathlib import Path
import zipfile

import numpy as np
from numpy.typing import NDArray

from ..engine.records import Audience, Card, Shelf

_LOGGER = logging.getLogger(__name__)

_GROWTH = 512


def digest(model: str, text: str) -> str:
    """Return the name of a text's embedding."""
    return blake2b(f"{model}\n{text}".encode(), digest_size=12).hexdigest()


class Vectors:
    """One model's unit vectors, a row for each entry."""

    def __init__(self, model: str) -> None:
        """Start empty."""
        self.model = model
        self.unsaved = False
        self._matrix: NDArray[np.float32] = np.zeros((0, 0), np.float32)
        self._rows: dict[str, int] = {}
        self._cards: list[Card] = []
        self._shelves: dict[Shelf, int] = {}
        self._shelf_of: NDArray[np.int32] = np.zeros(0, np.int32)

    def __len__(self) -> int:
        """Return the number of entries that have a vector."""
        return len(self._cards)

    def holds(self, entry_id: str) -> bool:
        """Tell whether an entry has a vector."""
        return entry_id in self._rows

    def update(self, removed: Iterable[str], cards: Iterable[Card]) -> None:
        """Drop the vectors of entries that are gone or reworded, and move the others' shelves."""
        for entry_id in removed:
            self._remove(entry_id)
        for card in cards:
            if (row := self._rows.get(card.id)) is not None:
                if self._cards[row].text == card.text:
                    self._place(row, card)
                else:
                    self._remove(card.id)

    def add(self, cards: Sequence[Card], vectors: Sequence[Sequence[float]]) -> None:
        """Store vectors. Another length means that the model has changed behind its name."""
        for card, vector in zip(cards, vectors, strict=True):
            self._remove(card.id)
            self._make_room(len(vector))
            row = self._rows[card.id] = len(self._cards)
            self._cards.append(card)
            self._matrix[row] = _unit(vector)
            self._place(row, card)
            self.unsaved |= card.impersonal

    def search(
        self, vector: Sequence[float], audience: Audience, limit: int, also: Iterable[str]
    ) -> dict[str, float]:
        """Return the closeness of the nearest entries, and of those named in `also`.

        Models differ in the cosine that they give unrelated texts, so that is taken as 0.
        """
        count = len(self._cards)
        if not count or len(vector) != self._matrix.shape[1]:
            return {}
        cosines = self._matrix[:count] @ _unit(vector)
        unrelated = min(float(np.partition(cosines, count // 4)[count // 4]), 0.9)
        closeness = (cosines - unrelated) / (1 - unrelated)
        admitted = [number for shelf, number in self._shelves.items() if audience.admits(shelf)]
        rows = np.flatnonzero(np.isin(self._shelf_of[:count], admitted))
        nearest = rows[np.argsort(-closeness[rows])[:limit]].tolist()
        named = [self._rows[entry_id] for entry_id in also if entry_id in self._rows]
        return {self._cards[row].id: float(closeness[row]) for row in (*nearest, *named)}

    def load(self, path: Path, cards: Mapping[str, Card]) -> None:
        """Take what the cache has for these entries. A broken file is as good as none."""
        try:
            with np.load(path) as cache:
                cached = dict(zip(cache["names"].tolist(), cache["vectors"], strict=True))
        except OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile:
            return
        found = {
            card: vector
            for card in cards.values()
            if (vector := cached.get(digest(self.model, card.text))) is not None
        }
        self.add(list(found), list(found.values()))
        self.unsaved = len({card.text for card in found}) != len(cached)

    def save(self, path: Path) -> None:
        """Write the vectors of household documents. Nobody's own words ever reach the file."""
        rows = [row for row, card in enumerate(self._cards) if card.impersonal]
        names = [digest(self.model, self._cards[row].text) for row in rows]
        self.unsaved = False
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with (draft := path.with_suffix(".new")).open("wb") as file:
                np.savez(file, names=np.array(names), vectors=self._matrix[rows].astype(np.float16))
            draft.replace(path)
        except OSError as err:
            _LOGGER.warning("Could not cache the embeddings: %s", err)

    def _place(self, row: int, card: Card) -> None:
        self._cards[row] = card
        self._shelf_of[row] = self._shelves.setdefault(card.shelf, len(self._shelves))

    def _make_room(self, length: int) -> None:
        if length != self._matrix.shape[1]:
            self._rows, self._cards = {}, []
            self._matrix = np.zeros((0, length), np.float32)
        if len(self._cards) == len(self._matrix):
            self._matrix = np.vstack([self._matrix, np.zeros((_GROWTH, length), np.float32)])
            self._shelf_of = np.resize(self._shelf_of, len(self._matrix))

    def _remove(self, entry_id: str) -> None:
        """Fill the row with the last one."""
        if (row := self._rows.pop(entry_id, None)) is None:
            return
        self.unsaved |= self._cards[row].impersonal
        last = self._cards.pop()
        if row < len(self._cards):
            self._rows[last.id] = row
            self._matrix[row] = self._matrix[len(self._cards)]
            self._place(row, last)
        self._matrix[len(self._cards)] = 0


def _unit(vector: Sequence[float]) -> NDArray[np.float32]:
    array = np.asarray(vector, np.float32)
    return array / np.float32(np.linalg.norm(array) or 1)
