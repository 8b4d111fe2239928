"""Rules, standing and withdrawn, and the prompt."""

import asyncio
from dataclasses import replace
from typing import Any

from ...api.fields import PERSON
from ...api.query_fields import query
from ...api.request import Request, Response
from ...core.environment import Environment
from ...core.record import Record
from ...core.table import Table
from ...learning.rules import Rule
from .parts import RuleParts
from .services import GET_CONTEXT


def has_owner(env: Environment, rule: Record) -> bool:
    """Tell a rule that is counted and listed from one whose person is excluded or deleted."""
    person = rule.person
    return person is None or bool(env.house.person_name(person) and not env.excludes_person(person))


def visible_rules[R: Record](request: Request, table: Table[R], person: str | None) -> list[R]:
    """Return the rules that the caller may see. For a person: their own and the household's."""
    return [
        rule
        for rule in table
        if request.may_read(table, rule)
        and has_owner(request.env, rule)
        and (person is None or rule.person in (None, person))
    ]


async def _rules(request: Request, parts: RuleParts) -> Response:
    book, person = parts.book, request.named_person()
    rules = visible_rules(request, book.table, person)
    withdrawn = visible_rules(request, book.withdrawn, person)
    rules.sort(key=lambda rule: rule.time, reverse=True)
    withdrawn.sort(key=lambda rule: rule.withdrawn, reverse=True)
    items, ended = [], []
    for rule in rules:
        items.append(_with_evidence(request, parts, rule))
        await asyncio.sleep(0)
    for rule in withdrawn:
        ended.append(request.item(book.withdrawn, rule))
        await asyncio.sleep(0)
    return {"items": items, "total": len(rules), "withdrawn": ended}


def _with_evidence(request: Request, parts: RuleParts, rule: Rule) -> dict[str, Any]:
    table = parts.corrections.table
    # A member reads the household's rule, but not what was said at a satellite to teach it.
    corrections = [
        request.item(table, correction)
        for correction in map(table.get, rule.evidence)
        if correction and request.may_read(table, correction)
    ]
    return request.item(parts.book.table, rule) | {"corrections": corrections}


async def _preview(request: Request, parts: RuleParts) -> Response:
    """Answer as `get_context` does, but for an unknown speaker if no person is named."""
    speaker = request if "person" in request.data else replace(request, own_person=None)
    return await GET_CONTEXT.handler(speaker, parts)


QUERIES = (
    query("rule/list", _rules, PERSON),
    replace(GET_CONTEXT, command="prompt/preview", handler=_preview),
)
