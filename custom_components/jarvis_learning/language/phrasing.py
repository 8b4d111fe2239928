"""Compares a sentence with a phrase, and takes apart the sentence that teaches one."""

from collections.abc import Mapping
import re
from typing import Any, NamedTuple

from .lexicon import Lexicon, Meaning
from .loaded import LOADED
from .readings import Direction
from .spelling import slips, sounds_the_same
from .text import fold

_PADDING = frozenset({"polite", "hesitation", "request"})
_ANSWERS = frozenset({"yes", "no", "thanks", "decline"})
# A word that has one of these says something of its own, and is no slip for another.
_DECISIVE = frozenset({"negation", "no", "instead_of"})
_SHORTEST_SLIP = 5
_SHORTEST_SOUND = 4


class Phrasing:
    """The words of one language, or of none that we can read."""

    def __init__(self, lexicon: Lexicon | None, fillers: str = "") -> None:
        """Collect what may be left out."""
        self._lexicon = lexicon
        self._words = lexicon.words if lexicon else {}
        padding = {word for word, meaning in self._words.items() if meaning.roles & _PADDING}
        padding.update(filter(None, map(fold, fillers.split(","))))
        articles = [word for word, meaning in self._words.items() if "article" in meaning.roles]
        # At the end an article is something else: "schalte ein".
        self._padding = re.compile(
            rf"(?<!\S)(?:(?:{_any_of(padding)})(?: |$)|(?:{_any_of(set(articles))}) )"
        )
        self._digits = {
            word: f"{meaning.number:g}"
            for word, meaning in self._words.items()
            if meaning.number is not None
        } | {word: meaning.unit for word, meaning in self._words.items() if meaning.unit}

    def words(self, text: str) -> tuple[str, ...]:
        """Return the words that count, with numbers as digits."""
        digits = self._digits
        return tuple(digits.get(word, word) for word in self._padding.sub("", fold(text)).split())

    def is_an_answer(self, text: str) -> bool:
        """Tell yes, no, thanks and stop, alone or repeated."""
        words = self.words(text)
        return any(
            all(map(self._answers, parts)) for parts in (words, [" ".join(words)], [fold(text)])
        )

    def agrees(self, text: str) -> bool | None:
        """Tell a plain yes from a plain no, and both from anything else."""
        wordings = (fold(text).split(), self.words(text), [" ".join(self.words(text))])
        for words in filter(None, wordings):
            roles = [self._words[w].roles if w in self._words else frozenset() for w in words]
            for answer, kinds in ((False, {"no", "decline"}), (True, {"yes"})):
                if all(own & kinds for own in roles):
                    return answer
        return None

    def opens_with_a_verb(self, text: str) -> bool:
        """Tell "turn ..." and "dim ..." from "down ..." and "cold ..."."""
        meaning = self._words.get(next(iter(self.words(text)), ""))
        if meaning is None or "particle" in meaning.roles:
            return False
        return "verb" in meaning.roles or meaning.direction is not None

    def is_a_slip(self, heard: tuple[str, ...], phrase: tuple[str, ...]) -> bool:
        """Tell whether speech-to-text may have made these words of a phrase, by one mistake."""
        if len(heard) != len(phrase):
            return False
        differing = [pair for pair in zip(heard, phrase, strict=True) if pair[0] != pair[1]]
        if len(differing) != 1:
            return False
        ((one, other),) = differing
        if not (one + other).isalpha() or self._decides(one) != self._decides(other):
            return False
        shorter, longer = sorted((one, other), key=len)
        if len(shorter) >= _SHORTEST_SOUND and sounds_the_same(one, other):
            return True
        # One word alone has nothing around it to show what was meant.
        is_long = len(longer) >= _SHORTEST_SLIP + 2 * (len(phrase) == 1)
        return is_long and one[0] == other[0] and shorter in slips(longer)

    def _answers(self, word: str) -> bool:
        meaning = self._words.get(word)
        return meaning is not None and bool(
            meaning.roles & _ANSWERS or meaning.direction is Direction.STOP
        )

    def _decides(self, word: str) -> object:
        base = self._lexicon.base(word) if self._lexicon else None
        if (meaning := self._words.get(base or word)) is None:
            return None
        return (meaning.direction, meaning.roles & _DECISIVE) if _is_decisive(meaning) else None


def _is_decisive(meaning: Meaning) -> bool:
    return bool(meaning.direction or meaning.roles & _DECISIVE)


def _any_of(words: set[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


class Lesson(NamedTuple):
    """A sentence that teaches a phrase."""

    phrase: str | None
    """None if it is the start of `commands`, with nothing to show where it ends."""
    commands: str
    opens_with_when: bool


class Cut(NamedTuple):
    """One way to take a phrase off the start of a text."""

    phrase: str
    rest: str
    is_marked: bool
    """There is punctuation between the two."""


class PhraseLessons:
    """How one language says "when I say ..., do ...". The patterns see the text as it came."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """Compile the patterns."""
        self.fillers: str = data["fillers"]
        self._forms = [_pattern(form.format_map(data["parts"])) for form in data["forms"]]
        self._screen = _pattern(data["screen"])
        self._joint = _pattern(data["joint"])
        self._link = _pattern(rf"^(?:[\s,:;.-]|(?:{data['link']})\b)*")

    def may_teach(self, text: str) -> bool:
        """Tell at a glance."""
        return self._screen.search(text) is not None

    def read(self, text: str) -> Lesson | None:
        """Take the sentence apart, if it teaches a phrase."""
        for form in self._forms:
            if found := form.fullmatch(text.strip().rstrip(".!? ")):
                phrase, commands = found.groupdict().get("phrase"), found["commands"] or ""
                is_last = not commands or found.end("commands") == found.end()
                return Lesson(phrase, commands, is_last)
        return None

    def cuts(self, text: str) -> list[Cut]:
        """Return a cut after each word."""
        gaps = re.finditer(r"[,:;.!?\"\u201c\u201d]*\s+", text)
        return [Cut(text[: gap.start()], text[gap.end() :], not gap[0].isspace()) for gap in gaps]

    def parts(self, commands: str) -> list[str]:
        """Return the pieces between "and" and commas."""
        return self._joint.split(self._link.sub("", commands))


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


def lessons_in(language: str) -> PhraseLessons | None:
    """Return the patterns of a language that we can read."""
    return loaded.lessons if (loaded := LOADED.get(language)) else None
