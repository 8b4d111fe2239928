"""Joins two sides' counts, so that an event which both have counted counts once."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
import math
from typing import Any

from ....core.counters import Counters
from ....core.record import HOUR, Record

type Records = Mapping[str, Mapping[str, Any]]
"""Records by table and id."""

# An outcome joins its list when it is judged, so lists are in order only to within a window.
_DISORDER = HOUR


@dataclass(slots=True)
class _Side:
    listed: Counter[object] = field(default_factory=Counter)
    """The events that this side still lists."""
    maybe_unlisted: Counter[object] = field(default_factory=Counter)
    """The other side's events that are old enough to have left this side's lists."""

    def surplus(self, counts: Mapping[Any, int], key: object) -> int:
        return max(counts.get(key, 0) - self.listed[key] - self.maybe_unlisted[key], 0)


class Counts:
    """A count is its listed events plus a surplus of events that have left their list.

    Listed events have ids, so they join exactly. Nothing tells whether two surpluses stand for
    the same events, so the larger one is kept.
    """

    def __init__(self, counters: Counters[Any], ours: Records, theirs: Records, joined: Records):
        self._counters = counters
        self._ours, self._theirs = self._sides(ours, theirs), self._sides(theirs, ours)
        self._joined = self._sides(joined, joined)

    def join(self, ours: Record, theirs: Record) -> dict[Any, int]:
        """Return the counts of a cell that both sides have."""
        cell = self._counters.cell_id(ours)
        here, there = (getattr(record, self._counters.field) for record in (ours, theirs))
        listed, one, other = self._joined[cell].listed, self._ours[cell], self._theirs[cell]
        return {
            key: count
            for key in {**here, **there}
            if (count := listed[key] + max(one.surplus(here, key), other.surplus(there, key)))
        }

    def _sides(self, own: Records, other: Records) -> defaultdict[str, _Side]:
        sides: defaultdict[str, _Side] = defaultdict(_Side)
        for table, keys_of in self._counters.followed:
            listed = own[table.name]
            for event in listed.values():
                sides[self._counters.cell_id(event)].listed.update(keys_of(event))
            horizon = min((event.time for event in listed.values()), default=math.inf) + _DISORDER
            for event in other[table.name].values():
                if event.time <= horizon and event.id not in listed:
                    sides[self._counters.cell_id(event)].maybe_unlisted.update(keys_of(event))
        return sides
