"""Turns what Home Assistant does into facts. Only this package knows how its versions differ."""

from .clock import HassAlarms, HassClock
from .house import HouseView
from .observer import Observer

__all__ = ["HassAlarms", "HassClock", "HouseView", "Observer"]
