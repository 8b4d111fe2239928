"""Spelling: what is the same in every language."""

import re
import unicodedata

_APOSTROPHES = "'\u2019`\u00b4"
_WORD = re.compile(rf"[^\W\d_]+(?:[{_APOSTROPHES}][^\W\d_]+)*|(?:(?<!\S)-)?\d+(?:[.,]\d+)?|[%°]")
_LETTERS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", ",": "."} | dict.fromkeys(_APOSTROPHES, "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def spoken_words(text: str) -> list[str]:
    """Return the words as they were written, without punctuation."""
    return _WORD.findall(unicodedata.normalize("NFC", text))


def fold_words(words: list[str]) -> str:
    """Fold words into a key that has one word for each of them."""
    key = " ".join(words).casefold().translate(_LETTERS)
    if key.isascii():
        return key
    bare = _ACCENTS.sub("", unicodedata.normalize("NFD", key))
    return unicodedata.normalize("NFC", bare)


def fold(text: str) -> str:
    """Return the words without case, accents and punctuation."""
    return fold_words(spoken_words(text))


def words_of(text: str) -> list[str]:
    """Return a text's folded words."""
    return fold(text).split()
