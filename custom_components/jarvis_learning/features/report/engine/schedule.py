"""When the weekly report is due. Weeks follow the local clock through daylight saving."""

from datetime import datetime, timedelta

from ....core.clock import Clock
from ....core.environment import Environment
from ....core.record import DAY, Timestamp
from ....core.table import Role
from .records import ScheduleMark

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_WEEK = timedelta(days=7)
_MARK = "report"


def week_before(clock: Clock, time: Timestamp) -> Timestamp:
    """Return the same local time seven days earlier."""
    return (clock.local(time) - _WEEK).timestamp()


class Schedule:
    """Knows the last report that was due, and whether it is still owed."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self._marks = env.ledger.table("report_schedule", ScheduleMark, role=Role.SETUP, limit=1)

    def owed(self, installed: Timestamp) -> Timestamp | None:
        """Return when the report was due that is still owed. Of several, only the last is."""
        if not self._env.settings.self_report.enabled:
            return None
        mark, due = self._marks.get(_MARK), self._last_due().timestamp()
        # A mark from a clock that ran far ahead must not hold back every report until then.
        trusted = mark is not None and mark.time < self._env.clock.now() + 7 * DAY
        return due if due > max(installed, mark.time if mark and trusted else 0) else None

    def seconds_to_next(self) -> float:
        """Return how long it is until the next report."""
        return (self._last_due() + _WEEK).timestamp() - self._env.clock.now()

    def settle(self) -> None:
        """Note that no report is owed for the time up to now."""
        self._marks.put(ScheduleMark(id=_MARK, time=self._env.clock.now()))

    def _last_due(self) -> datetime:
        settings, now = self._env.settings.self_report, self._env.clock.now()
        today = self._env.clock.local(now)
        hour, minute = map(int, settings.time.split(":")[:2])
        day = today - timedelta(days=(today.weekday() - _DAYS.index(settings.day)) % 7)
        due = day.replace(hour=hour, minute=minute, second=0, microsecond=0, fold=0)
        return due if due.timestamp() <= now else due - _WEEK
