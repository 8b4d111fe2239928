"""Reads a weekday and a time of day, as people and YAML parsers hand them over."""

from dataclasses import dataclass
import re
from typing import Any

from ..exceptions import invalid
from .values import as_text, shown

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_GERMAN_DAYS = ("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag")
_DAY_NAMES = {
    spelling: day
    for names in (DAYS, _GERMAN_DAYS)
    for name, day in zip(names, DAYS, strict=True)
    for spelling in (name, f"{name}s", name[:3], name[:2])
} | {"sonnabend": "saturday", "tues": "tuesday", "thurs": "thursday"}
_TIME = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:[:.h](?P<minute>[0-5][0-9])(?::[0-5][0-9])?)?"
    r"\s*(?:(?P<half>[ap])\.?m\.?|uhr|h)?"
)


@dataclass(frozen=True, slots=True)
class Weekday:
    """A day of the week."""

    def read(self, setting: str, value: Any) -> str:
        """Read an English or German name. Numbers are refused: weeks start on different days."""
        if (day := _DAY_NAMES.get(as_text(value).lower().removesuffix("."))) is None:
            raise invalid("setting_not_day", setting=setting, value=shown(value))
        return day


@dataclass(frozen=True, slots=True)
class TimeOfDay:
    """A time of day, to the minute."""

    def read(self, setting: str, value: Any) -> str:
        """Read `19:00`, `19.00 Uhr`, `7 pm` or a bare hour."""
        match = _TIME.fullmatch(_as_written(value).lower())
        if match is None or (hour := _hour(int(match["hour"]), match["half"])) is None:
            raise invalid("setting_not_time", setting=setting, value=shown(value))
        return f"{hour:02}:{match['minute'] or '00'}"


def _as_written(value: Any) -> str:
    """Undo YAML 1.1, to which an unquoted 19:00 is the number 1140, and 19:00:00 is 68400."""
    if type(value) is not int or value < 60:
        return as_text(value)
    minutes = value // 60 if value >= 3600 else value
    return f"{minutes // 60}:{minutes % 60:02}"


def _hour(hour: int, half: str | None) -> int | None:
    if half is None:
        return hour if hour < 24 else None
    return hour % 12 + (12 if half == "p" else 0) if 1 <= hour <= 12 else None
