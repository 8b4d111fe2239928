"""Joins the two versions of a summary that both sides have."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from ....core.counters import SCORED_RESULTS, Tally, latest
from ....core.environment import Environment
from ....core.record import Timestamp
from ....core.table import Role
from ....learning.rules import Rule
from ....learning.rules.records import Habit
from .counts import Counts, Records

_MOST_VOTES = 50


class Summaries:
    """Knows which events the two sides share."""

    def __init__(
        self, env: Environment, ours: Records, theirs: Records, events: Records, now: Timestamp
    ) -> None:
        """`events` are those of both sides, joined."""
        self._counts = {
            one.table.name: (one.field, Counts(one, ours, theirs, events))
            for one in env.counters
            if ours[one.table.name] and theirs[one.table.name]
        }
        self._hour = env.tallies.cell_id
        self._apart = _hours_apart(env, ours, theirs, now)

    def join(self, table: str, ours: Any, theirs: Any) -> Any:
        """Return the later of the two, under our id, with what only the other one knows."""
        joined = replace(theirs, id=ours.id) if theirs.touched > ours.touched else ours
        if isinstance(joined, Rule):  # What an administrator decided here stands.
            if ours.preference == theirs.preference:
                return replace(joined, status=ours.status, approval=ours.approval)
            return joined if ours.expires else ours
        if isinstance(joined, Habit):
            votes = {vote.id: vote for vote in (*theirs.votes, *ours.votes)}.values()
            return replace(
                joined, votes=tuple(sorted(votes, key=attrgetter("time"))[-_MOST_VOTES:])
            )
        if isinstance(joined, Tally) and self._hour(ours) in self._apart:
            return replace(joined, counts=dict(Counter(ours.counts) + Counter(theirs.counts)))
        if table in self._counts:
            field, counts = self._counts[table]
            joined = replace(joined, **{field: counts.join(ours, theirs)})
        if isinstance(getattr(joined, "recent", None), Mapping):
            keep = max(len(ours.recent), len(theirs.recent), SCORED_RESULTS)
            joined = replace(joined, recent=latest({**theirs.recent, **ours.recent}, keep))
        return joined


def _hours_apart(env: Environment, ours: Records, theirs: Records, now: Timestamp) -> set[str]:
    """Return the hours in which the sides surely counted different events, so that counts add up.

    This also serves the keys whose events are in no list.
    """
    only_ours: set[str] = set()
    only_theirs: set[str] = set()
    doubtful: set[str] = set()
    for name, table in env.ledger.tables.items():
        if table.role is not Role.EVENT or table.limit is None or table.max_age is None:
            continue
        for own, other, found in (ours, theirs, only_ours), (theirs, ours, only_theirs):
            is_full = len(other[name]) >= table.limit()
            for event in own[name].values():
                may_have_left = is_full or event.touched < now - table.max_age
                hours = doubtful if may_have_left or event.id in other[name] else found
                hours.add(env.tallies.cell_id(event))
    return (only_ours & only_theirs) - doubtful
