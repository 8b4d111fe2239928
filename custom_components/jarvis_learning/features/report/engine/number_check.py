"""Tells whether a model's text keeps to the figures that it was given."""

from collections.abc import Iterator
import re
import unicodedata

from ....core.codec import encode
from ....language import MixedLexicon, fold, words_of
from .figures import Figures, percent

LONGEST_TEXT = 3000

_LIST_MARKER = re.compile(r"^[ \t]*(\d)[.)][ \t]", re.MULTILINE)
_NUMBER = re.compile(r"(?P<digits>\d+(?:[.,]\d+)*)|[^\W\d_]+")
# A larger number may be one part of several words, so it cannot be checked.
_LARGEST_IN_WORDS = 12
_UNIT_LENGTH = 16
_GROUPED = re.compile(r"\d{1,3}(?:[.,]\d{3})+")


def is_faithful(text: str, figures: Figures, words: MixedLexicon) -> bool:
    """Tell whether every number of a text is a figure, and every percentage a rate."""
    text = _without_numbering(text)
    if len(text) > LONGEST_TEXT or any(map(_is_other_numeral, text)):
        return False
    rates = set(_percentages(figures))
    anything = rates | set(_numbers(encode(figures)))
    for found in _NUMBER.finditer(text):
        if (values := _values(found, words)) is not None:
            after = words_of(text[found.end() : found.end() + _UNIT_LENGTH])
            is_rate = any(words.is_unit(" ".join(after[:n]), "percent") for n in (1, 2))
            if values.isdisjoint(rates if is_rate else anything):
                return False
    return not words.says("vague_number", fold(text))


def _without_numbering(text: str) -> str:
    markers = [int(marker) for marker in _LIST_MARKER.findall(text)]
    return _LIST_MARKER.sub("", text) if markers == list(range(1, len(markers) + 1)) else text


def _is_other_numeral(char: str) -> bool:
    return unicodedata.category(char) in ("No", "Nl")


def _values(found: re.Match[str], words: MixedLexicon) -> set[float] | None:
    """Return what a number may mean: 1.200 is a thousand times more in German than in English."""
    if (digits := found["digits"]) is None:
        word = fold(found[0])
        forms = (word.removesuffix(ending) for ending in ("", *words.listed("number_endings")))
        number = next((n for n in map(words.number, forms) if n is not None), None)
        if number is None or number == 1:  # "One" is mostly not a figure.
            return None
        return {number} if number <= _LARGEST_IN_WORDS else set()
    spellings = [digits.replace(",", ".")]
    if _GROUPED.fullmatch(digits):
        spellings.append(re.sub(r"[.,]", "", digits))
    return {float(spelling) for spelling in spellings if spelling.count(".") < 2}


def _percentages(figures: Figures) -> Iterator[float]:
    shares = (share.rate for share in figures.quality.values())
    for rate in (figures.success_rate, figures.previous_success_rate, *shares):
        if rate is not None:
            yield from (percent(rate), round(rate * 100, 1), round(rate * 100, 2))
    if figures.change is not None:
        yield abs(figures.change)


def _numbers(value: object) -> Iterator[float]:
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers(part)
    elif isinstance(value, int | float):
        yield value
