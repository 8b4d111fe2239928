"""Every language's lexicon at once, for notes, comments and replies, where people mix them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
import re

from .folders import FALLBACK_LANGUAGE
from .lexicon import Lexicon
from .numbers import parse_number
from .stems import Stemmer
from .templates import frame
from .text import words_of

_SHORTEST_STEM = 4


class MixedLexicon:
    """Looks words up without knowing their language."""

    def __init__(self, lexicons: Iterable[Lexicon]) -> None:
        """Join the lists of every language."""
        self.lexicons = {lexicon.language: lexicon for lexicon in lexicons}
        self._all = every = list(self.lexicons.values())
        self._stemmer = Stemmer((e for one in every for e in one.loose_endings), _SHORTEST_STEM)
        self._lists: dict[str, frozenset[str]] = defaultdict(frozenset)
        for lexicon in every:
            for name, listed in lexicon.lists.items():
                self._lists[name] |= frozenset(listed)
        self.weak = self.listed("weak")
        self.stop = self.listed("stop") - self.weak
        self.judging = frozenset(map(self.stem, self.listed("judging")))
        self.wishing = frozenset(map(self.stem, self.listed("wishing")))
        self._topics = self._by_stem(lexicon.topics for lexicon in every)
        self._choices = self._by_stem(lexicon.choices for lexicon in every)

    def listed(self, name: str) -> frozenset[str]:
        """Return the words of one of the `lists`."""
        return self._lists.get(name, frozenset())

    def says(self, pattern: str, key: str) -> bool:
        """Tell whether a folded text fits one of the `patterns`."""
        return any(lexicon.matches(pattern, key) for lexicon in self._all)

    def without(self, pattern: str, key: str) -> str:
        """Return a folded text without the words that fit one of the `patterns`."""
        framed = frame(key)
        for templates in filter(None, (lexicon.patterns.get(pattern) for lexicon in self._all)):
            for _ in range(2):  # Neighbours share a space, so one pass takes every other.
                framed = templates.sub(" ", framed)
        return framed.strip(" ^$")

    def stem(self, word: str) -> str:
        """Return a word without up to two endings."""
        return self._stemmer.stem(self._stemmer.stem(word))

    def language_of(self, words: Iterable[str], lead: int = 1) -> str | None:
        """Return the language with at least `lead` more small words in a text than any other."""
        seen = set(words)
        counts = {one.language: len(seen & set(one.lists.get("stop", ()))) for one in self._all}
        best = max(counts, key=counts.__getitem__)
        return best if counts.pop(best) - max(counts.values(), default=0) >= lead else None

    def language_by_letters(self, text: str) -> str:
        """Guess the language of a text that has no telling word."""
        own = (one.language for one in self._all if any(c in text for c in one.letters))
        return next(own, FALLBACK_LANGUAGE)

    def note_in(self, sentence: str, language: str) -> str:
        """Return what "remember that ..." asks to have remembered, as it was said."""
        for word in self.lexicons[language].lists.get("note_after", ()):
            if found := re.match(rf"\W*(?:\w+\W+){{1,4}}?{word}\b[\s,:]*", sentence, re.IGNORECASE):
                return sentence[found.end() :].strip()
        return sentence

    def topic(self, word: str) -> str | None:
        """Return the name that a word shares with its synonyms and translations."""
        return self._look_up(self._topics, word)

    def choice(self, word: str) -> str | None:
        """Return the kind of value that a word is, such as `colour` or `number`."""
        if word[0].isdigit() or self.number(word) is not None:
            return "number"
        return self._look_up(self._choices, word)

    def number(self, word: str) -> float | None:
        """Return the value of a folded number word."""
        for lexicon in self._all:
            if (meaning := lexicon.words.get(word)) and "number" in meaning.roles:
                return meaning.number
            if word.isalpha() and (number := parse_number(word, lexicon)) is not None:
                return number
        return None

    def is_unit(self, phrase: str, unit: str) -> bool:
        """Tell whether a folded phrase stands for a unit."""
        return any(one.words[phrase].unit == unit for one in self._all if phrase in one.words)

    def terms(self, text: str | None) -> frozenset[str]:
        """Return what a text is about, for comparing two short texts."""
        return frozenset(
            self.topic(word) or self.stem(word)
            for word in words_of(text or "")
            if word not in self.stop and word not in self.weak
        )

    def _by_stem(self, tables: Iterable[Mapping[str, str]]) -> dict[str, str]:
        names = {word: name for table in tables for word, name in table.items()}
        return {self.stem(word): name for word, name in names.items()} | names

    def _look_up(self, names: Mapping[str, str], word: str) -> str | None:
        # A short word keeps its ending as a stem, and "fans" is still the plural of "fan".
        plural_of = word.removesuffix("s") if len(word) >= _SHORTEST_STEM else word
        return names.get(plural_of) or names.get(word) or names.get(self.stem(word))
