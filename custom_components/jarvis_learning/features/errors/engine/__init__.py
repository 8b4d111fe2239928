"""Errors, their patterns, and what is done about them."""

from .records import Error, ErrorType, Measure, Mitigation
from .tracker import ErrorTracker

__all__ = ["Error", "ErrorTracker", "ErrorType", "Measure", "Mitigation"]
