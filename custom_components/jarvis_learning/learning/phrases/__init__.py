"""Words that stand for commands: which phrase a sentence is, and how one comes about."""

from .finder import PhraseFinder
from .learning import PhraseLearning

__all__ = ["PhraseFinder", "PhraseLearning"]
