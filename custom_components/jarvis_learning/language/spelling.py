"""The one place that tells how alike names, words and texts are."""

from array import array
from collections import Counter
from collections.abc import Iterable, Set as AbstractSet
from difflib import SequenceMatcher
import re
from string import ascii_lowercase

_DIGRAPHS = {"sch": "s", "ph": "f", "ae": "e", "oe": "o", "ue": "u", "ie": "i"}
_DIGRAPHS |= {"ai": "ei", "ea": "i", "ee": "i", "tz": "s", "gh": "", "x": "ks"}
_DIGRAPH = re.compile("|".join(_DIGRAPHS))
_ALIKE = str.maketrans("bdgcqvwzy", "ptkkkffsi", "h")
_DOUBLED = re.compile(r"(\D)\1+")
_WEAK_ENDING = re.compile(r"(?<=\w{4})(?:er|a|e)$")
_DIGITS = re.compile(r"\d+")
_SOUNDS_THE_SAME = 0.95
CLEAR = 0.8
_CONTAINED = 0.7
_OTHER_NUMBER = 0.7
_MIN_PART = 4


class SpellingIndex:
    """Narrows thousands of names down to those worth comparing."""

    def __init__(self, names: Iterable[str]) -> None:
        """Index folded names by the trigrams of their sound."""
        self._places: dict[str, array[int]] = {}
        self._sizes = array("I")
        for place, name in enumerate(names):
            grams = _trigrams(_sound(name))
            self._sizes.append(len(grams))
            for gram in grams:
                self._places.setdefault(gram, array("I")).append(place)

    def closest(self, name: str) -> list[int]:
        """Return the places of names that share some sound, the closest first."""
        grams = _trigrams(_sound(name))
        shared: Counter[int] = Counter()
        for gram in grams:
            shared.update(self._places.get(gram, ()))
        return sorted(shared, key=lambda at: (-shared[at] / (len(grams) + self._sizes[at]), at))


def resemblance(first: str, second: str) -> float:
    """Return how alike two folded names are, from 0 to 1."""
    if first == second:
        return 1.0
    score = _likeness(first, second)
    # With so few sounds left, any two names are somewhat alike.
    if (heard := _likeness(_sound(first), _sound(second))) >= CLEAR:
        score = max(score, heard * _SOUNDS_THE_SAME)
    if score < CLEAR:  # Scattered letters match by chance; runs of them seldom do.
        score = (score + text_similarity(first, second)) / 2
    if _DIGITS.findall(first) != _DIGITS.findall(second):
        return min(score, _OTHER_NUMBER)
    return score


def overlap(first: AbstractSet[str], second: AbstractSet[str]) -> float:
    """Return how alike two sets of terms are, from 0 to 1."""
    return 2 * len(first & second) / (len(first) + len(second)) if first and second else 0.0


def text_similarity(key_a: str, key_b: str) -> float:
    """Return how alike two folded texts are, from 0 to 1."""
    return overlap(_trigrams(key_a), _trigrams(key_b))


def slips(word: str) -> set[str]:
    """Return the spellings one key away. Short words keep their start: "night" is not "light"."""
    splits = [(word[:n], word[n:]) for n in range(len(word) < 7, len(word) + 1)]
    return {
        *(head + tail[1:] for head, tail in splits),
        *(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in splits),
        *(head + letter + tail for head, tail in splits for letter in ascii_lowercase),
        *(head + letter + tail[1:] for head, tail in splits for letter in ascii_lowercase),
    }


def sounds_the_same(first: str, second: str) -> bool:
    """Tell two spellings of one folded word, such as "cosy" and "cozy"."""
    is_soft = {first[0], second[0]} <= set("ckq") or {first[0], second[0]} <= set("sz")
    return (first[0] == second[0] or is_soft) and _sound(first) == _sound(second)


def sound_ends(words: tuple[str, ...]) -> tuple[str, ...]:
    """Return what a slip in one word leaves as it is: another word, or the first sound."""
    if len(words) > 1:
        return f"{words[0]} ", f" {words[-1]}"
    return tuple(_sound(word[0]) for word in words)


def _trigrams(text: str) -> set[str]:
    padded = f" {text} "
    return {padded[start : start + 3] for start in range(len(text))}


def _sound(name: str) -> str:
    plain = _DIGRAPH.sub(lambda match: _DIGRAPHS[match[0]], name)
    return _DOUBLED.sub(r"\1", _WEAK_ENDING.sub("", plain).translate(_ALIKE))


def _likeness(first: str, second: str) -> float:
    shorter, longer = sorted((first, second), key=len)
    whole = SequenceMatcher(None, first, second).ratio()
    if len(shorter) >= _MIN_PART and shorter in longer:
        return max(whole, _CONTAINED)
    # "Leselampe" and "Stehlampe" share half their letters and little else.
    ending = next((n for n in range(len(shorter)) if first[-n - 1] != second[-n - 1]), 0)
    cut = min(ending, len(shorter) - _MIN_PART)
    if cut < _MIN_PART:
        return whole
    return (whole + SequenceMatcher(None, first[:-cut], second[:-cut]).ratio()) / 2
