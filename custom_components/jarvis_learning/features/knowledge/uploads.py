"""Adds a text to the knowledge store, for `add_knowledge` and for the panel."""

from collections.abc import Sequence

from homeassistant.helpers import area_registry as ar

from ...api.request import Request, Response
from ...exceptions import invalid
from ...language import fold
from .engine import Draft, Entry, EntrySource, EntryType, Result, Scope, StoreFull
from .parts import KnowledgeParts

_LONGEST_NOTE = 700
_BATCH = 200


async def async_add_text(request: Request, parts: KnowledgeParts, text: str) -> Response:
    """Add a note. A long one is cut into passages, unless it is a lesson."""
    if not fold(text):
        raise invalid("knowledge_without_text")
    draft, drafter = (draft_of(request, EntrySource.SERVICE), parts.store.drafter())
    if len(text) <= _LONGEST_NOTE or draft.type is EntryType.LESSON:
        entries = [drafter.note(draft, text)]
    else:
        passages = parts.library.split(text)
        entries = await request.hass.async_add_executor_job(drafter.passages, draft, passages)
    response = await _async_store(request, parts, entries)
    await parts.library.indexer.async_ready()
    return response


def draft_of(request: Request, source: EntrySource) -> Draft:
    """Return what a request says about the entries that it adds."""
    data, env = request.data, request.env
    kind = EntryType(data.get("type", EntryType.EXAMPLE))
    personal = kind is EntryType.PREFERENCE or "person" in data
    scope = Scope(data.get("scope", Scope.PERSON if personal else Scope.HOUSEHOLD))
    person = request.acting_person()
    if data.get("scope") == Scope.PERSON and person is None:
        raise invalid("knowledge_needs_person")
    draft = Draft(
        type=kind,
        source=source,
        scope=scope,
        person=person,
        trusted=request.is_admin,
        subject=data.get("subject"),
        topic=topic_id(request, data.get("topic")),
        agent_id=data.get("agent_id"),
    )
    if (draft.is_personal or not draft.trusted) and not env.may_record(person):
        raise invalid("knowledge_not_recording")
    return draft


def topic_id(request: Request, topic: str | None) -> str | None:
    """Return an area's id for its name or alias, so that renaming it loses nothing."""
    areas = ar.async_get(request.hass)
    if not topic or areas.async_get_area(topic):
        return topic
    named = [areas.async_get_area_by_name(topic), *areas.async_get_areas_by_alias(topic)]
    return next((area.id for area in named if area), topic)


async def _async_store(
    request: Request, parts: KnowledgeParts, entries: Sequence[Entry]
) -> Response:
    if not entries:
        raise invalid("knowledge_without_text")
    store = parts.store
    try:
        store.check_room(entries, trusted=request.is_admin)
    except StoreFull as err:
        raise invalid("knowledge_full", limit=err.limit) from err
    async with request.runtime.storing():
        kept = [store.keep(entry) for entry in entries]
    first = next((one for one in kept if one.result is Result.ADDED), kept[0])
    return {
        "ids": list(dict.fromkeys(one.entry.id for one in kept)),
        "status": first.entry.status.value,
        "document_id": None,
        "result": first.result.value,
        "replaced": [request.item(store.table, old) for one in kept for old in one.replaced],
    }
