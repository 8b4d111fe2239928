"""Turns words into the terms of the index: stems, synonyms, parts of compounds and near misses."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
import unicodedata

import snowballstemmer

from ....language import MixedLexicon, words_of
from ....language.spelling import slips

_LONGEST_WORD = 40
_MOST_QUERY_WORDS = 24
_SHORTEST_PART = 4
_SHORTEST_TYPO = 5
_MOST_COMPOUNDS = 6
_SYNONYM, _PART, _TYPO, _WEAK = 0.8, 0.6, 0.8, 0.4


@dataclass(frozen=True, slots=True)
class Wanted:
    """One word of a query, with the terms that stand for it and how well each does."""

    terms: dict[str, float]
    weight: float = 1.0
    weak: bool = False


class Terms:
    """The vocabulary of the index. It holds only words of entries that are in the index."""

    def __init__(self, words: MixedLexicon) -> None:
        """Start with no word."""
        self.frequency: Counter[str] = Counter()
        """The number of entries that hold each term."""
        self._words = words
        self._stemmers = {
            code: snowballstemmer.stemmer(lexicon.index_stemmer).stemWord
            if lexicon.index_stemmer
            else lexicon.stem
            for code, lexicon in words.lexicons.items()
        }
        self._known: dict[str, dict[str, tuple[str, ...]]] = {code: {} for code in words.lexicons}
        self._forwards: list[str] = []
        self._backwards: list[str] = []
        self._changed = False

    def add(self, text: str) -> list[str]:
        """Return the terms of an entry, and count them."""
        words = words_of(text)
        language = self._words.language_of(words) or self._words.language_by_letters(text)
        known = self._known[language]
        terms: list[str] = []
        for word in words:
            if (found := known.get(word)) is None:
                found = known[word] = self._terms_of(word, language)
            terms += found
        self.frequency.update(set(terms))
        self._changed = True
        return terms

    def remove(self, terms: list[str]) -> None:
        """Stop counting an entry's terms."""
        for term in set(terms):
            self.frequency[term] -= 1
            if self.frequency[term] <= 0:
                del self.frequency[term]
        self._changed = True

    def settle(self) -> None:
        """Drop the words of removed entries, and sort the rest for finding compounds."""
        if self._changed:
            self._changed = False
            for code, known in self._known.items():
                self._known[code] = {w: t for w, t in known.items() if t and t[0] in self.frequency}
            self._forwards = sorted(term for term in self.frequency if term.isalpha())
            self._backwards = sorted(term[::-1] for term in self._forwards)

    def wanted(self, query: str) -> list[Wanted]:
        """Return what to look for."""
        words = dict.fromkeys(
            w[:_LONGEST_WORD] for w in words_of(query) if w not in self._words.stop
        )
        return [part for word in islice(words, _MOST_QUERY_WORDS) for part in self._wanted(word)]

    def _terms_of(self, word: str, language: str) -> tuple[str, ...]:
        if word in self._words.stop or word == "-":
            return ()
        topic = self._words.topic(word)
        stem = self._stem(word[:_LONGEST_WORD], language)
        return (stem, f"={topic}") if topic else (stem,)

    def _stem(self, word: str, language: str) -> str:
        if not word.isalpha() or word in self._words.weak:
            return word
        return str(self._stemmers[language](word))

    def _stems(self, word: str) -> set[str]:
        """Stem a new word in each language, since a query is too short to tell its own."""
        seen = {found[0] for known in self._known.values() if (found := known.get(word))}
        return seen or {self._stem(word, language) for language in self._known}

    def _wanted(self, word: str) -> list[Wanted]:
        if word in self._words.weak or not _is_spelled(word):
            exact = self._exact(word, {word}, 1.0)
            weak = word in self._words.weak or not word[0].isdigit()
            return [Wanted(exact, _WEAK if weak else 1.0, weak)]
        stems = self._stems(word)
        exact = self._exact(word, stems, 1.0)
        if not exact and (meant := self._near_misses(word, stems)):
            return [Wanted(meant)]
        terms = {term: _PART for stem in stems for term in self._compounds_with(stem)} | exact
        parts = [] if stems & exact.keys() else self._split(word)
        # Each half of "Küchenlicht" counts on its own, so that a text with both ranks first.
        return [Wanted(part | terms, _PART) for part in parts] or [Wanted(terms)]

    def _exact(self, word: str, stems: set[str], weight: float) -> dict[str, float]:
        terms = {f"={self._words.topic(word)}": weight * _SYNONYM} | dict.fromkeys(stems, weight)
        return {term: worth for term, worth in terms.items() if term in self.frequency}

    def _compounds_with(self, stem: str) -> Iterator[str]:
        if len(stem) >= _SHORTEST_PART:
            yield from _starting_with(self._forwards, stem)
            yield from (term[::-1] for term in _starting_with(self._backwards, stem[::-1]))

    def _split(self, word: str) -> list[dict[str, float]]:
        """Return the longest known start and the longest known end of a compound."""
        cuts = range(_SHORTEST_PART - 1, len(word) - _SHORTEST_PART + 2)
        heads = (self._known_part(word[:cut]) for cut in reversed(cuts))
        tails = (self._known_part(word[cut:]) for cut in cuts)
        return [part for parts in (heads, tails) if (part := next(filter(None, parts), None))]

    def _known_part(self, part: str) -> dict[str, float]:
        if len(part) < _SHORTEST_PART or part in self._words.weak:
            return {}
        stems = {found[0] for known in self._known.values() if (found := known.get(part))}
        return self._exact(part, stems | {part}, 1.0)

    def _near_misses(self, word: str, stems: set[str]) -> dict[str, float]:
        if len(word) < _SHORTEST_TYPO:
            return {}
        spellings = slips(word)
        terms = {
            term
            for known in self._known.values()
            for w in spellings & known.keys()
            for term in known[w]
        }
        for stem in stems - {word}:
            if not terms and len(stem) >= _SHORTEST_TYPO:
                terms = slips(stem) & self.frequency.keys()
        return dict.fromkeys(terms - self._words.weak, _TYPO)


def _is_spelled(word: str) -> bool:
    """Tell whether a word is all letters. Indian scripts write their vowels as marks."""
    return word.isalpha() or all(unicodedata.category(sign)[0] in "LM" for sign in word)


def _starting_with(terms: list[str], start: str) -> Iterator[str]:
    first = bisect_left(terms, start)
    for term in terms[first : first + _MOST_COMPOUNDS]:
        if term.startswith(start) and len(term) >= len(start) + 3:
            yield term
