"""Sorts the rules that an earlier release approved, at the start and after an import."""

from homeassistant.core import callback
from homeassistant.helpers.start import async_at_started

from ...learning.rules.carry_over import sort_earlier_approvals
from ...runtime import Runtime
from .parts import RuleParts


@callback
def async_setup(runtime: Runtime, parts: RuleParts) -> None:
    """Wait for the house's names, without which no stored request can be read."""
    hass, entry = runtime.hass, runtime.config_entry

    async def async_sort(*_cause: object) -> None:
        if any(rule.awaits_sorting for rule in parts.book.table):
            await runtime.house.async_refresh()
            with runtime.changing():
                sort_earlier_approvals(runtime.env, parts.book, parts.corrections)
            runtime.publish()

    def sort_soon() -> None:
        if hass.is_running:
            entry.async_create_task(hass, async_sort(), eager_start=False)

    entry.async_on_unload(async_at_started(hass, async_sort))
    entry.async_on_unload(runtime.env.ledger.restored.connect(sort_soon))
