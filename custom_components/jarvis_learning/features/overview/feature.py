"""The figures of everyone and of the people whom the caller may see, and what waits for them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME, PERIOD, PERSON
from ...api.query_fields import query
from ...api.request import Request, Response, Service
from ...core.items import iso_time
from ...core.simulation import Simulation
from ...core.table import Table
from ...learning.outcomes import OutcomeTracker, Reason
from ...learning.outcomes.statistics import OutcomeCounts, OutcomeSummary, summarise
from ...learning.prompt_delivery import PromptDelivery
from ...learning.rules import RuleBook, RuleStatus
from ..errors.engine import ErrorTracker
from ..feedback.engine import FeedbackTracker
from ..feedback.queries import OPEN
from ..fixes.engine import FixInbox
from ..knowledge.engine import KnowledgeStore
from ..loops.engine import LoopTracker
from ..quality.engine import QualityTracker
from ..report.engine import Reports
from ..report.engine.figures import Figures
from ..rules.queries import visible_rules
from ..thresholds.engine import Thresholds
from . import blueprints
from .assistants import assistants
from .device_kinds import device_kinds


@dataclass(frozen=True, slots=True)
class OverviewParts:
    """The trackers that have a figure to show."""

    outcomes: OutcomeTracker
    rules: RuleBook
    quality: QualityTracker
    errors: ErrorTracker
    loops: LoopTracker
    fixes: FixInbox
    feedback: FeedbackTracker
    knowledge: KnowledgeStore
    thresholds: Thresholds
    reports: Reports
    simulation: Table[Simulation]
    delivery: PromptDelivery


async def _get_stats(request: Request, parts: OverviewParts) -> Response:
    person = request.named_person()
    summary = parts.outcomes.statistics.summary(
        person=person,
        area=request.area("area"),
        period=request.data.get("period"),
        action_type=request.data.get("action_type"),
    )
    return {
        "outcomes": summary.outcomes,
        "reasons": {reason.value: summary.reasons[reason] for reason in Reason},
        "success_rate": summary.success_rate,
        "sample_size": summary.sample_size,
        "thanked": summary.reasons[Reason.THANKED],
        "kept": summary.reasons[Reason.KEPT],
        "score": summary.score,
        "quality": parts.quality.summary(person),
        "errors": parts.errors.summary(person),
        "loops": parts.loops.summary(person),
        "feedback": parts.feedback.summary(person),
    }


SERVICES = (
    Service(
        "get_stats",
        {
            **PERSON,
            vol.Optional("area"): NAME,
            vol.Optional("period"): PERIOD,
            vol.Optional("action_type"): ACTION_TYPE,
        },
        _get_stats,
        query=True,
        command="stats/get",
    ),
    Service("add_blueprints", {}, blueprints.async_add, admin=True, command="blueprint/add"),
)

_REASON_OF_TALLY = {f"outcome:{reason.verdict}:{reason}": reason for reason in Reason}
_DAYS = {vol.Optional("days", default=28): vol.All(int, vol.Range(1, 60))}


async def _overview(request: Request, parts: OverviewParts) -> Response:
    person = request.named_person()
    report, mitigations = (
        parts.reports.latest_for(request.own_person),
        parts.errors.mitigations.table,
    )
    return {
        "totals": _figures(parts.outcomes.statistics.totals(person)),
        "week": _week(request, parts, person),
        "rules": _rule_counts(request, parts, person),
        "days": _days(request, person),
        "cells": _cells(parts, person),
        "persons": _persons(request, parts),
        "quality": parts.quality.summary(person),
        # What is in force is the household's business, but not whose error started it.
        "mitigations": [request.item(mitigations, one) | {"person": None} for one in mitigations],
        "report": report and request.item(parts.reports.table, report),
    }


def _figures(summary: OutcomeSummary) -> dict[str, Any]:
    return {
        "outcomes": summary.outcomes,
        "success_rate": summary.success_rate,
        "sample_size": summary.sample_size,
        "thanked": summary.reasons[Reason.THANKED],
        "kept": summary.reasons[Reason.KEPT],
    }


def _week(request: Request, parts: OverviewParts, person: str | None) -> dict[str, Any]:
    """Return the last seven days as a report that is written now would give them."""
    everyone, persons = parts.reports.week(request.env.clock.now())
    week = persons.get(person, Figures()) if person else everyone
    return {
        "success_rate": week.success_rate,
        "sample_size": week.sample_size,
        "change": week.change,
    }


def _rule_counts(request: Request, parts: OverviewParts, person: str | None) -> dict[str, int]:
    statuses = Counter(rule.status for rule in visible_rules(request, parts.rules.table, person))
    return {one.value: statuses[one] for one in RuleStatus if one is not RuleStatus.WITHDRAWN}


def _days(request: Request, person: str | None) -> list[dict[str, Any]]:
    """Return each local day's outcomes up to today, the oldest first."""
    env = request.env
    today = env.clock.local(env.clock.now()).date()
    days: dict[date, Counter[Reason]] = {
        today - timedelta(days=ago): Counter() for ago in reversed(range(request.data["days"]))
    }
    for tally in env.tallies.table:
        reasons = days.get(env.clock.local(tally.time).date())
        if reasons is not None and person in (None, tally.person):
            for key in tally.counts.keys() & _REASON_OF_TALLY.keys():
                reasons[_REASON_OF_TALLY[key]] += tally.counts[key]
    return [{"date": day.isoformat(), **_figures(OutcomeSummary(n))} for day, n in days.items()]


