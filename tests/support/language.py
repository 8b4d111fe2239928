"""The shipped words, read once."""

from functools import cache

from custom_components.jarvis_learning.language import MixedLexicon
from custom_components.jarvis_learning.language.reader import load_lexicons


@cache
def mixed_lexicon():
    return MixedLexicon(load_lexicons())
