"""Tries each suggestion as soon as it could become a repair issue."""

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started

from ...runtime import Runtime
from .engine import FailedRequest, FixInbox, FixStatus
from .inbox import async_look_up


@callback
def async_setup(runtime: Runtime, inbox: FixInbox) -> None:
    """Review a row when it fails again, and all of them once every entity is there."""
    hass, entry = runtime.hass, runtime.config_entry

    async def async_review(fix_id: str | None = None) -> None:
        rows = [inbox.rows.get(fix_id)] if fix_id else inbox.open(at_least=2)
        if repeated := [f for f in rows if f and f.status is FixStatus.OPEN and f.count > 1]:
            await async_look_up(runtime, inbox, repeated)
            runtime.publish("fixes")

    def follow(_old: FailedRequest | None, new: FailedRequest | None) -> None:
        if new and new.name and inbox.rows.size(new.fix_id) > 1:
            entry.async_create_task(hass, async_review(new.fix_id), eager_start=False)

    @callback
    def start(_hass: HomeAssistant) -> None:
        entry.async_create_background_task(hass, async_review(), "review the inbox")

    entry.async_on_unload(inbox.table.changed.connect(follow))
    entry.async_on_unload(async_at_started(hass, start))
