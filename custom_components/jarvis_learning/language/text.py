"""Spelling: what is the same in every language."""

import re
import unicodedata

_WORD = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+(?:['’`´][^\W\d_]+)*|[%°]")
_LETTERS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", ",": "."} | dict.fromkeys("'’`´", "")
)


def fold(text: str) -> str:
    """Return the words without case, accents and punctuation."""
    words = " ".join(_WORD.findall(unicodedata.normalize("NFC", text)))
    return words.casefold().translate(_LETTERS)


def text_similarity(key_a: str, key_b: str) -> float:
    """Return how alike two folded texts are, from 0 to 1."""
    first, second = ({k[i : i + 3] for i in range(len(k))} for k in (key_a, key_b))
    return 2 * len(first & second) / (len(first) + len(second) or 1)
