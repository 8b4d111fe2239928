"""An event loop that skips idle time, so that a window or a day passes with its real timers."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime, tzinfo
import selectors
import time
from typing import Any, ClassVar

import tests.support.plugin  # noqa: F401  # It replaces the same names, so it comes first.

# isort: split
from homeassistant.helpers import event
from homeassistant.util import dt as dt_util

_wall = time.time


class _Selector(selectors.DefaultSelector):
    ahead = 0.0
    skipping = False
    jobs = 0

    def select(self, timeout: float | None = None) -> Any:
        if timeout and self.skipping and not self.jobs:
            self.ahead += timeout
            timeout = 0
        return super().select(timeout)


class SkippingLoop(asyncio.SelectorEventLoop):
    """Each house has one, so that no timer of one house runs on the other's account."""

    current: ClassVar[_Selector] = _Selector()

    def __init__(self) -> None:
        self._waiting = _Selector()
        super().__init__(self._waiting)

    def time(self) -> float:
        return time.monotonic() + self._waiting.ahead

    def run_forever(self) -> None:
        SkippingLoop.current = self._waiting
        super().run_forever()

    def run_in_executor(self, executor: Any, func: Callable[..., Any], *args: Any) -> Any:
        future = super().run_in_executor(executor, func, *args)
        self._waiting.jobs += 1
        future.add_done_callback(self._job_done)
        return future

    async def skip(self, seconds: float) -> None:
        """Let time pass. It stands still for as long as the executor works."""
        self._waiting.skipping = True
        try:
            await asyncio.sleep(seconds)
        finally:
            self._waiting.skipping = False

    def _job_done(self, _future: object) -> None:
        self._waiting.jobs -= 1


def move_the_time_of_day() -> None:
    """Have the time of day follow the loop that is running."""

    def timestamp() -> float:
        return _wall() + SkippingLoop.current.ahead

    def now(time_zone: tzinfo | None = None) -> datetime:
        return datetime.fromtimestamp(timestamp(), time_zone or dt_util.get_default_time_zone())

    def utcnow() -> datetime:
        return datetime.fromtimestamp(timestamp(), UTC)

    time.time = timestamp
    vars(dt_util).update(utcnow=utcnow, now=now)
    vars(event).update(time_tracker_utcnow=utcnow, time_tracker_timestamp=timestamp)
