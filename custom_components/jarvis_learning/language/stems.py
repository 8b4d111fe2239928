"""Takes endings off words."""

from collections.abc import Iterable

from .text import fold

_MIN_STEM = 3


class Stemmer:
    """Knows one list of endings."""

    def __init__(self, endings: Iterable[str], shortest: int = _MIN_STEM) -> None:
        """Leave at least `shortest` letters of any word."""
        self._endings = frozenset(endings)
        self._sizes = sorted({len(ending) for ending in self._endings})
        self._shortest = shortest

    def stems(self, word: str) -> list[str]:
        """Return the word without each ending that it may have, the shortest ending first."""
        room = len(word) - self._shortest
        return [word[:-n] for n in self._sizes if n <= room and word[-n:] in self._endings]

    def stem(self, word: str) -> str:
        """Return the word without its longest ending."""
        return stems[-1] if (stems := self.stems(word)) else word


class NounStemmer:
    """Brings all forms of a noun to the same letters, which need not be a word."""

    def __init__(self, endings: list[str], sound_changes: str) -> None:
        """Take the changes as "rz > r, c > k": before an ending, and in the dictionary."""
        self._first, self._further = Stemmer(endings), Stemmer(endings, _MIN_STEM + 1)
        pairs = (change.split(">") for change in sound_changes.split(",") if change.strip())
        self._changes = sorted(((fold(a), fold(b)) for a, b in pairs), key=lambda c: -len(c[0]))

    def stem(self, word: str) -> str:
        """Go on until nothing changes, as a noun may itself end like an ending."""
        stem = self._settled(self._first.stem(word))
        for _ in range(_MIN_STEM):
            if (shorter := self._further.stem(stem)) == stem:
                break
            stem = self._settled(shorter)
        return stem

    def _settled(self, stem: str) -> str:
        for changed, plain in self._changes:
            if stem.endswith(changed) and len(stem) > len(changed) + 1:
                return stem.removesuffix(changed) + plain
        return stem[:-1] if len(stem) > _MIN_STEM and stem[-1] == stem[-2] else stem
