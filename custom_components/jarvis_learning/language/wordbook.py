"""The words for notes and feedback, of all languages at once, since people mix them."""

from collections.abc import Iterable, Mapping
import re
from typing import Any

from .folders import read_tables
from .text import fold

_ENDINGS = ("ing", "en", "es", "ed", "er", "e", "s", "n")
_SHORTEST_ROOT = 3


def words_of(text: str) -> list[str]:
    """Return a text's folded words."""
    return fold(text).split()


def root(word: str) -> str:
    """Strip up to two endings. It is cruder than a stemmer, and much quicker."""
    for _ in range(2):
        for ending in _ENDINGS:
            if word.endswith(ending) and len(word) - len(ending) > _SHORTEST_ROOT:
                word = word.removesuffix(ending)
                break
    return word


class Wordbook:
    """Word lists and phrases from one data file a language."""

    def __init__(self, files: Mapping[str, Mapping[str, Any]]) -> None:
        """Join the lists of every language."""
        self._files = files
        self._stop_by_language = {
            language: frozenset(_entries(data["words"]["stop"])) for language, data in files.items()
        }
        self.weak = self._set("words", "weak")
        self.stop = self._set("words", "stop") - self.weak
        self.liking = self._set("words", "liking")
        self.negations = self._set("words", "negations")
        self.favourite = tuple(self._set("words", "favourite"))
        self.copulas = self._set("words", "copulas")
        self.preferring = self._set("sentences", "preferring")
        self.judging = frozenset(map(root, self._set("feedback", "judging")))
        self.vague = self._set("feedback", "vague")
        self.addressing = self._set("feedback", "addressing")
        self.wishing = frozenset(map(root, self._set("feedback", "wishing")))
        self.question = self._set("feedback", "question")
        self.nothing = self._set("feedback", "nothing")
        self.remember = {
            language: [s.replace("{lead}", part["lead"]) for s in part["remember"]]
            for language, data in files.items()
            if (part := data["sentences"])
        }
        self._synonyms = self._groups("synonyms")
        self._choices = self._groups("choices")
        self._patterns: dict[str, re.Pattern[str]] = {}

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages that have a file."""
        return tuple(self._files)

    def language_of(self, words: Iterable[str], lead: int = 1) -> str | None:
        """Return the language with at least `lead` more small words in a text than any other."""
        seen = set(words)
        *_, (second, _), (most, language) = sorted(
            (len(seen & stop), language) for language, stop in self._stop_by_language.items()
        )
        return language if most - second >= lead else None

    def note_in(self, sentence: str, language: str) -> str:
        """Return what "remember that ..." asks to have remembered, as it was said."""
        for word in _entries(self._files[language]["sentences"]["note_after"]):
            if found := re.match(rf"\W*(?:\w+\W+){{1,4}}?{word}\b[\s,:]*", sentence, re.IGNORECASE):
                return sentence[found.end() :].strip()
        return sentence

    def concept(self, word: str) -> str | None:
        """Return the name of a word's group of synonyms."""
        return _look_up(self._synonyms, word)

    def choice(self, word: str) -> str | None:
        """Return the kind of value that a word is, such as `colour` or `number`."""
        return "number" if word[0].isdigit() or word == "-" else _look_up(self._choices, word)

    def terms(self, text: str | None) -> frozenset[str]:
        """Return what a text is about, for comparing two short texts."""
        return frozenset(
            self.concept(word) or root(word)
            for word in words_of(text or "")
            if word not in self.stop and word not in self.weak
        )

    def says(self, kind: str, folded: str) -> bool:
        """Tell whether a folded text holds one of the phrases of a list in `feedback`."""
        if (pattern := self._patterns.get(kind)) is None:
            lists = (data["feedback"][kind] for data in self._files.values())
            phrases = "|".join(_pattern(phrase) for text in lists for phrase in text.split(","))
            pattern = self._patterns[kind] = re.compile(rf"\b(?:{phrases})\b")
        return pattern.search(folded) is not None

    def _set(self, section: str, key: str) -> frozenset[str]:
        return frozenset(w for data in self._files.values() for w in _entries(data[section][key]))

    def _groups(self, section: str) -> dict[str, str]:
        return {
            form: name
            for data in self._files.values()
            for name, text in data[section].items()
            for word in _entries(text)
            for form in (word, root(word))
        }


def _look_up(groups: Mapping[str, str], word: str) -> str | None:
    plural_of = word[:-1] if len(word) > _SHORTEST_ROOT and word[-1] == "s" else word
    return groups.get(plural_of) or groups.get(word) or groups.get(root(word))


def _entries(text: str) -> list[str]:
    return [fold(entry) for entry in text.split(",")]


def _pattern(phrase: str) -> str:
    parts = (
        r"(?:\S+ ){0,4}" if word == "..." else fold(word) + (r"\w* " if word[-1] == "*" else " ")
        for word in phrase.split()
    )
    return "".join(parts).rstrip()


# Home Assistant imports an integration in the executor, so this read does not block the loop.
WORDBOOK = Wordbook(read_tables("notes.toml"))
