"""Thresholds in Home Assistant: their services, query, sensors and repair issue."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME
from ...api.query_fields import query
from ...api.repair_issues import Issue, IssueSource
from ...api.request import Request, Response, Service
from ...api.sensor_description import LearningSensorDescription
from ...exceptions import invalid
from ...runtime import Find, Runtime
from ..notifications.engine import NotificationTracker, gather_evidence
from .engine import LIMITS, Analysis, Proposal, ProposalStatus, Threshold, Thresholds


@dataclass(frozen=True, slots=True)
class ThresholdParts:
    """The thresholds, and the notifications whose reactions move them."""

    thresholds: Thresholds
    notifications: NotificationTracker

    def analyze(self) -> Analysis:
        """Let the thresholds follow the reactions to notifications."""
        return self.thresholds.analyze(gather_evidence(self.notifications, self.thresholds))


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


async def _thresholds(request: Request, parts: ThresholdParts) -> Response:
    return {
        "enabled": request.env.settings.adaptive_thresholds.enabled,
        "items": [_threshold(parts.thresholds, threshold) for threshold in Threshold],
    }


def _threshold(thresholds: Thresholds, threshold: Threshold) -> dict[str, Any]:
    limits = LIMITS[threshold]
    value, decided = thresholds.value(threshold), thresholds.decisions.get(threshold)
    return {
        "threshold": threshold.value,
        "value": value,
        "default": limits.default,
        "lowest": limits.lowest,
        "highest": limits.highest,
        "can_roll_back": value != limits.default or bool(decided and decided.values),
    }


QUERIES = (query("threshold/list", _thresholds),)

_UNITS = {
    Threshold.INSIGHT_COOLDOWN: UnitOfTime.HOURS,
    Threshold.BASE_COOLDOWN: UnitOfTime.SECONDS,
    Threshold.ENERGY_ANOMALY: PERCENTAGE,
}


def _threshold_sensor(threshold: Threshold) -> LearningSensorDescription[ThresholdParts]:
    limits = LIMITS[threshold]

    def attributes(runtime: Runtime, parts: ThresholdParts, _person: str | None) -> dict[str, Any]:
        return {
            "minimum": limits.lowest,
            "maximum": limits.highest,
            "default": limits.default,
            "after_restart": parts.thresholds.lasting_value(threshold),
            "version": parts.thresholds.version(threshold),
        }

    return LearningSensorDescription(
        key=threshold.value,
        native_unit_of_measurement=_UNITS.get(threshold),
        entity_category=EntityCategory.DIAGNOSTIC,
        state_class=None,
        topics=frozenset({"adjustments", "thresholds"}),
        value_fn=lambda parts, _: parts.thresholds.value(threshold),
        attributes_fn=attributes,
    )


SENSORS = tuple(map(_threshold_sensor, Threshold))


def _placeholders(runtime: Runtime, parts: ThresholdParts, proposal: Proposal) -> dict[str, str]:
    language, say = runtime.house.language, runtime.env.phrases.say
    return {
        "name": say(f"thresholds.{proposal.threshold}", language),
        "old": f"{proposal.old:g}",
        "new": f"{proposal.new:g}",
        "reason": runtime.item(parts.thresholds.proposals, proposal)["reason"],
    }


def _proposals(runtime: Runtime, parts: ThresholdParts) -> Iterator[Issue]:
    for proposal in parts.thresholds.pending():
        yield Issue(proposal.id, _placeholders(runtime, parts, proposal))


class ProposalFlow(RepairsFlow):
    """Lets an administrator approve or reject a proposal."""

    def __init__(self, find: Find[ThresholdParts], proposal_id: str) -> None:
        """Remember the proposal."""
        self._find = find
        self._proposal_id = proposal_id

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Show both choices."""
        if (proposal := self._pending()) is None:
            return self.async_abort(reason="closed")
        return self.async_show_menu(
            step_id="init",
            menu_options=["approve", "reject"],
            description_placeholders=_placeholders(*self._find(self.hass), proposal),
        )

    async def async_step_approve(self, user_input: object = None) -> RepairsFlowResult:
        """Put the proposed value in force."""
        return await self._async_resolve(approve=True)

    async def async_step_reject(self, user_input: object = None) -> RepairsFlowResult:
        """Keep the present value."""
        return await self._async_resolve(approve=False)

    def _pending(self) -> Proposal | None:
        _, parts = self._find(self.hass)
        proposal = parts.thresholds.proposals.get(self._proposal_id)
        return proposal if proposal and proposal.status is ProposalStatus.PENDING else None

    async def _async_resolve(self, *, approve: bool) -> RepairsFlowResult:
        if (proposal := self._pending()) is None:
            return self.async_abort(reason="closed")
        runtime, parts = self._find(self.hass)
        async with runtime.storing():
            parts.thresholds.resolve(proposal, approve=approve)
        return self.async_create_entry(data={})


SOURCES = (
    IssueSource(
        translation_key="threshold_proposal",
        topics=frozenset({"proposals"}),
        find=_proposals,
        flow=ProposalFlow,
    ),
)
