"""Tells whether a model's text keeps to the figures that it was given."""

from collections.abc import Iterator
import re
import unicodedata

from ....core.codec import encode
from .figures import Figures, percent

LONGEST_TEXT = 3000

_LIST_MARKER = re.compile(r"^[ \t]*(\d)[.)][ \t]", re.MULTILINE)
_ENGLISH = "two three four five six seven eight nine ten eleven twelve"
_GERMAN = "zwei drei vier fünf sechs sieben acht neun zehn elf zwölf"
# "One" and "ein" are left out, because they are mostly not figures.
_SMALL = {"zero": 0, "null": 0} | {
    word: value for words in (_ENGLISH, _GERMAN) for value, word in enumerate(words.split(), 2)
}
_LARGE = re.compile(
    r"\b(?:(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    r"|(?:hundred|thousand|million|dozen)s?|(?:drei|vier|fünf|sech|sieb|acht|neun)zehn(?:mal)?)\b"
    r"|(?:zwan|vier|fünf|sech|sieb|acht|neun)zig|dreißig|dreissig|hundert|tausend|dutzend"
)
_NUMBER = re.compile(
    rf"(?:(?P<digits>\d+(?:[.,]\d+)*)|\b(?P<word>{'|'.join(_SMALL)})(?:mal)?\b)"
    r"(?P<percent>\s*(?:%|per ?cent\b|prozent\b))?"
)
_GROUPED = re.compile(r"\d{1,3}(?:[.,]\d{3})+")


def is_faithful(text: str, figures: Figures) -> bool:
    """Tell whether every number of a text is a figure, and every percentage a rate."""
    text = _without_numbering(text).lower()
    if len(text) > LONGEST_TEXT or _LARGE.search(text) or any(map(_is_other_numeral, text)):
        return False
    rates = set(_percentages(figures))
    anything = rates | set(_numbers(encode(figures)))
    return all(
        not _values(found).isdisjoint(rates if found["percent"] else anything)
        for found in _NUMBER.finditer(text)
    )


def _without_numbering(text: str) -> str:
    markers = [int(marker) for marker in _LIST_MARKER.findall(text)]
    return _LIST_MARKER.sub("", text) if markers == list(range(1, len(markers) + 1)) else text


def _is_other_numeral(char: str) -> bool:
    return unicodedata.category(char) in ("No", "Nl")


def _values(found: re.Match[str]) -> set[float]:
    """Return what a number may mean: 1.200 is a thousand times more in German than in English."""
    if (digits := found["digits"]) is None:
        return {_SMALL[found["word"]]}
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
