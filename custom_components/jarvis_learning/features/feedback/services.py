"""Services for rating answers and working through the ratings."""

from collections.abc import Iterable
from dataclasses import replace

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME, PERSON
from ...api.request import Request, Response, Service
from ...core.facts import Speaker
from ...exceptions import invalid
from ...language import fold
from ...language.escaping import one_line
from ..knowledge.engine import Entry, StoreFull
from .engine import Feedback, FeedbackStatus, RatedTurn
from .engine.records import MIDDLE, FeedbackCategory, rating_of
from .engine.triage import as_chosen
from .jobs import async_triage_one, async_triage_pending
from .parts import FeedbackParts
from .queries import stale_items


async def _submit_feedback(request: Request, parts: FeedbackParts) -> Response:
    person, comment = request.acting_person(), request.text("comment").strip()
    turn = _turn(request, parts, person)
    if not request.env.may_record(person):
        return {"id": None}
    tracker, trusted = parts.tracker, request.is_admin and person == request.own_person
    async with request.runtime.storing():
        earlier = tracker.rating_by(person, turn.id if turn else None)
        made = tracker.consequences.dependent(earlier) if earlier else None
        feedback = tracker.submit(person, request.data["rating"], comment, turn, trusted=trusted)
    replaced = None
    if earlier and feedback and feedback != earlier:
        replaced = {"rating": earlier.rating, "comment": earlier.comment}
    return {
        "id": feedback.id if feedback else None,
        "replaced": replaced,
        "withdrawn": _if_withdrawn(request, parts, made),
        "stale": stale_items(request, parts, feedback) if feedback else [],
    }


def _if_withdrawn(request: Request, parts: FeedbackParts, entry: Entry | None) -> Response | None:
    table = parts.knowledge.table
    return request.item(table, entry) if entry and table.get(entry.id) is None else None


def _turn(request: Request, parts: FeedbackParts, person: str | None) -> RatedTurn | None:
    turns = parts.tracker.turns
    if (turn_id := request.data.get("turn_id")) is None:
        return turns.last(Speaker(person=person))
    if (turn := turns.get(turn_id)) is None:
        raise invalid("unknown_record", kind="exchanges", id=turn_id)
    if turn.person != request.own_person:
        request.require_admin()
    return turn


async def _triage_feedback(request: Request, parts: FeedbackParts) -> Response:
    runtime, tracker = request.runtime, parts.tracker
    async with runtime.storing():
        if "id" in request.data:
            ids = [request.record(tracker.table).id]
            await async_triage_one(runtime, parts, ids[0])
        else:
            ids = [feedback.id for feedback in tracker.pending()]
            await async_triage_pending(runtime, parts)
    return _items(request, parts, ids)


async def _update_feedback(request: Request, parts: FeedbackParts) -> Response:
    tracker, data, lesson = parts.tracker, request.data, request.text("lesson").strip()
    replaced: tuple[Entry, ...] = ()
    async with request.runtime.storing():
        feedback = request.record(tracker.table)
        _check_update(request, feedback)
        made = tracker.consequences.dependent(feedback)
        if "category" in data or "fault" in data:
            category = data.get("category") or feedback.category or FeedbackCategory.WRONG_DATA
            triage = as_chosen(
                tracker.with_words(feedback),
                category,
                request.env.reader.words,
                fault=data.get("fault", False),
            )
            tracker.recategorise(feedback, triage)
        if lesson:
            try:
                replaced = tracker.teach(request.record(tracker.table), lesson).replaced
            except StoreFull as err:
                raise invalid("knowledge_full", limit=err.limit) from err
        if "title" in data:
            title = one_line(data["title"]) or None
            tracker.table.put(replace(request.record(tracker.table), title=title))
        if "status" in data:
            tracker.set_status(request.record(tracker.table), data["status"])
    return _items(request, parts, [feedback.id]) | {
        "replaced": [request.item(parts.knowledge.table, entry) for entry in replaced],
        "withdrawn": _if_withdrawn(request, parts, made),
    }


def _check_update(request: Request, feedback: Feedback) -> None:
    if not (given := request.data.keys() - {"id"}):
        raise invalid("feedback_needs_change")
    sorts = given != {"status"} or request.data["status"] is FeedbackStatus.PENDING
    if sorts and feedback.rating > MIDDLE:
        raise invalid("praise_needs_no_triage")
    if "lesson" in given and not fold(request.text("lesson")):
        raise invalid("knowledge_without_text")


def _items(request: Request, parts: FeedbackParts, ids: Iterable[str]) -> Response:
    table = parts.tracker.table
    return {
        "items": [
            request.item(table, item) | {"stale": stale_items(request, parts, item)}
            for item in filter(None, map(table.get, ids))
        ]
    }


def _rating(value: object) -> int:
    if (rating := rating_of(value)) is None:
        raise vol.Invalid("expected up, down or a whole number from 1 to 5")
    return rating


SERVICES = (
    Service(
        "submit_feedback",
        {
            vol.Required("rating"): _rating,
            vol.Optional("comment"): cv.string,
            vol.Optional("turn_id"): NAME,
            **PERSON,
        },
        _submit_feedback,
        command="feedback/submit",
    ),
    Service(
        "triage_feedback",
        {vol.Optional("id"): NAME},
        _triage_feedback,
        admin=True,
        command="feedback/triage",
    ),
    Service(
        "update_feedback",
        {
            vol.Required("id"): NAME,
            vol.Optional("status"): vol.Coerce(FeedbackStatus),
            vol.Optional("category"): vol.Coerce(FeedbackCategory),
            vol.Optional("fault"): cv.boolean,
            vol.Optional("lesson"): cv.string,
            vol.Optional("title"): vol.Any("", NAME),
        },
        _update_feedback,
        admin=True,
        command="feedback/update",
    ),
)
