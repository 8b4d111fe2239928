"""Adds, replaces, restores and removes documents."""

import asyncio
from dataclasses import replace
from itertools import batched
from pathlib import Path, PurePath

import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from .engine import Draft, EntrySource
from .engine.documents import Revision
from .engine.store import MAX_ENTRIES
from .engine.wording import subject_of
from .library.documents import Document
from .library.progress import Progress
from .parts import KnowledgeParts
from .uploads import draft_of, topic_id

_BATCH = 200
_DRAFTED_SHARE, _STORED_SHARE = 0.7, 0.8
_DOCUMENT = {vol.Required("document_id"): NAME}


async def async_add_file(
    request: Request,
    parts: KnowledgeParts,
    path: Path,
    file_name: str,
    progress: Progress | None = None,
) -> Response:
    """Add a file in place of its earlier version. An upload has a `progress`, and no fixed path."""
    request.require_admin()
    origin, progress = (None, progress) if progress else (str(path), Progress())
    documents = parts.store.documents
    # One at a time, which also bounds the memory that reading takes.
    async with parts.library.revising:
        draft = draft_of(request, EntrySource.UPLOAD)
        document = await parts.library.async_read(path, file_name, progress.reading)
        passages = await request.hass.async_add_executor_job(
            parts.store.drafter().passages,
            _tagged(request, draft, document, file_name),
            progress.watching(document.passages),
            file_name,
        )
        document_id = documents.id_for(passages[0], origin)
        revision, version = documents.revision(document_id, passages, request.data.keys())
        _check_room(parts, revision)
        progress.commit(_DRAFTED_SHARE)
        await _async_revise(request, parts, revision)
    progress.report(_STORED_SHARE)
    await parts.library.indexer.async_ready()
    progress.report(1.0)
    replaces = revision and not revision.is_first
    earlier = {"file_name": file_name, **_counts(revision), "edits": revision.edits}
    return {
        "ids": [entry.id for entry in version],
        "status": version[0].status.value,
        "document_id": document_id,
        "replaced_version": earlier if replaces else None,
        "unchanged": not revision,
        "unread_pages": document.unread_pages,
    }


def _tagged(request: Request, draft: Draft, document: Document, file_name: str) -> Draft:
    return replace(
        draft,
        subject=draft.subject or _subject(request, document, file_name),
        topic=draft.topic or topic_id(request, document.tags.get("topic")),
    )


def _subject(request: Request, document: Document, file_name: str) -> str:
    """Only its names tell what a document is about: a dishwasher has lights and a lock too."""
    name, words = PurePath(file_name).stem.replace("_", " ").strip(), request.env.reader.words
    return (
        document.tags.get("subject")
        or subject_of(name, words)
        or subject_of(document.title or "", words)
        or (name or file_name).casefold()
    )


def _check_room(parts: KnowledgeParts, revision: Revision) -> None:
    store, growth = parts.store, revision.added - len(revision.removed)
    if growth > 0 and len(store.table) - store.counts[EntrySource.RULE] + growth > MAX_ENTRIES:
        raise invalid("knowledge_full", limit=MAX_ENTRIES)


async def _async_revise(request: Request, parts: KnowledgeParts, revision: Revision) -> None:
    if not revision:
        return
    async with request.runtime.storing():
        steps = parts.store.documents.steps(revision)
        try:
            for _ in batched(steps, _BATCH, strict=False):
                await asyncio.sleep(0)
        finally:
            list(steps)  # A caller who is cancelled leaves no mixture of two versions.


def _counts(revision: Revision) -> dict[str, int]:
    return {"added": revision.added, "removed": len(revision.removed)}


async def _restore_document(request: Request, parts: KnowledgeParts) -> Response:
    document_id = request.data["document_id"]
    async with parts.library.revising:
        if not (revision := parts.store.documents.undoing(document_id)):
            raise invalid("no_earlier_version", id=document_id)
        _check_room(parts, revision)
        await _async_revise(request, parts, revision)
    await parts.library.indexer.async_ready()
    return {"document_id": document_id, **_counts(revision)}


async def _remove_document(request: Request, parts: KnowledgeParts) -> Response:
    document_id = request.data["document_id"]
    async with parts.library.revising, request.runtime.storing(erase=True):
        if not (removed := parts.store.documents.remove(document_id)):
            raise invalid("unknown_document", id=document_id)
    return {"removed": removed}


DOCUMENT_SERVICES = (
    Service("remove_document", _DOCUMENT, _remove_document, admin=True, command="document/remove"),
    Service(
        "restore_document", _DOCUMENT, _restore_document, admin=True, command="document/restore"
    ),
)
