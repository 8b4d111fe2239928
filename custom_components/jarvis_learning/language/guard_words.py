"""Tells from a name whether it stands for a lock, alarm, valve, siren, gate or door."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
import re

from .folders import read_tables
from .text import fold, fold_words, spoken_words

_REMEMBERED_NAMES = 2048
# A shorter ending of a compound, such as "zu", is an accident of spelling.
_SHORTEST_ENDING = 5


class GuardWords:
    """The words of all languages at once: a device's name need not be in the house's language."""

    def __init__(self, languages: Iterable[Mapping[str, str]]) -> None:
        """Join the languages' lists."""
        lists: dict[str, list[str]] = {}
        self._as_written: dict[str, str] = {}
        for language in map(dict, languages):
            pairs = (pair.split(">") for pair in language.pop("as_written", "").split(",") if pair)
            self._as_written |= {word.strip(): read_as for word, read_as in pairs}
            for kind, entries in language.items():
                lists.setdefault(kind, []).extend(
                    fold_words(entry.split()) for entry in entries.split(",")
                )
        self._lookalikes = _any_of(lists["lookalikes"])
        self._mechanisms = _any_of(lists["mechanisms"])
        self._doors = _any_of(lists["doors"])
        self._hints = _any_of(lists["hints"])
        self._operations = _any_of(lists["operations"])
        self._details = _any_of(lists["details"])
        self._others = _any_of(lists["details"] + lists["appliances"])
        self._joiners = _any_of(lists["joiners"])
        self._idle = _any_of(lists["hints"] + lists["fillers"])
        endings = (e for e in lists["operations"] + lists["fillers"] if len(e) >= _SHORTEST_ENDING)
        self._endings = re.compile(rf"(?<=\w{{3}})(?=(?:{'|'.join(endings)})\b)")
        self.is_guarded = lru_cache(_REMEMBERED_NAMES)(self._is_guarded)
        """Tell a name that shows its bearer to work something guarded."""

    def is_harmless(self, name: str) -> bool:
        """Tell a name that says that it is something else, such as a light."""
        return bool(self._others.search(fold(name))) and not self.is_guarded(name)

    def is_lookalike(self, name: str) -> bool:
        """Tell a name such as "child lock"."""
        return bool(self._lookalikes.search(fold(name))) and not self.is_guarded(name)

    def _is_guarded(self, name: str) -> bool:
        written = (self._as_written.get(word.casefold(), word) for word in spoken_words(name))
        words = " ".join(filter(str.isalpha, fold(" ".join(written)).split()))
        # Compounds are taken apart first: "Garagentoröffner" is a "Garagentor" and an "Öffner".
        words = self._endings.sub(" ", words)
        return any(map(self._shows_one, self._joiners.split(words)))

    def _shows_one(self, whole: str) -> bool:
        words = self._lookalikes.sub(" ", whole)
        is_other, operates = self._others.search(whole), self._operations.search(words)
        named = list(self._mechanisms.finditer(words))
        if operates or not is_other:
            named += self._doors.finditer(words)
        if any(not self._details.search(words, found.end()) for found in named):
            return True
        if is_other or not self._hints.search(words):
            return False
        rest = self._idle.sub("", whole)
        return not rest.strip() or bool(self._operations.search(self._besides_a_hint(words)))

    def _besides_a_hint(self, words: str) -> str:
        # "Opener" is a hint and an operation, but one word cannot be both: "bottle opener".
        return self._hints.sub("", words, count=1)


def load_guard_words() -> GuardWords:
    """Read the data files. This blocks."""
    return GuardWords(read_tables("guard.toml").values())


def _any_of(entries: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(entries, key=len, reverse=True)
    patterns = (re.escape(entry).replace(r"\*", r"\w*") for entry in longest_first)
    return re.compile(rf"\b(?:{'|'.join(patterns)})\b")
