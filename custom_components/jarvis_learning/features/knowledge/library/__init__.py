"""Parses uploads and keeps the search index."""

from .library import Library, async_remove_library

__all__ = ["Library", "async_remove_library"]
