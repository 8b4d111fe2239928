"""The shipped words, read once."""

from custom_components.jarvis_learning.language import load_reader


def mixed_lexicon():
    return load_reader().words
