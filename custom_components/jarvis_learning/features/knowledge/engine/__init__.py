"""One store for notes, documents, preferences, good practices and lessons."""

from .records import Audience, Draft, Entry, EntrySource, EntryStatus, EntryType, Passage, Scope
from .store import KnowledgeStore, StoreFull

__all__ = [
    "Audience",
    "Draft",
    "Entry",
    "EntrySource",
    "EntryStatus",
    "EntryType",
    "KnowledgeStore",
    "Passage",
    "Scope",
    "StoreFull",
]
