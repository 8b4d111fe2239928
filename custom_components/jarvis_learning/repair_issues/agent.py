"""Repair issues."""

from .source import IssueSource

SOURCES: tuple[IssueSource, ...] = ()
