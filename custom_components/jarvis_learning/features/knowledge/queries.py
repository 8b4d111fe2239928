"""The entries of a cell of the knowledge map, and the uploaded documents."""

from dataclasses import replace
from typing import Any

import voluptuous as vol

from ...api.fields import NAME
from ...api.query_fields import PAGE, page_of, query
from ...api.request import Request, Response
from .engine import Entry, EntryStatus, EntryType, KnowledgeStore
from .engine.map import GENERAL
from .parts import KnowledgeParts
from .services import SEARCH

_CELL = {vol.Optional("subject"): NAME, vol.Optional("topic"): NAME}
_STATUS = {vol.Optional("status"): vol.Coerce(EntryStatus)}


def entry_item(request: Request, store: KnowledgeStore, entry: Entry) -> dict[str, Any]:
    """Return an entry's item. A lesson's text is a document, so its core is given apart."""
    return request.item(store.table, entry) | _lesson(entry)


def _lesson(entry: Entry | None) -> dict[str, str]:
    return {"behaviour": entry.text} if entry and entry.type is EntryType.LESSON else {}


async def _search(request: Request, parts: KnowledgeParts) -> Response:
    found, table = await SEARCH.handler(request, parts), parts.store.table
    return found | {"items": [item | _lesson(table.get(item["id"])) for item in found["items"]]}


async def _entries(request: Request, parts: KnowledgeParts) -> Response:
    store = parts.store
    subject, topic = request.data.get("subject"), request.data.get("topic")
    shipped = store.catalog.profiles(request.language) if subject else ()
    stored, restorable = list(store.table), store.documents.with_earlier_version()

    def select() -> tuple[list[Entry], list[dict[str, Any]]]:
        visible = [entry for entry in stored if request.may_read(store.table, entry)]
        entries = [
            entry
            for entry in (*visible, *shipped)
            if request.data.get("status") in (None, entry.status)
            if subject in (None, entry.subject or GENERAL) and topic in (None, entry.topic)
        ]
        return sorted(entries, key=_rank), _documents(visible, restorable)

    entries, documents = await request.hass.async_add_executor_job(select)
    return {
        "items": [entry_item(request, store, entry) for entry in page_of(request, entries)],
        "total": len(entries),
        "documents": documents,
    }


def _rank(entry: Entry) -> tuple[bool, bool, float]:
    """Put what awaits a decision first, and a manual's many passages last."""
    return entry.status is not EntryStatus.PENDING, entry.document_id is not None, -entry.time


def _documents(entries: list[Entry], restorable: set[str]) -> list[dict[str, Any]]:
    documents: dict[str, dict[str, Any]] = {}
    for entry in entries:
        if entry.document_id:
            new = {"document_id": entry.document_id, "file_name": entry.file_name, "passages": 0}
            documents.setdefault(entry.document_id, new)["passages"] += 1
    return [one | {"has_earlier_version": key in restorable} for key, one in documents.items()]


QUERIES = (
    query("knowledge/list", _entries, PAGE, _CELL, _STATUS),
    replace(SEARCH, command="knowledge/search", handler=_search),
)
