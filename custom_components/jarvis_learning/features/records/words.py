"""Takes a forgotten exchange's words out of the other records of its turn."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...core.environment import Environment
from ...core.table import Table
from ..quality.engine.records import Exchange


def forget_words(env: Environment, exchange: Exchange) -> None:
    """Leave what the turn taught, without the words. Feedback and phrases follow by themselves."""
    tables, turn_id = env.ledger.tables, exchange.id
    # An action that a caller only told of has its turn's id.
    actions = {turn_id, *exchange.action_ids}
    for name in ("corrections", "corrections_set_aside"):
        _blank(tables[name], "text", lambda one: one.turn_id == turn_id)
        _blank(tables[name], "request", lambda one: one.action_id in actions)
    _blank(tables["errors"], "name", lambda error: error.turn_id == turn_id)
    tables["fixes"].remove(turn_id)
    # A device that did not follow is filed under an id of its own, with the sentence.
    times = {outcome.time for outcome in map(tables["outcomes"].get, actions) if outcome}
    _blank(
        tables["fixes"],
        "text",
        lambda one: one.person == exchange.person and one.entity_id and one.time in times,
    )
    env.forgotten.send()


def _blank(table: Table[Any], field: str, is_meant: Callable[[Any], object]) -> None:
    for record in list(filter(is_meant, table)):
        table.put(replace(record, **{field: None}))
