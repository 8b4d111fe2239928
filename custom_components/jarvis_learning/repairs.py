"""The flows behind our repair issues."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError

from .feature_list import FEATURES

_REFUSALS = frozenset({"too_many_approved_rules"})
"""The errors that their issue has an abort message for."""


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
            try:
                await self._fix()
            except ServiceValidationError as error:
                if (reason := error.translation_key) not in _REFUSALS:
                    raise
                shown = error.translation_placeholders
                return self.async_abort(reason=str(reason), description_placeholders=shown)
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
