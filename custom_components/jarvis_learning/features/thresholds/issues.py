"""A repair issue for each proposal to move a threshold."""

from collections.abc import Iterator
from typing import Any

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult

from ...api.repair_issues import Issue, IssueSource
from ...runtime import Find, Runtime
from .engine import Proposal, ProposalStatus
from .parts import ThresholdParts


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
