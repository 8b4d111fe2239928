"""Tells open panels and cards which topics changed, so that they ask again."""

from collections.abc import Collection
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..api.websocket import message_schema
from ..const import DOMAIN
from ..runtime import Runtime

LOADED = "loaded"
"""The topic of a config entry that has started or stopped: anything may have changed."""

# The signal outlives the runtime, and so a subscription outlives a reload.
_CHANGED: SignalType[Collection[str]] = SignalType(f"{DOMAIN}_changed")
_SHOWN_TO_MEMBERS = frozenset(
    {
        LOADED,
        "assistants",
        "corrections",
        "exchanges",
        "feedback",
        "fix_decisions",
        "fixes",
        "flags",
        "knowledge",
        "mitigations",
        "outcome_counts",
        "outcomes",
        "pending",
        "quality_counts",
        "reports",
        "rules",
        "simulation",
        "thresholds",
        "withdrawn_rules",
    }
)


@callback
def async_tell_everything_changed(hass: HomeAssistant) -> None:
    """Make every open panel and card ask again."""
    async_dispatcher_send(hass, _CHANGED, (LOADED,))


@callback
def async_relay_updates(runtime: Runtime) -> None:
    """Pass on the runtime's updates until the config entry unloads."""
    hass, entry = runtime.hass, runtime.config_entry

    @callback
    def relay() -> None:
        async_dispatcher_send(hass, _CHANGED, runtime.data)

    @callback
    def follow_state() -> None:
        if entry.state is ConfigEntryState.LOADED:
            async_tell_everything_changed(hass)

    entry.async_on_unload(runtime.async_add_listener(relay))
    entry.async_on_unload(entry.async_on_state_change(follow_state))


@websocket_api.websocket_command(message_schema("update/subscribe"))
@callback
def subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Send the names of the topics that change, and never a record."""

    @callback
    def forward(topics: Collection[str]) -> None:
        shown = topics if connection.user.is_admin else _SHOWN_TO_MEMBERS.intersection(topics)
        if shown:
            connection.send_event(msg["id"], {"topics": sorted(shown)})

    connection.subscriptions[msg["id"]] = async_dispatcher_connect(hass, _CHANGED, forward)
    connection.send_result(msg["id"])
