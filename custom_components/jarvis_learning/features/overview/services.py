"""The service that gives the figures."""

import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME, PERIOD, PERSON
from ...api.request import Request, Response, Service
from ...learning.outcomes import Reason
from .parts import OverviewParts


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
)
