"""Adds a file from Home Assistant's file upload to the knowledge, and reports the progress."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, async_request
from ...api.websocket import describe_error, message_schema, sending_errors
from ...exceptions import invalid
from ...runtime import Find
from .parts import KnowledgeParts
from .uploads import async_add_file

_FIELDS = vol.Schema(
    {vol.Required("file_id"): NAME, vol.Optional("subject"): NAME, vol.Optional("topic"): NAME}
)


@callback
def async_register_upload(hass: HomeAssistant, find: Find[KnowledgeParts]) -> None:
    """Register the command, whose events give the `progress`, and at last `ids` or an `error`."""

    @websocket_api.websocket_command(message_schema("document/add"))
    @websocket_api.async_response
    async def add_document(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
    ) -> None:
        def send(event: Response) -> None:
            if msg["id"] in connection.subscriptions:
                connection.send_event(msg["id"], event)

        with sending_errors(connection, msg["id"]):
            data = _FIELDS(msg["data"])
            request, parts = await async_request(hass, find, connection.context(msg), data)
            request.require_admin()
            connection.subscriptions[msg["id"]] = lambda: None  # Leaving does not stop the work.
            connection.send_result(msg["id"])
            send(await _async_outcome(request, parts, lambda done: send({"progress": done})))

    websocket_api.async_register_command(hass, add_document)


async def _async_outcome(
    request: Request, parts: KnowledgeParts, report: Callable[[float], None]
) -> Response:
    try:
        return await _async_add(request, parts, report)
    except HomeAssistantError as err:
        return {"error": describe_error(err)}


async def _async_add(
    request: Request, parts: KnowledgeParts, report: Callable[[float], None]
) -> Response:
    hass, cleanup = request.hass, ExitStack()
    upload = process_uploaded_file(hass, request.data["file_id"])
    try:
        path: Path = await hass.async_add_executor_job(cleanup.enter_context, upload)
    except ValueError:
        raise invalid("upload_gone") from None
    try:
        return await async_add_file(request, parts, path, path.name, progress=report)
    finally:
        await hass.async_add_executor_job(cleanup.close)
