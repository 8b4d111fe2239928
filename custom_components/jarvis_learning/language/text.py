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


def trigrams(text: str) -> set[str]:
    """Return every run of three letters, the text's two ends included."""
    padded = f" {text} "
    return {padded[start : start + 3] for start in range(len(text))}


def text_similarity(key_a: str, key_b: str) -> float:
    """Return how alike two folded texts are, from 0 to 1."""
    if not key_a or not key_b:
        return 0.0
    first, second = trigrams(key_a), trigrams(key_b)
    return 2 * len(first & second) / (len(first) + len(second))
