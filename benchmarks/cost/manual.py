"""Made-up text with a vocabulary of a manual's size."""

from itertools import accumulate, product
import random

WORDS = ("filter", "kettle", "descale", "boiler", "router", "bins", "winter", "plants", "oven")
_SYLLABLES = ["".join(pair) for pair in product("bdklmr", "aeo")]
_VOCABULARY = [*WORDS, *map("".join, product(_SYLLABLES, repeat=3))]
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(_VOCABULARY) + 1)))


def prose(chance: random.Random, words: int) -> str:
    """Return a sentence in which, as in real text, a few words are common and most are rare."""
    return " ".join(chance.choices(_VOCABULARY, cum_weights=_WEIGHTS, k=words)).capitalize() + "."
