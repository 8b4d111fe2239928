"""Rules, standing and withdrawn, the prompt, the whole fix-it inbox, and the thresholds."""

from dataclasses import replace
from typing import Any

from ...api.fields import PERSON
from ...api.query_fields import PAGE, page_of, query
from ...api.request import Request, Response, Service
from ...api.services import SERVICES
from ...core.record import Record
from ...core.table import Table
from ...learning.rules import Rule
from ..fixes.inbox import async_items
from ..thresholds.engine import LIMITS, Threshold

_GET_CONTEXT: Service = SERVICES["get_context"]


def visible_rules(request: Request, person: str | None) -> list[Rule]:
    """Return the rules that the caller may see. For a person: their own and the household's."""
    return _visible(request, request.coordinator.learner.rules.table, person)


def _visible[R: Record](request: Request, table: Table[R], person: str | None) -> list[R]:
    return [
        rule
        for rule in table
        if request.may_read(table, rule) and (person is None or rule.person in (None, person))
    ]


async def _rules(request: Request) -> Response:
    book, person = request.coordinator.learner.rules, request.named_person()
    rules, withdrawn = visible_rules(request, person), _visible(request, book.withdrawn, person)
    rules.sort(key=lambda rule: rule.time, reverse=True)
    withdrawn.sort(key=lambda rule: rule.withdrawn, reverse=True)
    return {
        "items": [_with_evidence(request, rule) for rule in rules],
        "total": len(rules),
        "withdrawn": [request.item(book.withdrawn, rule) for rule in withdrawn],
    }


def _with_evidence(request: Request, rule: Rule) -> dict[str, Any]:
    learner = request.coordinator.learner
    table = learner.corrections.table
    # A member reads the household's rule, but not what was said at a satellite to teach it.
    corrections = [
        request.item(table, correction)
        for correction in map(table.get, rule.evidence)
        if correction and request.may_read(table, correction)
    ]
    return request.item(learner.rules.table, rule) | {"corrections": corrections}


async def _preview(request: Request) -> Response:
    """Answer as `get_context` does, but for an unknown speaker if no person is named."""
    speaker = request if "person" in request.data else replace(request, own_person=None)
    return await _GET_CONTEXT.handler(speaker)


async def _fixes(request: Request) -> Response:
    inbox, person = request.coordinator.learner.fixes, request.own_person
    if request.is_admin:
        fixes = inbox.ranked(None, closed=True)
    else:
        fixes = inbox.ranked(person, closed=True) if person else []
    items = await async_items(request.coordinator, page_of(request, fixes), request.language)
    return {"items": items, "total": len(fixes)}


async def _thresholds(request: Request) -> Response:
    return {
        "enabled": request.coordinator.settings.adaptive_thresholds.enabled,
        "items": [_threshold(request, threshold) for threshold in Threshold],
    }


def _threshold(request: Request, threshold: Threshold) -> dict[str, Any]:
    thresholds, limits = request.coordinator.learner.thresholds, LIMITS[threshold]
    value, decided = thresholds.value(threshold), thresholds.decisions.get(threshold)
    return {
        "threshold": threshold.value,
        "value": value,
        "default": limits.default,
        "lowest": limits.lowest,
        "highest": limits.highest,
        "can_roll_back": value != limits.default or bool(decided and decided.values),
    }


QUERIES = (
    query("rule/list", _rules, PERSON),
    replace(_GET_CONTEXT, name="prompt/preview", handler=_preview),
    query("fix/list", _fixes, PAGE),
    query("threshold/list", _thresholds),
)
