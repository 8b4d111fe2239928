"""Joins two sides' counts, so that an event which both have counted counts once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
import math
from typing import Any

from ....core.record import HOUR, Record

type Records = Mapping[str, Mapping[str, Any]]
"""Records by table and id."""

type Cell = tuple[object, ...]
"""What one summary record is about."""

# An outcome joins its list when it is judged, so lists are in order only to within a window.
_DISORDER = HOUR


@dataclass(frozen=True, slots=True)
class CountedEvents:
    """A table of events, and where each is counted."""

    table: str
    cell: Callable[[Any], Cell]
    keys: Callable[[Any], Iterable[object]]


@dataclass(slots=True)
class _Side:
    listed: Counter[object]
    """The events that this side still lists."""
    maybe_unlisted: Counter[object]
    """The other side's events that are old enough to have left this side's lists."""

    def surplus(self, counts: Mapping[Any, int], key: object) -> int:
        return max(counts.get(key, 0) - self.listed[key] - self.maybe_unlisted[key], 0)


class Counts:
    """A count is its listed events plus a surplus of events that have left their list.

    Listed events have ids, so they join exactly. Nothing tells whether two surpluses stand for
    the same events, so the larger one is kept.
    """

    def __init__(
        self, sources: Iterable[CountedEvents], ours: Records, theirs: Records, joined: Records
    ):
        self._ours: defaultdict[Cell, _Side] = defaultdict(lambda: _Side(Counter(), Counter()))
        self._theirs: defaultdict[Cell, _Side] = defaultdict(lambda: _Side(Counter(), Counter()))
        self._joined: defaultdict[Cell, Counter[object]] = defaultdict(Counter)
        for source in sources:
            _count(self._ours, source, ours[source.table], theirs[source.table])
            _count(self._theirs, source, theirs[source.table], ours[source.table])
            for event in joined[source.table].values():
                self._joined[source.cell(event)].update(source.keys(event))

    def join(
        self, cell: Cell, ours: Mapping[Any, int], theirs: Mapping[Any, int]
    ) -> dict[Any, int]:
        """Return the counts of a cell that both sides have."""
        listed, one, other = self._joined[cell], self._ours[cell], self._theirs[cell]
        return {
            key: count
            for key in {**ours, **theirs}
            if (count := listed[key] + max(one.surplus(ours, key), other.surplus(theirs, key)))
        }


def _count(
    side: Mapping[Cell, _Side],
    source: CountedEvents,
    own: Mapping[str, Record],
    other: Mapping[str, Record],
) -> None:
    for event in own.values():
        side[source.cell(event)].listed.update(source.keys(event))
    horizon = min((event.time for event in own.values()), default=math.inf) + _DISORDER
    for event in other.values():
        if event.time <= horizon and event.id not in own:
            side[source.cell(event)].maybe_unlisted.update(source.keys(event))
