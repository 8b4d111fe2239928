"""Joins the two versions of a summary that both sides have."""

from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from ....core.environment import Environment
from ....core.ledger import Ledger
from ....core.record import HOUR, Record, Timestamp
from ....core.table import Role
from ....core.tallies import Tally
from ....learning.outcomes.statistics import SCORED_RESULTS
from ....learning.rules import Rule
from ....learning.rules.records import Habit
from .counts import Cell, CountedEvents, Counts, Records

_MOST_VOTES = 50
_OUTCOME_CELL = attrgetter("person", "action_type", "area", "period")
_QUALITY_CELL = attrgetter("person", "category")
_COUNTED = {
    "outcome_counts": ("reasons", CountedEvents("outcomes", _OUTCOME_CELL, lambda o: [o.reason])),
    "quality_counts": ("results", CountedEvents("exchanges", _QUALITY_CELL, lambda e: [e.result])),
}
"""The field that holds a table's counts, and what it counts."""


class Summaries:
    """Knows which events the two sides share."""

    def __init__(
        self, env: Environment, ours: Records, theirs: Records, events: Records, now: Timestamp
    ) -> None:
        """`events` are those of both sides, joined."""
        tallies = env.tallies
        self._counts = {
            name: Counts([source], ours, theirs, events)
            for name, (_, source) in _COUNTED.items()
            if ours.get(name) and theirs.get(name)
        }
        sources = [CountedEvents(table.name, _hour, keys) for table, keys in tallies.followed]
        self._tallies = Counts(sources if ours[tallies.table.name] else [], ours, theirs, events)
        self._apart = _hours_apart(env.ledger, ours, theirs, now)

    def join(self, table: str, ours: Any, theirs: Any) -> Any:
        """Return the later of the two, under our id, with what only the other one knows."""
        joined = replace(theirs, id=ours.id) if theirs.touched > ours.touched else ours
        if isinstance(joined, Rule):  # What an administrator decided here stands.
            if ours.preference == theirs.preference:
                return replace(joined, status=ours.status)
            return joined if ours.expires else ours
        if isinstance(joined, Habit):
            votes = {vote.id: vote for vote in (*theirs.votes, *ours.votes)}.values()
            return replace(
                joined, votes=tuple(sorted(votes, key=attrgetter("time"))[-_MOST_VOTES:])
            )
        if isinstance(joined, Tally):
            return replace(joined, counts=self._tally(ours, theirs))
        if table in _COUNTED:
            field, source = _COUNTED[table]
            sides = getattr(ours, field), getattr(theirs, field)
            joined = replace(joined, **{field: self._counts[table].join(source.cell(ours), *sides)})
        if isinstance(getattr(joined, "recent", None), Mapping):
            joined = replace(joined, recent=_latest(ours.recent, theirs.recent))
        return joined

    def _tally(self, ours: Tally, theirs: Tally) -> dict[str, int]:
        if (cell := _hour(ours)) not in self._apart:
            return self._tallies.join(cell, ours.counts, theirs.counts)
        keys = {**ours.counts, **theirs.counts}
        return {key: ours.counts.get(key, 0) + theirs.counts.get(key, 0) for key in keys}


def _hour(record: Record) -> Cell:
    return record.time // HOUR, record.person


def _hours_apart(ledger: Ledger, ours: Records, theirs: Records, now: Timestamp) -> set[Cell]:
    """Return the hours in which the sides surely counted different events, so that counts add up.

    This also serves the keys whose events are in no list.
    """
    only_ours: set[Cell] = set()
    only_theirs: set[Cell] = set()
    doubtful: set[Cell] = set()
    for name, table in ledger.tables.items():
        if table.role is not Role.EVENT or table.limit is None or table.max_age is None:
            continue
        for own, other, found in (ours, theirs, only_ours), (theirs, ours, only_theirs):
            is_full = len(other[name]) >= table.limit()
            for event in own[name].values():
                may_have_left = is_full or event.touched < now - table.max_age
                (doubtful if may_have_left or event.id in other[name] else found).add(_hour(event))
    return (only_ours & only_theirs) - doubtful


def _latest(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> dict[str, Any]:
    """Join two lists of latest results, whose ids sort by time."""
    length = max(len(ours), len(theirs), SCORED_RESULTS)
    return dict(sorted({**theirs, **ours}.items())[-length:])
