"""The sensor for knowledge. It counts, and holds no text."""

from typing import Any

from ...api.sensor_description import LearningSensorDescription
from ...runtime import Runtime
from .engine import EntryStatus, EntryType
from .parts import KnowledgeParts


def _entries(runtime: Runtime, parts: KnowledgeParts, _person: str | None) -> dict[str, Any]:
    counts = parts.store.counts
    return {str(key): counts[key] for key in (*EntryType, *EntryStatus, "stale")}


SENSORS: tuple[LearningSensorDescription[KnowledgeParts], ...] = (
    LearningSensorDescription(
        key="knowledge",
        topics=frozenset({"knowledge"}),
        value_fn=lambda parts, _: len(parts.store.table),
        attributes_fn=_entries,
    ),
)