def _cells(parts: OverviewParts, person: str | None) -> list[dict[str, Any]]:
    """Return the outcomes so far of each area and period."""
    cells: defaultdict[tuple[str | None, str], list[OutcomeCounts]] = defaultdict(list)
    for counts in parts.outcomes.statistics.table:
        if person in (None, counts.person):
            cells[counts.area, counts.period.value].append(counts)
    return [
        {"area": area, "period": period, **_figures(summarise(counts))}
        for (area, period), counts in cells.items()
    ]


def _persons(request: Request, parts: OverviewParts) -> list[dict[str, Any]]:
    runtime = request.runtime
    return [
        {
            "person": state.entity_id,
            **_figures(parts.outcomes.statistics.totals(person)),
            "quality": parts.quality.score(person),
            "rules": sum(r.status is not RuleStatus.DISABLED for r in parts.rules.of(person)),
        }
        for person, state in runtime.house.people.all().items()
        if request.may_see_person(person) and not runtime.env.excludes_person(person)
    ]


async def _status(request: Request, parts: OverviewParts) -> Response:
    runtime, own = request.runtime, request.own_person
    simulation = next(iter(parts.simulation), None)
    return {
        "is_admin": request.is_admin,
        "person": own and runtime.house.person_entity_id(own),
        "languages": runtime.env.reader.languages,
        "recording": runtime.env.recording,
        "simulated_until": simulation and iso_time(simulation.time),
        "waiting": _waiting(parts) if request.is_admin else {},
    }


def _waiting(parts: OverviewParts) -> dict[str, int]:
    """Return the number of decisions that each view holds for an administrator."""
    return {
        "fixes": parts.fixes.open_count,
        "feedback": sum(one.status in OPEN for one in parts.feedback.table),
        "knowledge": parts.knowledge.counts["pending"],
        "reports": len(parts.thresholds.pending()),
    }


async def _assistants(request: Request, parts: OverviewParts) -> Response:
    return {"items": assistants(request.runtime, parts.delivery)}


async def _device_kinds(_request: Request, _parts: OverviewParts) -> Response:
    return {"items": device_kinds()}


QUERIES = (
    query("status/get", _status),
    query("overview/get", _overview, PERSON, _DAYS),
    query("assistant/list", _assistants),
    query("device_kind/list", _device_kinds),
    query("blueprint/list", blueprints.async_list),
)
