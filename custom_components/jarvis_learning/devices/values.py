"""What a device's state is made of, and how Home Assistant's raw values become that."""

from collections.abc import Mapping
from typing import Any

type Value = bool | float | str
type DeviceState = Mapping[str, Value]
"""A device as a person would describe it, such as `{"power": True, "brightness": 40}`."""
type Data = Mapping[str, Any]
"""A state's attributes, or a service call's fields."""

ANY_VALUE = "?"
"""Wanted by a step such as "louder": whatever the device makes of it."""

_LONGEST_TEXT = 64


def number(value: Any, scale: float = 1) -> float | None:
    """Return a finite number, scaled and to two decimals, or None for anything else."""
    try:
        scaled = float(value) * scale
    except TypeError, ValueError:
        return None
    return round(scaled, 2) if abs(scaled) < 1e12 else None


def text(value: Any) -> str | None:
    """Return a mode or an option as short text."""
    return None if value is None else str(value)[:_LONGEST_TEXT]


def percent(brightness: Any) -> float | None:
    """Return a brightness of 0 to 255 in whole percent."""
    value = number(brightness, 100 / 255)
    return None if value is None else max(round(value), 1)


def share(level: Any) -> float | None:
    """Return a level of 0 to 1 in percent."""
    return number(level, 100)
