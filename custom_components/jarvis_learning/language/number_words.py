"""A language's number words, from the Unicode rules that Assist uses too."""

from collections.abc import Iterator

from unicode_rbnf import RbnfEngine

from .folders import base_language
from .text import fold

MULTIPLIERS = (100, 1000)
# Larger numbers are put together from these.
_SPELLED = (*range(100), *range(100, 1000, 100), *range(1000, 10000, 1000))


def number_words(code: str) -> dict[str, float]:
    """Return the folded words in each gender, case and region. This blocks."""
    regions = (r for r in RbnfEngine.get_supported_languages() if base_language(r) == code)
    return {w: float(n) for region in regions for w, n in _words(RbnfEngine.for_language(region))}


def _words(engine: RbnfEngine) -> Iterator[tuple[str, int]]:
    one = fold(engine.format_number(1).text)
    yield one, 1  # Its other forms are articles and pronouns.
    for number in _SPELLED:
        if number != 1:
            for word in map(fold, set(engine.format_number(number).text_by_ruleset.values())):
                yield word, number
    two = fold(engine.format_number(2).text)
    for number in MULTIPLIERS:  # "Hundred" is said without a "one" too.
        if (word := fold(engine.format_number(2 * number).text)).startswith(two):
            yield word.removeprefix(two).strip(), number
