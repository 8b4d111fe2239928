"""Words that stand for commands: which phrase a sentence is, and how one comes about."""

from .finder import PhraseFinder

__all__ = ["PhraseFinder"]
