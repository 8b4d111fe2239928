"""One store for notes, documents, preferences, good practices and lessons."""

from .records import Audience, Draft, Entry, EntryStatus, EntryType, Passage, Scope, Source
from .store import KnowledgeStore, StoreFull

__all__ = [
    "Audience",
    "Draft",
    "Entry",
    "EntryStatus",
    "EntryType",
    "KnowledgeStore",
    "Passage",
    "Scope",
    "Source",
    "StoreFull",
]
