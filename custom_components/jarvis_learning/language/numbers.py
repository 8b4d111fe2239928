"""Numbers in digits and in words."""

import math
import re

from .lexicon import Lexicon, Meaning
from .number_words import MULTIPLIERS
from .term import NUMBER, Term

_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_TEN = 10


def parse_number(word: str, lexicon: Lexicon) -> float | None:
    """Return the value of digits, or of one word such as "einundzwanzig"."""
    if word[-1].isdecimal():
        return float(word.replace(".", "") if _GROUPED.fullmatch(word) else word)
    if not lexicon.number_part.match(word):
        return None
    parts = lexicon.number_part.findall(word)
    if len(parts) == 1 or "".join(parts) != word:
        return None
    values = [lexicon.number_parts[part] for part in parts]
    if all(value in range(1, 100) for value in values):
        return None  # These are listed whole, so it is a word that looks like two numbers.
    total = 0.0
    for value in values:
        total = _append(total, value)
    return total


def number_term(word: str, number: float, start: int, end: int) -> Term:
    """Return the term for a number."""
    return Term(word, f"{number:g}", Meaning(NUMBER, number=number), NUMBER, start, end)


def join_numbers(terms: list[Term]) -> list[Term]:
    """Make one term of "twenty one", "twenty point five" and "minus five"."""
    joined: list[Term] = []
    for term in terms:
        if "number" in term.roles and (whole := _continued(joined, term)):
            taken, number = whole
            start = joined[-taken].start
            joined[-taken:] = [number_term(term.word, number, start, term.end)]
        else:
            joined.append(term)
    return _join_decimals(joined) if len(joined) > 2 else joined


def _join_decimals(terms: list[Term]) -> list[Term]:
    """Join what follows "point", said digit by digit or as one number."""
    joined: list[Term] = []
    digits = ""
    for term in terms:
        number = _value(term)
        spoken = "" if number is None else f"{number:g}"
        spoken = term.word if spoken and term.word.isdecimal() else spoken
        opens = len(joined) > 1 and "point" in joined[-1].roles and _value(joined[-2]) is not None
        if not spoken.isdecimal() or not (opens or (digits and len(spoken) == 1)):
            joined.append(term)
            digits = ""
            continue
        if opens:
            joined.pop()
        digits = spoken if opens else digits + spoken
        whole = _value(joined[-1]) or 0.0
        total = math.copysign(abs(whole) // 1 + float(f"0.{digits}"), whole)
        joined[-1] = number_term(term.word, total, joined[-1].start, term.end)
    return joined


def _continued(before: list[Term], term: Term) -> tuple[int, float] | None:
    """Return how many terms a number continues, and their joint value."""
    number = term.meaning.number or 0.0
    if not before:
        return None
    last = before[-1]
    if "minus" in last.roles:
        return 1, -number
    if (total := _value(last)) is not None:
        return (1, _append(total, number)) if _fits(total, term) else None
    if len(before) == 1 or (total := _value(before[-2])) is None:
        return None
    if "and" in last.roles and total % 100 == 0 and _fits(total, term):
        return 2, total + number
    return None


def _value(term: Term) -> float | None:
    return term.meaning.number if "number" in term.roles else None


def _fits(total: float, term: Term) -> bool:
    """Return whether a number word belongs to the number before it."""
    number = term.meaning.number or 0.0
    if term.word[-1].isdecimal() or not number:
        return False
    if number in MULTIPLIERS:
        return total > 0 and total % 1000 < number and total != number
    places = (place for place in (1000, 100, _TEN, 1) if total % place == 0)
    return total != 0 and number < next(places, 0)


def _append(total: float, number: float) -> float:
    if number in MULTIPLIERS:
        rest = total % 1000
        return total - rest + (rest or 1) * number
    return total + number
