"""A stored report. Each person's part is a record of its own, so that it can be forgotten."""

from dataclasses import dataclass
from enum import StrEnum

from ....core.record import Record, Timestamp
from .figures import Figures


class ReportSource(StrEnum):
    """Who worded a report."""

    MODEL = "model"
    TEMPLATE = "template"


@dataclass(frozen=True, slots=True, kw_only=True)
class Report(Record):
    """The household's totals for the week from `start` to `end`."""

    start: Timestamp
    end: Timestamp
    language: str
    source: ReportSource
    text: str
    """Without people and rules, which are added for each reader."""
    figures: Figures
    suggestions: tuple[str, ...] = ()
    on_demand: bool = False
    """It is not the weekly one. If a member asked for it, it is theirs."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PersonalPart(Record):
    """One person's figures in a report."""

    report_id: str
    figures: Figures


@dataclass(frozen=True, slots=True, kw_only=True)
class ScheduleMark(Record):
    """No report that was due up to this time is still owed."""
