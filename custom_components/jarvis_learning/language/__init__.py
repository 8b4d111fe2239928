"""Reads a sentence: its reaction, category, correction and rephrase."""

from .mixed import MixedLexicon
from .reader import Reader, load_reader
from .readings import (
    Category,
    Cue,
    Direction,
    NamedArea,
    NamedEntity,
    NameMatch,
    Reaction,
    Reading,
    ReplyReading,
)
from .spelling import text_similarity
from .text import fold, words_of
from .vocabulary import Vocabulary

__all__ = [
    "Category",
    "Cue",
    "Direction",
    "MixedLexicon",
    "NameMatch",
    "NamedArea",
    "NamedEntity",
    "Reaction",
    "Reader",
    "Reading",
    "ReplyReading",
    "Vocabulary",
    "fold",
    "load_reader",
    "text_similarity",
    "words_of",
]
