"""Services for the self-report and for the thresholds."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import LANGUAGE, NAME
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from ..thresholds.engine import ProposalStatus, Threshold
from .jobs import analyze, async_generate


async def _generate_report(request: Request) -> Response:
    report = await async_generate(request.coordinator, request.language)
    return request.item(request.coordinator.learner.reports.table, report)


async def _analyze_thresholds(request: Request) -> Response:
    coordinator = request.coordinator
    async with coordinator.storing() as learner:
        analysis, thresholds = analyze(learner), learner.thresholds
    return {
        "enabled": coordinator.settings.adaptive_thresholds.enabled,
        "adjustments": [coordinator.item(thresholds.adjustments, a) for a in analysis.adjustments],
        "proposals": [coordinator.item(thresholds.proposals, p) for p in analysis.proposals],
    }


async def _resolve_proposal(request: Request) -> Response:
    coordinator = request.coordinator
    thresholds = coordinator.learner.thresholds
    proposal = request.record(thresholds.proposals, "proposal_id")
    if proposal.status is not ProposalStatus.PENDING:
        raise invalid("proposal_closed", id=proposal.id, status=proposal.status)
    async with coordinator.storing():
        resolved = thresholds.resolve(proposal, approve=request.data["approve"])
    return coordinator.item(thresholds.proposals, resolved)


async def _rollback_threshold(request: Request) -> Response:
    coordinator, threshold = request.coordinator, Threshold(request.data["threshold"])
    async with coordinator.storing() as learner:
        if (adjustment := learner.thresholds.roll_back(threshold)) is None:
            raise invalid("nothing_to_roll_back", threshold=threshold)
    return coordinator.item(learner.thresholds.adjustments, adjustment)


SERVICES = (
    Service("generate_report", {vol.Optional("language"): LANGUAGE}, _generate_report),
    Service("analyze_thresholds", {}, _analyze_thresholds, admin=True),
    Service(
        "resolve_proposal",
        {vol.Required("proposal_id"): NAME, vol.Required("approve"): cv.boolean},
        _resolve_proposal,
        admin=True,
    ),
    Service(
        "rollback_threshold",
        {vol.Required("threshold"): vol.In([threshold.value for threshold in Threshold])},
        _rollback_threshold,
        admin=True,
    ),
)
