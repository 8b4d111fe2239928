"""Services that move the thresholds."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from .engine import ProposalStatus, Threshold
from .parts import ThresholdParts


async def _analyze_thresholds(request: Request, parts: ThresholdParts) -> Response:
    async with request.runtime.storing():
        analysis, thresholds = parts.analyze(), parts.thresholds
    return {
        "enabled": request.env.settings.adaptive_thresholds.enabled,
        "adjustments": [request.item(thresholds.adjustments, a) for a in analysis.adjustments],
        "proposals": [request.item(thresholds.proposals, p) for p in analysis.proposals],
    }


async def _resolve_proposal(request: Request, parts: ThresholdParts) -> Response:
    thresholds = parts.thresholds
    proposal = request.record(thresholds.proposals, "proposal_id")
    if proposal.status is not ProposalStatus.PENDING:
        raise invalid("proposal_closed", id=proposal.id, status=proposal.status)
    async with request.runtime.storing():
        resolved = thresholds.resolve(proposal, approve=request.data["approve"])
    return request.item(thresholds.proposals, resolved)


async def _rollback_threshold(request: Request, parts: ThresholdParts) -> Response:
    threshold = Threshold(request.data["threshold"])
    async with request.runtime.storing():
        if (adjustment := parts.thresholds.roll_back(threshold)) is None:
            raise invalid("nothing_to_roll_back", threshold=threshold)
    return request.item(parts.thresholds.adjustments, adjustment)


SERVICES = (
    Service("analyze_thresholds", {}, _analyze_thresholds, admin=True, command="threshold/analyze"),
    Service(
        "resolve_proposal",
        {vol.Required("proposal_id"): NAME, vol.Required("approve"): cv.boolean},
        _resolve_proposal,
        admin=True,
        command="proposal/resolve",
    ),
    Service(
        "rollback_threshold",
        {vol.Required("threshold"): vol.In([threshold.value for threshold in Threshold])},
        _rollback_threshold,
        admin=True,
        command="threshold/rollback",
    ),
)
