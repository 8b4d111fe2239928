"""The feedback queue, the most urgent first."""

from collections import Counter
from functools import partial
from typing import Any

import voluptuous as vol

from ...api.fields import NAME
from ...api.query_fields import PAGE, page_of, query
from ...api.request import Request, Response
from ...core.facts import Speaker
from ..knowledge.queries import entry_item
from .engine import Feedback, FeedbackStatus, Urgency
from .parts import FeedbackParts

OPEN = (FeedbackStatus.PENDING, FeedbackStatus.ACTIONABLE)

_LEVELS = {urgency.value: level for level, urgency in enumerate(Urgency, 1)}
_STATUS = {vol.Optional("status"): vol.Coerce(FeedbackStatus)}


async def _queue(request: Request, parts: FeedbackParts) -> Response:
    table = parts.tracker.table
    visible = [feedback for feedback in table if request.may_read(table, feedback)]
    queue = [one for one in visible if request.data.get("status") in (None, one.status)]
    queue.sort(key=partial(_rank, request, parts), reverse=True)
    return {
        "items": [_with_lesson(request, parts, feedback) for feedback in page_of(request, queue)],
        "total": len(queue),
        "statuses": dict(Counter(one.status.value for one in visible)),
        "categories": dict(Counter(one.category.value for one in visible if one.category)),
    }


async def _own(request: Request, parts: FeedbackParts) -> Response:
    """Return the caller's rating of a turn, or of their last, which rating again would replace."""
    last = parts.tracker.turns.last(Speaker(person=request.own_person))
    turn_id = request.data.get("turn_id", last.id if last else None)
    feedback = parts.tracker.rating_by(request.own_person, turn_id)
    if feedback is None or not request.may_read(parts.tracker.table, feedback):
        return {"item": None}
    return {"item": _with_lesson(request, parts, feedback)}


def _rank(request: Request, parts: FeedbackParts, feedback: Feedback) -> tuple[int, float]:
    describe = parts.tracker.table.describe
    if feedback.status not in OPEN or describe is None:
        return -1, feedback.time
    # A group adds to an item's own urgency, so only its description has the one that counts.
    return _LEVELS.get(describe(feedback, request.language)["urgency"], 0), feedback.time


def _with_lesson(request: Request, parts: FeedbackParts, feedback: Feedback) -> dict[str, Any]:
    entry = parts.knowledge.table.get(feedback.knowledge_id)
    visible = entry and request.may_read(parts.knowledge.table, entry)
    lesson = entry_item(request, parts.knowledge, entry) if entry and visible else None
    stale = stale_items(request, parts, feedback)
    return request.item(parts.tracker.table, feedback) | {"lesson": lesson, "stale": stale}


def stale_items(request: Request, parts: FeedbackParts, feedback: Feedback) -> list[dict[str, Any]]:
    """Return the entries that a rating keeps from models, as far as the caller may read them."""
    return [
        entry_item(request, parts.knowledge, entry)
        for entry in parts.tracker.consequences.stale(feedback)
        if request.may_read(parts.knowledge.table, entry)
    ]


QUERIES = (
    query("feedback/list", _queue, PAGE, _STATUS),
    query("feedback/own", _own, {vol.Optional("turn_id"): NAME}),
)
