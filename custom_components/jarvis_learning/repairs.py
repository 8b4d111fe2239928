"""The flows behind our repair issues."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .feature_list import FEATURES


class FixFlow(ConfirmRepairFlow):
    """Carries out an issue after one confirmation."""

    def __init__(self, fix: Callable[[], Awaitable[None]]) -> None:
        """Remember what to do."""
        self._fix = fix

    @override
    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        if user_input is not None:
            await self._fix()
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: Mapping[str, Any] | None
) -> RepairsFlow:
    """Return the flow for an issue. One that only reports something is simply acknowledged."""
    sources = {s.translation_key: (s, feature.find) for feature in FEATURES for s in feature.issues}
    if data and data.get("source") in sources:
        (source, find), key = sources[data["source"]], data["key"]
        if source.flow:
            flow: RepairsFlow = source.flow(find, key)
            return flow
        if fix := source.fix:
            return FixFlow(lambda: fix(*find(hass), key))
    return ConfirmRepairFlow()
