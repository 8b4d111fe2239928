"""Spelling: what is the same in every language."""

import re
import unicodedata

_APOSTROPHES = "'\u2019`\u00b4"
_JOINERS = "\u200c\u200d"
# Vowel signs and the like. To `re` they are no part of a word.
_MARKS = "".join(c for c in map(chr, range(0x300, 0xAC00)) if unicodedata.category(c)[0] == "M")
# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, so each character counts as a word.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff"
    "\uf900-\ufaff\uff66-\uff9f\U00020000-\U000323af"
)
_LETTERS = rf"[^\W\d_{_UNSPACED}]+"
# Before a vowel an apostrophe parts two words, as in "l'entrée". In "don't" it does not.
_INSIDE = rf"[{_APOSTROPHES}](?!(?i:[aeiouyh\u00e0-\u00e6\u00e8-\u00ef\u00f2-\u00fc\u0153]))"
_WORD = re.compile(
    rf"{_LETTERS}(?:[{_MARKS}{_JOINERS}]+(?:{_LETTERS})?|{_INSIDE}{_LETTERS})*"
    rf"|(?:(?<!\S)-)?\d+(?:[.,]\d+)?|[%°]|[^\W_][{_MARKS}]*"
)
_SPELLINGS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "œ": "oe", ",": "."}
    | dict.fromkeys(_APOSTROPHES + _JOINERS, "")
)
_ACCENTS = re.compile("[\u0300-\u036f]")


def spoken_words(text: str) -> list[str]:
    """Return the words as they were written, without punctuation."""
    return _WORD.findall(unicodedata.normalize("NFC", text))


def fold_words(words: list[str]) -> str:
    """Fold words into a key that has one word for each of them."""
    key = " ".join(words).casefold().translate(_SPELLINGS)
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
