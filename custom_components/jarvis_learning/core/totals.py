"""The sums of some tallies over all the days that are kept, without a scan for each look."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from .environment import Environment
from .record import Record, Timestamp
from .table import Table


class Totals:
    """Everything that is counted under its keys must be counted through it."""

    def __init__(self, env: Environment, keys: Iterable[str]) -> None:
        """Add up again whenever tallies are loaded, forgotten or expire."""
        self._tallies = env.tallies
        self._keys = frozenset(keys)
        self._sums: dict[str | None, Counter[str]] | None = None
        env.ledger.restored.connect(self._invalidate)
        env.forgotten.connect(self._invalidate)
        env.tallies.table.changed.connect(self._invalidate)
        env.tallies.table.evicted.connect(self._invalidate)

    def add(self, time: Timestamp, person: str | None, keys: Sequence[str], step: int = 1) -> None:
        """Count each key once more, or with a negative step once less."""
        if not keys:
            return
        self._tallies.add(time, person, keys, step)
        if step < 0:
            self._invalidate()
        elif self._sums is not None:
            self._sums.setdefault(person, Counter()).update(dict.fromkeys(keys, step))

    def follow[R: Record](self, table: Table[R], keys_of: Callable[[R], Sequence[str]]) -> None:
        """Count a table's records. A forgotten one is taken back; an evicted one stays."""

        def recount(old: R | None, new: R | None) -> None:
            if old and not new:
                self.add(old.time, old.person, keys_of(old), -1)
            elif new and not old:
                self.add(new.time, new.person, keys_of(new))

        table.changed.connect(recount)

    def of(self, person: str | None) -> Counter[str]:
        """Return the counts of a person, or of everyone."""
        if self._sums is None:
            self._sums = {}
            for tally in self._tallies.table:
                ours = {key: tally.counts[key] for key in self._keys & tally.counts.keys()}
                self._sums.setdefault(tally.person, Counter()).update(ours)
        if person is None:
            return sum(self._sums.values(), Counter())
        return Counter(self._sums.get(person))

    def _invalidate(self, *_records: object) -> None:
        self._sums = None
