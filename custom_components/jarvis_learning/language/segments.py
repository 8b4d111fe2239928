"""Cuts a folded sentence into terms: phrases, words and parts of compounds."""

from .lexicon import Lexicon
from .numbers import join_numbers, number_term, parse_number
from .term import UNKNOWN, Term

# Roles that can end a compound, as "licht" ends "Schlafzimmerlicht".
_HEADS = frozenset({"device", "attribute", "task", "metric", "answer", "colour"})
_MIN_HEAD = 4
_MIN_MODIFIER = 3
_MAX_WORD = 48


def segment(key: str, lexicon: Lexicon) -> list[Term]:
    """Return the terms of a folded sentence."""
    words = key.split()
    terms: list[Term] = []
    start = 0
    while start < len(words):
        phrase, end = _longest_phrase(words, start, lexicon)
        if phrase in lexicon.words:
            terms.append(_listed(phrase, lexicon, start, end))
        else:
            terms += _unlisted(phrase, lexicon, start)
        start = end
    return join_numbers(terms)


def word_by_word(key: str, lexicon: Lexicon) -> list[Term]:
    """Return the terms that a listed phrase falls into when its words take endings."""
    return [term for word in key.split() for term in segment(word, lexicon)]


def _longest_phrase(words: list[str], start: int, lexicon: Lexicon) -> tuple[str, int]:
    phrase, end = words[start], start + 1
    longest = phrase, end
    while phrase in lexicon.openings and end < len(words):
        phrase, end = f"{phrase} {words[end]}", end + 1
        if phrase in lexicon.words:
            longest = phrase, end
    return longest


def _listed(phrase: str, lexicon: Lexicon, start: int, end: int) -> Term:
    meaning = lexicon.words[phrase]
    form = meaning.concept or phrase.replace(" ", "")
    if meaning.number is not None:
        form = f"{meaning.number:g}"
    return Term(phrase, form, meaning, meaning.roles, start, end)


def _unlisted(word: str, lexicon: Lexicon, start: int) -> list[Term]:
    if len(word) > _MAX_WORD:
        return [_unknown(word[:_MAX_WORD], lexicon, start)]
    if (number := parse_number(word, lexicon)) is not None:
        return [number_term(word, number, start, start + 1)]
    return _parts(word, lexicon, start) or [_unknown(word, lexicon, start)]


def _parts(word: str, lexicon: Lexicon, start: int) -> list[Term] | None:
    """Read a word as a form of a listed one, or as a compound that ends in one."""
    if base := lexicon.base(word):
        return [_listed(base, lexicon, start, start + 1)]
    if not lexicon.compounds:
        return None
    for cut in range(_MIN_MODIFIER, len(word) - _MIN_HEAD + 1):
        head = lexicon.base(word[cut:])
        if head and len(head) >= _MIN_HEAD and lexicon.words[head].roles & _HEADS:
            modifier = _modifier(word[:cut], lexicon, start)
            return [*modifier, _listed(head, lexicon, start, start + 1)]
    for head in lexicon.short_heads:  # Any other word that short ends a longer one by accident.
        if word.endswith(head) and len(word) - len(head) >= _MIN_MODIFIER:
            modifier = _modifier(word.removesuffix(head), lexicon, start)
            return [*modifier, _listed(head, lexicon, start, start + 1)]
    return None


def _modifier(word: str, lexicon: Lexicon, start: int) -> list[Term]:
    """Read a compound's first part, which may itself begin with a room."""
    if parts := _parts(word, lexicon, start):
        return parts
    for cut in range(len(word) - _MIN_HEAD, _MIN_MODIFIER - 1, -1):
        room = lexicon.base(word[:cut])
        if room and "room" in lexicon.words[room].roles:
            rest = _modifier(word[cut:], lexicon, start)
            return [_listed(room, lexicon, start, start + 1), *rest]
    return [_unknown(word, lexicon, start)]


def _unknown(word: str, lexicon: Lexicon, start: int) -> Term:
    stem = lexicon.stem(word)
    return Term(stem, lexicon.noun_stem(word), UNKNOWN, UNKNOWN.roles, start, start + 1)
