"""Full-text search in an SQLite FTS5 table in memory. All of this blocks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
import math
import sqlite3

from ....language import MixedLexicon
from ..engine.records import Audience, Card, Shelf
from .terms import Terms, Wanted

# A row's number ends in its shelf's, so SQLite filters by person before it ranks anything.
_SHELF_BITS = 16
_SHELF_MASK = (1 << _SHELF_BITS) - 1
_CANDIDATES = 20
_MOST_RANKED = 200
_MERGE_AFTER = 500
_K1, _B = 1.2, 0.5
_UNKNOWN_WORD = 0.4
_BEST = """
    SELECT rowid, terms FROM entries WHERE rowid IN (
        SELECT rowid FROM entries WHERE entries MATCH ? AND rowid & {mask} IN ({shelves})
        ORDER BY {order} LIMIT ?
    )
"""


@dataclass(frozen=True, slots=True)
class Match:
    """How well an entry fits a query."""

    score: float
    """BM25, where 1 is an entry of average length that holds every word once."""
    coverage: float
    """The share of the query that it holds, with rare words counting more."""


class TextIndex:
    """FTS5 picks candidates by a query's rarer words; all of its words then rank them."""

    def __init__(self, words: MixedLexicon) -> None:
        """Start empty."""
        self._db = sqlite3.connect(":memory:", check_same_thread=False)
        self._db.execute(
            "CREATE VIRTUAL TABLE entries USING fts5(terms, tokenize=\"ascii tokenchars '=_.%'\")"
        )
        self._terms = Terms(words)
        self._rows: dict[str, int] = {}
        self._ids: dict[int, str] = {}
        self._shelves: dict[Shelf, int] = {}
        self._serial = self._merged_at = 0
        self._length = 0

    def close(self) -> None:
        """Free the memory."""
        self._db.close()

    def update(self, removed: Iterable[str], cards: Iterable[Card]) -> None:
        """Take entries out, and put others in."""
        with self._db:
            for entry_id in removed:
                self._remove(entry_id)
            for card in cards:
                self._remove(card.id)
                self._add(card)

    def settle(self) -> None:
        """Finish a round of updates. After many, merging FTS5's segments speeds up searches."""
        if self._serial - self._merged_at >= _MERGE_AFTER:
            self._merged_at = self._serial
            with self._db:
                self._db.execute("INSERT INTO entries(entries) VALUES ('optimize')")
        self._terms.settle()

    def search(self, query: str, audience: Audience, limit: int) -> dict[str, Match]:
        """Return the entries that hold at least one telling word of the query."""
        shelves = ",".join(str(n) for shelf, n in self._shelves.items() if audience.admits(shelf))
        wanted = self._terms.wanted(query)
        telling = sorted((w for w in wanted if w.terms and not w.weak), key=self._frequency)
        rows: dict[int, str] = {}
        for expressions in self._searches(telling) if shelves else ():
            for expression, ranked in expressions:
                rows.update(self._select(expression, ranked, shelves, max(limit, _CANDIDATES)))
            if len(rows) >= limit:
                break
        return self._rank(rows, wanted)

    def _add(self, card: Card) -> None:
        terms = self._terms.add(f"{card.text}\n{card.tags}")
        self._serial += 1
        shelf = self._shelves.setdefault(card.shelf, len(self._shelves))
        row = self._rows[card.id] = self._serial << _SHELF_BITS | shelf
        self._ids[row] = card.id
        self._length += len(terms)
        self._db.execute("INSERT INTO entries(rowid, terms) VALUES (?, ?)", (row, " ".join(terms)))

    def _remove(self, entry_id: str) -> None:
        if (row := self._rows.pop(entry_id, None)) is not None:
            del self._ids[row]
            (text,) = self._db.execute(
                "SELECT terms FROM entries WHERE rowid = ?", (row,)
            ).fetchone()
            self._terms.remove(text.split())
            self._length -= len(text.split())
            self._db.execute("DELETE FROM entries WHERE rowid = ?", (row,))

    def _frequency(self, wanted: Wanted) -> int:
        """Estimate how many entries hold a word. Its synonyms include the word itself."""
        return max(self._terms.frequency[term] for term in wanted.terms)

    def _searches(self, telling: list[Wanted]) -> Iterator[list[tuple[str, bool]]]:
        """Yield ever wider rounds of expressions, and whether each is worth FTS5's ranking."""
        clauses = ["(" + " OR ".join(f'"{term}"' for term in w.terms) + ")" for w in telling]
        sizes = accumulate(map(self._frequency, telling))
        rare = sum(size <= _MOST_RANKED for size in sizes)
        common = clauses[rare:]
        any_rare, all_common = " OR ".join(clauses[:rare]), " AND ".join(common)
        if rare:
            # Ranking would read every entry with a common word, and few hold all of them.
            both = [(f"({any_rare}) AND {all_common}", False)] if common else []
            yield [(any_rare, True), *both, *([(all_common, False)] if len(common) > 1 else [])]
        if len(common) > 1:
            yield [(all_common, len(common) == 2)]
        for count in range(min(len(common) - 1, 3), 1, -1):
            yield [(" AND ".join(common[:count]), True)]
        yield from ([(clause, True)] for clause in common)

    def _select(
        self, expression: str, ranked: bool, shelves: str, limit: int
    ) -> list[tuple[int, str]]:
        order = "bm25(entries)" if ranked else "rowid"
        query = _BEST.format(mask=_SHELF_MASK, shelves=shelves, order=order)
        return self._db.execute(query, (expression, limit)).fetchall()

    def _rank(self, rows: dict[int, str], wanted: list[Wanted]) -> dict[str, Match]:
        """Score by BM25. FTS5's own gives no weight to a word in half of a small store."""
        if not rows:
            return {}
        weights = [word.weight * self._rarity(word) for word in wanted]
        options = [[(f" {term} ", worth) for term, worth in word.terms.items()] for word in wanted]
        total, average = sum(weights), self._length / len(self._rows)
        matches = {}
        for row, text in rows.items():
            padded, score, covered = f" {text} ", 0.0, 0.0
            damping = _K1 * (1 - _B + _B * (text.count(" ") + 1) / average)
            for weight, terms in zip(weights, options, strict=True):
                held = [(worth, count) for term, worth in terms if (count := padded.count(term))]
                if held:
                    worth, count = max(held)
                    score += weight * worth * count * (_K1 + 1) / (count + damping)
                    covered += weight * worth
            matches[self._ids[row]] = Match(score / total, covered / total)
        return matches

    def _rarity(self, wanted: Wanted) -> float:
        frequency = self._frequency(wanted) if wanted.terms else 1
        rarity = math.log(1 + (len(self._rows) - frequency + 0.5) / (frequency + 0.5))
        return rarity if wanted.terms else rarity * _UNKNOWN_WORD
