"""Tells open panels when something changes about what works in which voice assistant."""

from collections.abc import Mapping
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import EVENT_STATE_CHANGED, STATE_UNAVAILABLE
from homeassistant.core import State, callback

from ...acting.agent import AGENTS
from ...runtime import SETTINGS, Runtime
from .assistants import assistants
from .feature import OverviewParts

ASSISTANTS = "assistants"
"""A topic of its own, because a member is not told of each change to the settings."""

_CAUSES = frozenset({AGENTS, SETTINGS, "core_names", "flags", "unreached_agents", "rules"})


@callback
def async_setup(runtime: Runtime, parts: OverviewParts) -> None:
    """Publish `ASSISTANTS` whenever the list differs from the last one."""
    hass, entry = runtime.hass, runtime.config_entry
    shown = assistants(runtime, parts.delivery)

    async def async_compare() -> None:
        nonlocal shown
        if (now := assistants(runtime, parts.delivery)) != shown:
            shown = now
            runtime.publish(ASSISTANTS)

    @callback
    def compare_soon(_cause: object = None) -> None:
        # Not at once: the other listeners have yet to see the update that is under way.
        entry.async_create_task(hass, async_compare(), eager_start=False)

    @callback
    def follow_topics() -> None:
        if not _CAUSES.isdisjoint(runtime.data):
            compare_soon()

    entry.async_on_unload(runtime.async_add_listener(follow_topics))
    entry.async_on_unload(hass.bus.async_listen(EVENT_STATE_CHANGED, compare_soon, _changes_agent))


@callback
def _changes_agent(data: Mapping[str, Any]) -> bool:
    """Tell an agent that came, went or was changed from one that has only answered."""
    is_agent = data["entity_id"].startswith(f"{conversation.DOMAIN}.")
    return bool(is_agent and _looks(data["old_state"]) != _looks(data["new_state"]))


def _looks(state: State | None) -> object:
    return state and (state.state == STATE_UNAVAILABLE, state.attributes)
