"""Home Assistant's time, for the trackers."""

from asyncio import TimerHandle
from collections.abc import Callable, Hashable
from contextvars import Context
from datetime import datetime

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..core.record import Timestamp


class HassClock:
    """The wall clock, in the house's time zone."""

    def now(self) -> Timestamp:
        """Return the time of day."""
        return dt_util.utcnow().timestamp()

    def local(self, time: Timestamp) -> datetime:
        """Return a time in the house's time zone."""
        return datetime.fromtimestamp(time, dt_util.get_default_time_zone())


class HassAlarms:
    """Alarms on the event loop's timers."""

    def __init__(self, hass: HomeAssistant, run: Callable[[Callable[[], None]], None]) -> None:
        """`run` carries out an action that is due."""
        self._loop = hass.loop
        self._run = run
        self._timers: dict[Hashable, TimerHandle] = {}
        self._stopped = False
        # A timer would otherwise keep the chat log of the turn that set it.
        self._context = Context()

    def set(self, key: Hashable, delay: float, action: Callable[[], None]) -> None:
        """Run the action after the delay, in place of any earlier one with this key."""
        self.cancel(key)
        if not self._stopped:
            self._timers[key] = self._loop.call_later(
                max(delay, 0), self._ring, key, action, context=self._context.copy()
            )

    def cancel(self, key: Hashable) -> None:
        """Drop an alarm, if it is set."""
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def stop(self) -> None:
        """Drop every alarm, and take no new one."""
        self._stopped = True
        while self._timers:
            self._timers.popitem()[1].cancel()

    def _ring(self, key: Hashable, action: Callable[[], None]) -> None:
        self._timers.pop(key, None)
        self._run(action)
