"""Reads a sentence: its reaction, category, correction and rephrase."""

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
from .text import fold, text_similarity
from .vocabulary import Vocabulary

__all__ = [
    "Category",
    "Cue",
    "Direction",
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
]
