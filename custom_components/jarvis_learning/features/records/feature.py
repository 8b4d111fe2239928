"""Services that read what was learned, and that forget it."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
import itertools
from operator import attrgetter
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ...api.fields import LANGUAGE, NAME, PERSON
from ...api.query_fields import query
from ...api.request import Request, Response, Service
from ...core.record import Record, Timestamp
from ...core.table import Table
from ...exceptions import invalid
from ..feedback.engine.records import Feedback
from ..fixes.engine import FixInbox
from ..fixes.inbox import async_items, visible_fixes
from ..knowledge.engine.records import Entry
from ..quality.engine.records import Exchange
from .words import forget_words


@dataclass(frozen=True, slots=True)
class RecordParts:
    """The inbox, whose rows are groups of records, and the ways to forget many records."""

    fixes: FixInbox
    forget_person: Callable[[str], int]
    forget_since: Callable[[Timestamp, str | None], int]
    forget_everything: Callable[[], int]


KINDS = (
    "outcomes",
    "corrections",
    "rules",
    "withdrawn_rules",
    "exchanges",
    "errors",
    "fixes",
    "reports",
    "adjustments",
    "proposals",
    "feedback",
    "knowledge",
)
_FIXES = "fixes"
_DEFAULT_PAGE = 100
_ITEMS_A_STEP = 5
_LARGEST_PAGE = 20_000


async def _list_records(request: Request, parts: RecordParts) -> Response:
    person, start = request.named_person(), request.data["offset"]
    page = slice(start, start + request.data["limit"])
    if request.data["kind"] == _FIXES:
        rows = visible_fixes(request, parts.fixes, person)
        items = await async_items(request.runtime, parts.fixes, rows[page], request.language)
        return {"items": items, "total": len(rows)}
    table = request.env.ledger.tables[request.data["kind"]]
    stored = list(table)

    def select() -> list[Record]:
        visible = (r for r in stored if person in (None, r.person) and request.may_read(table, r))
        return sorted(visible, key=attrgetter("time", "id"), reverse=True)

    visible = await request.hass.async_add_executor_job(select)
    items = []
    for records in itertools.batched(visible[page], _ITEMS_A_STEP, strict=False):
        items += [request.item(table, record) for record in records]
        await asyncio.sleep(0)
    return {"items": items, "total": len(visible)}


def _forget_fix(request: Request, parts: RecordParts) -> int:
    person = None if request.is_admin else request.acting_person()
    if not (removed := parts.fixes.forget(request.data["id"], person)):
        raise invalid("unknown_record", kind=_FIXES, id=request.data["id"])
    return removed


def _forget_record(request: Request, table: Table[Any], record: Record) -> int:
    removed = table.remove(record.id)
    if isinstance(removed, Exchange):
        forget_words(request.env, removed)
    return int(removed is not None)


async def _forget(request: Request, parts: RecordParts) -> Response:
    forget = _what_to_forget(request, parts)
    async with request.runtime.storing(erase=True):
        removed = forget()
    return {"removed": removed}


def _what_to_forget(request: Request, parts: RecordParts) -> Callable[[], int]:
    data = request.data
    given = {field for field in ("person", "kind", "id", "since", "everything") if data.get(field)}
    if given == {"everything"}:
        request.require_admin()
        return parts.forget_everything
    if given == {"kind", "id"} and data["kind"] == _FIXES:
        return lambda: _forget_fix(request, parts)
    if given == {"kind", "id"}:
        table = request.env.ledger.tables[data["kind"]]
        record = request.record(table)
        return lambda: _forget_record(request, table, record)
    if given in ({"since"}, {"since", "person"}):
        whose = request.named_person() if request.is_admin else request.acting_person()
        since = dt_util.as_utc(data["since"]).timestamp()
        return lambda: parts.forget_since(since, whose)
    if given == {"person"} and (person := _departed_person(request) or request.named_person()):
        return lambda: parts.forget_person(person)
    raise invalid("forget_needs_one_choice")


def _departed_person(request: Request) -> str | None:
    """Return the field `person` if it is the bare id that a deleted person's records show."""
    person: str = request.data["person"]
    is_bare = request.is_admin and "." not in person
    return (
        person if is_bare and any(person in held for held in _people_in_tables(request)) else None
    )


def _people_in_tables(request: Request) -> Iterator[dict[str, int]]:
    """Count each person's records, with the ratings and lessons that quote a turn of theirs."""
    for table in request.env.ledger.tables.values():
        held = Counter(map(attrgetter("person"), table))
        if table.kind in (Feedback, Entry):
            held.update(map(attrgetter("speaker"), table))
        yield {person: held[person] * table.role.counts_as_record for person in filter(None, held)}


async def _deleted_people(request: Request, _parts: RecordParts) -> Response:
    """Return whose data is still here although they are not. A member learns of nobody."""
    counts = Counter[str]()
    for held in _people_in_tables(request) if request.is_admin else ():
        counts.update(held)
        await asyncio.sleep(0)
    deleted = sorted(counts.keys() - request.runtime.house.people.all().keys())
    return {"items": [{"person": person, "records": counts[person]} for person in deleted]}


def _count(highest: int) -> Any:
    return vol.All(vol.Coerce(int), vol.Range(0, highest))


QUERIES = (query("person/deleted", _deleted_people),)

SERVICES = (
    Service(
        "list_records",
        {
            vol.Required("kind"): vol.In(KINDS),
            **PERSON,
            vol.Optional("limit", default=_DEFAULT_PAGE): _count(_LARGEST_PAGE),
            vol.Optional("offset", default=0): _count(2**31),
            vol.Optional("language"): LANGUAGE,
        },
        _list_records,
        query=True,
        command="record/list",
    ),
    Service(
        "forget",
        {
            **PERSON,
            vol.Optional("kind"): vol.In(KINDS),
            vol.Optional("id"): NAME,
            vol.Optional("since"): cv.datetime,
            vol.Optional("everything"): cv.boolean,
        },
        _forget,
        command="record/forget",
    ),
)
