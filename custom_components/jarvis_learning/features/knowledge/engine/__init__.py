"""One store for notes, documents, preferences, good practices and lessons."""

from .records import (
    Audience,
    Draft,
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
    Kept,
    Passage,
    Result,
    Scope,
)
from .store import KnowledgeStore, StoreFull

__all__ = [
    "Audience",
    "Draft",
    "Entry",
    "EntrySource",
    "EntryStatus",
    "EntryType",
    "Kept",
    "KnowledgeStore",
    "Passage",
    "Result",
    "Scope",
    "StoreFull",
]
