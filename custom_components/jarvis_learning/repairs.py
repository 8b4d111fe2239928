"""The flows behind our repair issues."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .api.repair_issues import SOURCES
from .coordinator import LearningCoordinator, async_get_coordinator


class FixFlow(ConfirmRepairFlow):
    """Carries out an issue after one confirmation."""

    def __init__(
        self, fix: Callable[[LearningCoordinator, str], Awaitable[None]], key: str
    ) -> None:
        """Remember what to do."""
        self._fix = fix
        self._key = key

    @override
    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        if user_input is not None:
            await self._fix(async_get_coordinator(self.hass), self._key)
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: Mapping[str, Any] | None
) -> RepairsFlow:
    """Return the flow for an issue. One that only reports something is simply acknowledged."""
    if data and (source := SOURCES.get(data.get("source", ""))):
        if source.flow:
            flow: RepairsFlow = source.flow(data["key"])
            return flow
        if source.fix:
            return FixFlow(source.fix, data["key"])
    return ConfirmRepairFlow()
