"""Sensors."""

from .description import LearningSensorDescription

SENSORS: tuple[LearningSensorDescription, ...] = ()
