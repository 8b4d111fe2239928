"""Counts that outlive the events which they count, and rolling scores."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import mul
from typing import Any

from .ledger import Ledger
from .record import DAY, HOUR, Record, Timestamp
from .table import Role, Table

SCORED_RESULTS = 20
_WEIGHTS = tuple(0.9**age for age in range(SCORED_RESULTS))


def latest[V](results: Mapping[str, V], keep: int = SCORED_RESULTS) -> dict[str, V]:
    """Return the results that a score is drawn from. Their ids sort by time."""
    return dict(sorted(results.items())[-keep:])


def rolling_score(cells: Iterable[Any]) -> float | None:
    """Return the mean of the latest points, each weighing a tenth less than the one after it."""
    results = sorted(chain.from_iterable(cell.recent.items() for cell in cells), reverse=True)
    points = [value for _, value in results[:SCORED_RESULTS]]
    weights = _WEIGHTS[: len(points)]
    return round(sum(map(mul, weights, points, strict=True)) / sum(weights), 4) if points else None


class Counters[C: Record]:
    """A table of cells, each of which counts the events of one person and kind by key."""

    def __init__(
        self,
        ledger: Ledger,
        table: Table[C],
        field: str,
        by: Sequence[str] = (),
        points_of: Callable[[Any], float | None] | None = None,
    ) -> None:
        """Keep the counts in a cell's `field`. `by` names the fields it shares with its events.

        With `points_of`, a cell also holds the points of its latest events, in `recent`.
        """
        self.table = table
        self.field = field
        self.followed: list[tuple[Table[Any], Callable[[Any], Iterable[Any]]]] = []
        self._by = (*by, "person")
        self._points_of = points_of
        self._sums: defaultdict[str | None, dict[Any, int]] | None = None
        """Each person's counts, and under None everyone's, so that a look needs no scan."""
        for signal in (ledger.restored, ledger.erased, table.changed):
            signal.connect(self._drop_sums)
        table.evicted.connect(self._take_from_sums)

    def follow[R: Record](self, events: Table[R], keys_of: Callable[[R], Iterable[Any]]) -> None:
        """Count a table's records: revised and forgotten ones are taken back, evicted ones stay."""

        def recount(old: R | None, new: R | None) -> None:
            before, after = (tuple(keys_of(one)) if one else () for one in (old, new))
            if old and new and before == after and self.cell_id(old) == self.cell_id(new):
                return
            if old:
                self._count(old, before, -1)
            if new:
                self._count(new, after, 1)

        self.followed.append((events, keys_of))
        events.changed.connect(recount)

    def cell_id(self, record: Record) -> str:
        """Return the id of the cell that counts an event, or the one that a cell has here."""
        return "|".join(getattr(record, name) or "" for name in self._by)

    def cells(self, **wanted: str | None) -> list[C]:
        """Return the cells whose fields have these values. None is any."""
        cells = list(self.table)
        for name, value in wanted.items():
            if value is not None:
                cells = [cell for cell in cells if getattr(cell, name) == value]
        return cells

    def totals(self, person: str | None = None) -> Counter[Any]:
        """Return the counts of a person, or of everyone, over all cells."""
        if self._sums is None:
            self._sums = defaultdict(dict)
            for cell in self.table:
                self._add_to_sums(cell.person, getattr(cell, self.field))
        sums = self._sums.get(person, {})  # A look must not keep a forgotten id.
        return Counter({key: count for key, count in sums.items() if count > 0})

    def _cell_time(self, event: Record) -> Timestamp:
        return event.time

    def _count(self, event: Record, keys: Sequence[Any], step: int) -> None:
        if not keys:
            return
        cell_id = self.cell_id(event)
        cell: Any = self.table.get(cell_id)
        counts = dict(getattr(cell, self.field)) if cell else {}
        for key in keys:
            if (count := counts.pop(key, 0) + step) >= 0:
                self._add_to_sums(event.person, {key: step})
            if count > 0:
                counts[key] = count
        if not counts:
            self.table.discard(cell_id)
            return
        fields = {name: getattr(event, name) for name in self._by} | {self.field: counts}
        if self._points_of:
            recent = dict(cell.recent) if cell else {}
            recent.pop(event.id, None)
            if step > 0 and (points := self._points_of(event)) is not None:
                recent[event.id] = points
            fields["recent"] = latest(recent)
        time = max(self._cell_time(event), cell.time if cell else 0)
        self.table.store(self.table.kind(id=cell_id, time=time, **fields))

    def _add_to_sums(self, person: str | None, counts: Mapping[Any, int]) -> None:
        if self._sums is not None:
            for whose in {person, None}:
                sums = self._sums[whose]
                for key, count in counts.items():
                    sums[key] = sums.get(key, 0) + count

    def _take_from_sums(self, cell: C) -> None:
        counts = getattr(cell, self.field)
        self._add_to_sums(cell.person, {key: -count for key, count in counts.items()})

    def _drop_sums(self, *_cause: object) -> None:
        self._sums = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tally(Record):
    """What happened to one person in the hour that starts at `time`."""

    counts: Mapping[str, int]


class Tallies(Counters[Tally]):
    """Counts by hour, under keys such as `outcome:positive:kept`: no entity id, no free text."""

    def __init__(self, ledger: Ledger) -> None:
        """Create the table."""
        table = ledger.table("tallies", Tally, role=Role.SUMMARY, max_age=60 * DAY)
        super().__init__(ledger, table, "counts")

    def add(self, time: Timestamp, person: str | None, keys: Sequence[str], step: int = 1) -> None:
        """Count something that is in no table once more, or with a step of -1 once less."""
        self._count(Record(id="", time=time, person=person), keys, step)

    def between(self, start: Timestamp, end: Timestamp) -> dict[str | None, Counter[str]]:
        """Return each person's counts for the hours that begin after `start`, up to `end`."""
        totals: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        for tally in self.table:
            if start < tally.time <= end:
                sums = totals[tally.person]
                for key, count in tally.counts.items():
                    sums[key] = sums.get(key, 0) + count
        return dict(totals)

    def cell_id(self, record: Record) -> str:
        """Return the hour and the person."""
        return f"{self._cell_time(record):.0f}:{record.person or ''}"

    def _cell_time(self, event: Record) -> Timestamp:
        return event.time - event.time % HOUR
