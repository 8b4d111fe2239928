"""Services for rating answers and working through the ratings."""

from collections.abc import Iterable

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME, PERSON
from ...api.request import Request, Response, Service
from ...core.facts import Speaker
from ...exceptions import invalid
from .engine import FeedbackStatus, RatedTurn
from .engine.records import MIDDLE, rating_of
from .jobs import async_triage_one, async_triage_pending
from .parts import FeedbackParts


async def _submit_feedback(request: Request, parts: FeedbackParts) -> Response:
    person, comment = request.acting_person(), request.text("comment").strip()
    turn = _turn(request, parts, person)
    if not request.env.may_record(person):
        return {"id": None}
    async with request.runtime.storing():
        # The item quotes the turn, so it belongs to whoever spoke.
        whose = turn.person if turn and turn.person else person
        feedback = parts.tracker.submit(whose, request.data["rating"], comment, turn)
    return {"id": feedback.id if feedback else None}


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
    feedback = request.record(parts.tracker.table)
    if request.data["status"] is FeedbackStatus.PENDING and feedback.rating > MIDDLE:
        raise invalid("praise_needs_no_triage")
    async with request.runtime.storing():
        parts.tracker.set_status(feedback, request.data["status"])
    return _items(request, parts, [feedback.id])


def _items(request: Request, parts: FeedbackParts, ids: Iterable[str]) -> Response:
    table = parts.tracker.table
    return {"items": [request.item(table, item) for item in map(table.get, ids) if item]}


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
        {vol.Required("id"): NAME, vol.Required("status"): vol.Coerce(FeedbackStatus)},
        _update_feedback,
        admin=True,
        command="feedback/update",
    ),
)
