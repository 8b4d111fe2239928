"""Turns what Home Assistant does into facts. Only this package knows how its versions differ."""

from .clock import HassAlarms, HassClock
from .guard import Guard
from .house import HouseView
from .observer import Observer

__all__ = ["Guard", "HassAlarms", "HassClock", "HouseView", "Observer"]
