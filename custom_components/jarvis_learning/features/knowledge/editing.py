"""Changes an entry: its text, its tags, whom it is for, and its status."""

from dataclasses import replace

from ...api.request import Request, Response
from ...exceptions import invalid
from ...language import fold
from .engine import Entry, EntrySource, EntryStatus, Scope
from .engine.records import TAGS
from .parts import KnowledgeParts
from .uploads import topic_id


async def async_update(request: Request, parts: KnowledgeParts) -> Response:
    """Change an entry, for an administrator or for the member whose it is."""
    store, data, text = parts.store, request.data, request.text("text").strip()
    if "status" in data and not _is_for_the_caller(request, store.table.get(data["id"])):
        request.require_admin()
    async with request.runtime.storing(erase=bool(text)):
        old = request.record(store.table)
        if old.source is EntrySource.RULE:
            request.require_admin()
            if data.keys() - {"id", "status"}:
                raise invalid("rule_text_is_fixed")
        if "text" in data and not fold(text):
            raise invalid("knowledge_without_text")
        tags = {name: data[name] for name in TAGS if name in data}
        if "topic" in tags:
            tags["topic"] = topic_id(request, tags["topic"])
        entry = _handed_over(request, store.drafter().retagged(old, tags))
        is_edited = entry.identity != old.identity or text not in ("", old.markdown or old.text)
        status = data.get("status")
        if not request.is_admin:
            status = _members_status(request, old, entry, is_edited=is_edited)
        kept = store.update(entry, text, status)
    await parts.library.indexer.async_ready()
    return {
        "item": request.item(store.table, kept.entry),
        "replaced": [request.item(store.table, other) for other in kept.replaced],
        "unshared": old.is_shared and not kept.entry.is_shared,
    }


def _is_for_the_caller(request: Request, entry: Entry | None) -> bool:
    return entry is not None and entry.owner is not None and entry.owner == request.own_person


def _handed_over(request: Request, entry: Entry) -> Entry:
    """Return the entry for the person or the household that the request names."""
    named = request.named_person()
    scope = request.data.get("scope", Scope.PERSON if named else entry.scope)
    if scope is Scope.HOUSEHOLD:
        return replace(entry, scope=scope)
    if (person := named or entry.person or request.own_person) is None:
        raise invalid("knowledge_needs_person")
    if person != entry.owner and not request.env.may_record(person):
        raise invalid("knowledge_not_recording")
    return replace(entry, scope=scope, person=person)


def _members_status(
    request: Request, old: Entry, new: Entry, *, is_edited: bool
) -> EntryStatus | None:
    """Let a member decide for themselves alone. What they write for everyone awaits approval."""
    asked: EntryStatus | None = request.data.get("status")
    if new.owner:
        return asked or (EntryStatus.APPROVED if old.status is EntryStatus.PENDING else None)
    if asked:
        request.require_admin()
    return EntryStatus.PENDING if is_edited else None
