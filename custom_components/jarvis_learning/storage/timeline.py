"""Tells time that has passed from time that the clock only claims."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..core.ledger import Ledger
from ..core.record import DAY, HOUR, Record, Timestamp, new_id
from ..core.table import Role

_LONGEST_BELIEVED = DAY
_MOST_GAPS = 20


@dataclass(frozen=True, slots=True, order=True)
class Gap:
    """A span that the clock skipped, or in which we did not run. Nothing tells the two apart."""

    start: Timestamp
    end: Timestamp


@dataclass(frozen=True, slots=True, kw_only=True)
class ClockMark(Record):
    """What the clock showed when we last wrote, to the hour, and the gaps up to then."""

    gaps: tuple[Gap, ...] = ()


class Timeline:
    """No record ages in a gap, so a clock that is ahead, or was behind, erases nothing."""

    def __init__(
        self, ledger: Ledger, now: Callable[[], Timestamp], steady: Callable[[], float]
    ) -> None:
        """`steady` counts real seconds from any start."""
        self._ledger = ledger
        self._now = now
        self._steady = steady
        self._marks = ledger.table("clock", ClockMark, role=Role.SETUP)
        self._id: str | None = None
        """That of our own mark, once the records are loaded."""
        self._gaps: tuple[Gap, ...] = ()
        self._seen = now(), steady()
        ledger.time_before = self._time_before
        ledger.restored.connect(self._take_marks)

    def mark(self) -> None:
        """Bring the mark up to date. It rides along with other writes, so idling causes none."""
        if self._id is not None:
            now, mark = self._look(), self._marks.get(self._id)
            if mark is None or mark.gaps != self._gaps or abs(now - mark.time) > HOUR:
                self._marks.store(ClockMark(id=self._id, time=now, gaps=self._gaps))

    def _time_before(self, time: Timestamp, age: float) -> Timestamp:
        self._look()
        earlier = time - age
        for gap in reversed(self._gaps):
            if gap.end > earlier:
                earlier -= max(min(gap.end, time) - gap.start, 0)
        return earlier

    def _look(self) -> Timestamp:
        """Return the time, and note how far it is from what the steady clock expects."""
        then, steady_then = self._seen
        now, steady = self._seen = self._now(), self._steady()
        self._go_on_from(then + max(steady - steady_then, 0))
        return now

    def _go_on_from(self, last: Timestamp, gaps: Iterable[Gap] = ()) -> None:
        now = self._seen[0]
        skipped = [Gap(last, now)] if now - last > _LONGEST_BELIEVED else []
        self._gaps = _joined((*self._gaps, *gaps, *skipped), now)

    def _take_marks(self) -> None:
        """Go on from the last run, or from the installation whose records came from Redis."""
        now = self._look()
        others = [mark for mark in self._marks if mark.id != self._id]
        if self._id is None:
            self._id = others[0].id if others else new_id(now)
            if not others:
                self._go_on_from(self._last_learned(now))
        for mark in others:
            self._go_on_from(mark.time, mark.gaps)
            if mark.id != self._id:
                self._marks.discard(mark.id)

    def _last_learned(self, now: Timestamp) -> Timestamp:
        """Stand in for the mark in data from before there was one."""
        tables = (table for table in self._ledger.tables.values() if table.role is not Role.SETUP)
        return max((r.touched for table in tables for r in table if r.touched <= now), default=now)


def _joined(gaps: Iterable[Gap], now: Timestamp) -> tuple[Gap, ...]:
    """Return the gaps in order and apart. A clock that was set back will pass that time anew."""
    apart: list[Gap] = []
    for gap in sorted(Gap(gap.start, min(gap.end, now)) for gap in gaps if gap.start < now):
        if apart and gap.start <= apart[-1].end:
            apart[-1] = Gap(apart[-1].start, max(apart[-1].end, gap.end))
        else:
            apart.append(gap)
    while len(apart) > _MOST_GAPS:
        apart[:2] = [Gap(apart[0].start, apart[1].end)]
    return tuple(apart)
