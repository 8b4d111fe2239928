"""The `configure` service."""

from typing import Any

import voluptuous as vol

from ..api.request import Request, Response, Service
from . import check_references, read_document, shown_settings, with_changes
from .jobs import async_save_options, present_options


async def _async_configure(request: Request) -> Response:
    coordinator = request.coordinator
    document = await request.hass.async_add_executor_job(read_document, request.data["settings"])
    old = present_options(coordinator)
    new = with_changes(old, document.changes)
    check_references(request.hass, new, old)
    await async_save_options(coordinator, new)
    return {"settings": shown_settings(coordinator.settings), "ignored": document.ignored}


def as_given(value: Any) -> Any:
    """Leave a field to its handler, whose errors are translated and repeat no secret."""
    return value


SERVICES = (
    Service("configure", {vol.Required("settings"): as_given}, _async_configure, admin=True),
)
