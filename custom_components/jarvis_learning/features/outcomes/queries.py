"""Each turn with the outcomes of its actions, and the actions that no kept turn explains."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME, PERIOD, PERSON
from ...api.query_fields import PAGE, page_of, query
from ...api.request import Request, Response
from ...core.record import Record
from ...learning.outcomes import Outcome, Verdict
from ..quality.engine import Exchange
from .parts import OutcomeParts

_FAILED = "failed"
"""In place of a verdict: the turns that did nothing and went wrong."""

_FILTERS = {
    vol.Optional("area"): NAME,
    vol.Optional("period"): PERIOD,
    vol.Optional("outcome"): vol.In([*map(str, Verdict), _FAILED]),
    vol.Optional("search"): cv.string,
}


@dataclass(slots=True)
class _Row:
    subject: Record
    """The exchange, or else the one action."""
    exchange: Exchange | None
    actions: list[Outcome]


async def _activity(request: Request, parts: OutcomeParts) -> Response:
    outcomes = [*(watch.draft for watch in parts.outcomes.watches.table), *parts.outcomes.results]
    exchanges, filters = list(parts.quality.exchanges), list(_filters(request, parts))

    def select() -> list[_Row]:
        rows = [row for row in _rows(exchanges, outcomes) if request.may_change(row.subject)]
        for keeps in filters:
            rows = list(filter(keeps, rows))
        return sorted(rows, key=lambda row: (row.subject.time, row.subject.id), reverse=True)

    rows = await request.hass.async_add_executor_job(select)
    ratings = {
        feedback.turn_id: feedback.rating
        for feedback in parts.feedback.table
        if feedback.turn_id and request.may_change(feedback)
    }
    items = [_item(request, parts, row, ratings) for row in page_of(request, rows)]
    return {"items": items, "total": len(rows)}


def _rows(exchanges: list[Exchange], judged: list[Outcome]) -> Iterator[_Row]:
    outcomes = {outcome.id: outcome for outcome in judged}
    for exchange in exchanges:
        actions = [outcomes.pop(action) for action in exchange.action_ids if action in outcomes]
        yield _Row(exchange, exchange, actions)
    for outcome in outcomes.values():
        yield _Row(outcome, None, [outcome])


def _filters(request: Request, parts: OutcomeParts) -> Iterator[Callable[[_Row], bool]]:
    env, results = request.env, parts.outcomes.results
    if person := request.named_person():
        yield lambda row: row.subject.person == person
    if area := request.area("area"):
        yield lambda row: any(action.area == area for action in row.actions)
    if period := request.data.get("period"):
        yield lambda row: env.period(row.subject.time) is period
    if (verdict := request.data.get("outcome")) == _FAILED:
        yield lambda row: bool(row.exchange and row.exchange.result.is_failure and not row.actions)
    elif verdict:
        yield lambda row: any(a.outcome == verdict and results.get(a.id) for a in row.actions)
    if words := request.text("search").casefold().strip():
        yield lambda row: row.exchange is not None and words in _words(row.exchange)


def _words(exchange: Exchange) -> str:
    return f"{exchange.text or ''}\n{exchange.reply or ''}".casefold()


def _item(
    request: Request, parts: OutcomeParts, row: _Row, ratings: dict[str, int]
) -> dict[str, Any]:
    results = parts.outcomes.results
    exchange = row.exchange and request.item(parts.quality.exchanges, row.exchange)
    actions = [
        request.item(results, action) | {"pending": results.get(action.id) is None}
        for action in row.actions
    ]
    return {
        **{key: (exchange or actions[0])[key] for key in ("id", "time", "person", "spoken_in")},
        "exchange": exchange,
        "actions": actions,
        "rating": ratings.get(row.subject.id),
    }


QUERIES = (query("activity/list", _activity, PERSON, PAGE, _FILTERS),)
