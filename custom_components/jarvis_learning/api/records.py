"""Services that read what was learned, and that forget it."""

import asyncio
from collections.abc import Callable
import itertools
from typing import Any

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
import voluptuous as vol

from ..exceptions import invalid
from ..features.fixes import inbox
from ..features.fixes.engine import Fix
from ..features.knowledge import assist as knowledge
from ..learner import Learner
from ..learning.outcomes import Reason
from ..learning.prompt import TOTAL_LENGTH, PromptRequest, joined
from .fields import ACTION_TYPE, LANGUAGE, NAME, PERIOD, PERSON
from .request import Request, Response, Service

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
_ITEMS_A_STEP = 100
_LARGEST_PAGE = 20_000


async def _get_context(request: Request) -> Response:
    coordinator = request.coordinator
    wanted = PromptRequest(
        person=request.named_person() or request.own_person,
        spoken_in=request.area("spoken_in"),
        period=request.data.get("period") or coordinator.env.period(),
        language=request.language,
        text=request.text("text") or None,
        agent_id=request.data.get("agent_id"),
    )
    prompt = coordinator.learner.prompt.build(wanted)
    if wanted.text:
        room = TOTAL_LENGTH - len(prompt.text) - 1
        prompt = joined(prompt, await knowledge.async_retrieve(coordinator, wanted, prompt, room))
    return {"prompt": prompt.text, "rule_ids": list(prompt.rule_ids)}


async def _get_stats(request: Request) -> Response:
    learner, person = request.coordinator.learner, request.named_person()
    summary = learner.outcomes.statistics.summary(
        person=person,
        area=request.area("area"),
        period=request.data.get("period"),
        action_type=request.data.get("action_type"),
    )
    return {
        "outcomes": summary.outcomes,
        "reasons": {reason.value: summary.reasons[reason] for reason in Reason},
        "success_rate": summary.success_rate,
        "sample_size": summary.sample_size,
        "thanked": summary.reasons[Reason.THANKED],
        "kept": summary.reasons[Reason.KEPT],
        "score": summary.score,
        "quality": learner.quality.summary(person),
        "errors": learner.errors.summary(person),
        "loops": learner.loops.summary(person),
        "feedback": learner.feedback.summary(person),
    }


async def _list_records(request: Request) -> Response:
    person, start = request.named_person(), request.data["offset"]
    page = slice(start, start + request.data["limit"])
    if request.data["kind"] == _FIXES:
        rows = _fixes(request, person)
        items = await inbox.async_items(request.coordinator, rows[page], request.language)
        return {"items": items, "total": len(rows)}
    table = request.coordinator.env.ledger.tables[request.data["kind"]]
    visible = [
        record
        for record in table
        if person in (None, record.person) and request.may_read(table, record)
    ]
    visible.sort(key=lambda record: (record.time, record.id), reverse=True)
    items = []
    for records in itertools.batched(visible[page], _ITEMS_A_STEP, strict=False):
        items += [request.item(table, record) for record in records]
        await asyncio.sleep(0)
    return {"items": items, "total": len(visible)}


def _fixes(request: Request, person: str | None) -> list[Fix]:
    """Return the inbox, whose rows are groups of records."""
    if not request.is_admin and (person := request.own_person) is None:
        return []
    return request.coordinator.learner.fixes.ranked(person)


def _forget_fix(request: Request, learner: Learner) -> int:
    person = None if request.is_admin else request.acting_person()
    if not (removed := learner.fixes.forget(request.data["id"], person)):
        raise invalid("unknown_record", kind=_FIXES, id=request.data["id"])
    return removed


async def _forget(request: Request) -> Response:
    forget = _what_to_forget(request)
    async with request.coordinator.storing(erase=True) as learner:
        removed = forget(learner)
    return {"removed": removed}


def _what_to_forget(request: Request) -> Callable[[Learner], int]:
    data = request.data
    given = {field for field in ("person", "kind", "id", "since", "everything") if data.get(field)}
    if given == {"everything"}:
        request.require_admin()
        return Learner.forget_everything
    if given == {"kind", "id"} and data["kind"] == _FIXES:
        return lambda learner: _forget_fix(request, learner)
    if given == {"kind", "id"}:
        table = request.coordinator.env.ledger.tables[data["kind"]]
        record = request.record(table)
        return lambda _: int(table.remove(record.id) is not None)
    if given in ({"since"}, {"since", "person"}):
        whose = request.named_person() if request.is_admin else request.acting_person()
        since = dt_util.as_utc(data["since"]).timestamp()
        return lambda learner: learner.forget_since(since, whose)
    if given == {"person"} and (person := _departed_person(request) or request.named_person()):
        return lambda learner: learner.forget_person(person)
    raise invalid("forget_needs_one_choice")


def _departed_person(request: Request) -> str | None:
    """Return the field `person` if it is the bare id that a deleted person's records show."""
    person: str = request.data["person"]
    tables = request.coordinator.env.ledger.tables.values()
    if request.is_admin and "." not in person:
        return next((r.person for table in tables for r in table if r.person == person), None)
    return None


def _count(highest: int) -> Any:
    return vol.All(vol.Coerce(int), vol.Range(0, highest))


SERVICES = (
    Service(
        "get_context",
        {
            **PERSON,
            vol.Optional("spoken_in"): NAME,
            vol.Optional("period"): PERIOD,
            vol.Optional("text"): cv.string,
            vol.Optional("language"): LANGUAGE,
            vol.Optional("agent_id"): NAME,
        },
        _get_context,
        query=True,
    ),
    Service(
        "get_stats",
        {
            **PERSON,
            vol.Optional("area"): NAME,
            vol.Optional("period"): PERIOD,
            vol.Optional("action_type"): ACTION_TYPE,
        },
        _get_stats,
        query=True,
    ),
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
    ),
)
