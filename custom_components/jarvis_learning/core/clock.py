"""Time as the trackers see it: the clock they are given, periods and alarms."""

from collections.abc import Callable, Hashable
from datetime import datetime
from enum import StrEnum
from typing import Protocol

from .record import Timestamp


class Clock(Protocol):
    """The source of time."""

    def now(self) -> Timestamp:
        """Return the time of day, which may jump."""

    def local(self, time: Timestamp) -> datetime:
        """Return a time in the house's time zone."""


class Period(StrEnum):
    """A part of the day, in local time."""

    MORNING = "morning"
    AFTERNOON = "afternoon"
    EVENING = "evening"
    NIGHT = "night"


_FIRST_HOUR = 5
_PERIODS = tuple(Period)


def period_of(moment: datetime) -> Period:
    """Return the period of a local time. Each lasts six hours."""
    return _PERIODS[(moment.hour - _FIRST_HOUR) % 24 // 6]


class Alarms(Protocol):
    """Work that is due later. Delays are real seconds, so a clock jump moves nothing."""

    def set(self, key: Hashable, delay: float, action: Callable[[], None]) -> None:
        """Run the action after the delay, in place of any earlier one with this key."""

    def cancel(self, key: Hashable) -> None:
        """Drop an alarm, if it is set."""
