"""The `configure` service."""

import voluptuous as vol

from ...api.fields import as_given
from ...api.request import Request, Response, Service
from ...settings import check_references, read_document, shown_settings, with_changes
from ...settings.stored_options import StoredOptions


async def _async_configure(request: Request, options: StoredOptions) -> Response:
    document = await request.hass.async_add_executor_job(read_document, request.data["settings"])
    old = options.present()
    new = with_changes(old, document.changes)
    check_references(request.hass, new, old)
    await options.async_save(new)
    return {"settings": shown_settings(request.env.settings), "ignored": document.ignored}


SERVICES = (
    Service("configure", {vol.Required("settings"): as_given}, _async_configure, admin=True),
)
