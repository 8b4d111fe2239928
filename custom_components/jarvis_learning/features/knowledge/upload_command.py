"""Adds a file from Home Assistant's file upload to the knowledge, and reports the progress."""

from contextlib import ExitStack, suppress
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
from .document_services import async_add_file
from .library.progress import Cancelled, Progress
from .parts import KnowledgeParts

_FIELDS = vol.Schema(
    {vol.Required("file_id"): NAME, vol.Optional("subject"): NAME, vol.Optional("topic"): NAME}
)


@callback
def async_register_upload(hass: HomeAssistant, find: Find[KnowledgeParts]) -> None:
    """Register the command, whose events give the `progress`, and at last `ids` or an `error`.

    Unsubscribing cancels it.
    """

    @websocket_api.websocket_command(message_schema("document/add"))
    @websocket_api.async_response
    async def add_document(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
    ) -> None:
        def send(event: Response) -> None:
            if msg["id"] in connection.subscriptions:
                connection.send_event(msg["id"], event)

        def leave() -> None:
            # A lost connection still lists its subscriptions, and is no wish to cancel.
            if msg["id"] not in connection.subscriptions:
                progress.cancel()

        progress = Progress(lambda event: hass.loop.call_soon_threadsafe(send, event))
        with sending_errors(connection, msg["id"]):
            data = _FIELDS(msg["data"])
            request, parts = await async_request(hass, find, connection.context(msg), data)
            request.require_admin()
            connection.subscriptions[msg["id"]] = leave
            connection.send_result(msg["id"])
            with suppress(Cancelled):
                # Like the progress, so that it comes last.
                hass.loop.call_soon(send, await _async_outcome(request, parts, progress))

    websocket_api.async_register_command(hass, add_document)


async def _async_outcome(request: Request, parts: KnowledgeParts, progress: Progress) -> Response:
    try:
        return await _async_add(request, parts, progress)
    except HomeAssistantError as err:
        return {"error": describe_error(err)}


async def _async_add(request: Request, parts: KnowledgeParts, progress: Progress) -> Response:
    hass, cleanup = request.hass, ExitStack()
    upload = process_uploaded_file(hass, request.data["file_id"])
    try:
        path: Path = await hass.async_add_executor_job(cleanup.enter_context, upload)
    except ValueError:
        raise invalid("upload_gone") from None
    try:
        return await async_add_file(request, parts, path, path.name, progress)
    finally:
        await hass.async_add_executor_job(cleanup.close)
