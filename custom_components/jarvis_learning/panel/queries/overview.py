"""The household's totals, and the figures of the people whom the caller may see."""

from collections import Counter, defaultdict
from datetime import date, timedelta
from typing import Any

import voluptuous as vol

from ...api.fields import PERSON
from ...api.query_fields import query
from ...api.request import Request, Response
from ...features.rules.queries import visible_rules
from ...learning.outcomes import Reason
from ...learning.outcomes.statistics import OutcomeCounts, OutcomeSummary, summarise
from ...learning.rules import RuleStatus

_REASON_OF_TALLY = {f"outcome:{reason.verdict}:{reason}": reason for reason in Reason}
_DAYS = {vol.Optional("days", default=28): vol.All(int, vol.Range(1, 60))}


async def _overview(request: Request) -> Response:
    learner, person = request.coordinator.learner, request.named_person()
    report, mitigations = learner.reports.latest, learner.errors.mitigations.table
    return {
        "totals": _figures(learner.outcomes.statistics.totals(person)),
        "rules": _rule_counts(request, person),
        "days": _days(request, person),
        "cells": _cells(request, person),
        "persons": _persons(request),
        "quality": learner.quality.summary(person),
        # What is in force is the household's business, but not whose error started it.
        "mitigations": [request.item(mitigations, one) | {"person": None} for one in mitigations],
        "report": report and request.item(learner.reports.table, report),
    }


def _figures(summary: OutcomeSummary) -> dict[str, Any]:
    return {
        "outcomes": summary.outcomes,
        "success_rate": summary.success_rate,
        "sample_size": summary.sample_size,
        "thanked": summary.reasons[Reason.THANKED],
        "kept": summary.reasons[Reason.KEPT],
    }


def _rule_counts(request: Request, person: str | None) -> dict[str, int]:
    statuses = Counter(rule.status for rule in visible_rules(request, person))
    return {one.value: statuses[one] for one in RuleStatus if one is not RuleStatus.WITHDRAWN}


def _days(request: Request, person: str | None) -> list[dict[str, Any]]:
    """Return each local day's outcomes up to today, the oldest first."""
    env = request.coordinator.env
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


def _cells(request: Request, person: str | None) -> list[dict[str, Any]]:
    """Return the outcomes so far of each area and period."""
    cells: defaultdict[tuple[str | None, str], list[OutcomeCounts]] = defaultdict(list)
    for counts in request.coordinator.learner.outcomes.statistics.table:
        if person in (None, counts.person):
            cells[counts.area, counts.period.value].append(counts)
    return [
        {"area": area, "period": period, **_figures(summarise(counts))}
        for (area, period), counts in cells.items()
    ]


def _persons(request: Request) -> list[dict[str, Any]]:
    coordinator = request.coordinator
    learner = coordinator.learner
    return [
        {
            "person": state.entity_id,
            **_figures(learner.outcomes.statistics.totals(person)),
            "quality": learner.quality.score(person),
            "rules": len(list(learner.rules.of(person))),
        }
        for person, state in coordinator.house.people.all().items()
        if request.may_see_person(person) and not coordinator.env.excludes_person(person)
    ]


QUERIES = (query("overview/get", _overview, PERSON, _DAYS),)
