"""The WebSocket commands. Each runs a `Service`, so it shares its logic and access rule."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
import voluptuous as vol

from ..const import DOMAIN
from ..runtime import Find
from .request import Service


def message_schema(command: str) -> dict[Any, Any]:
    """Return a command's schema. Fields go under `data`, because `id` and `type` are taken."""
    return {vol.Required("type"): f"{DOMAIN}/{command}", vol.Optional("data", default=dict): dict}


@contextmanager
def sending_errors(connection: websocket_api.ActiveConnection, message_id: int) -> Iterator[None]:
    """Answer with the error and its translation key. Core would also log it, words and all."""
    try:
        yield
    except vol.Invalid as err:
        connection.send_error(message_id, websocket_api.ERR_INVALID_FORMAT, str(err))
    except Unauthorized:
        connection.send_error(message_id, websocket_api.ERR_UNAUTHORIZED, "Unauthorized")
    except HomeAssistantError as err:
        connection.send_error(message_id, **describe_error(err))


def describe_error(err: HomeAssistantError) -> dict[str, Any]:
    """Return an error as the WebSocket API gives it."""
    is_callers = isinstance(err, ServiceValidationError)
    return {
        "code": "service_validation_error" if is_callers else "home_assistant_error",
        "message": str(err),
        "translation_domain": err.translation_domain,
        "translation_key": err.translation_key,
        "translation_placeholders": err.translation_placeholders,
    }


@callback
def async_register_command[T](
    hass: HomeAssistant, command: str, service: Service[T], find: Find[T]
) -> None:
    """Register the command that runs a service or a query."""
    schema = service.schema

    @websocket_api.websocket_command(message_schema(command))
    @websocket_api.async_response
    async def handle(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
    ) -> None:
        with sending_errors(connection, msg["id"]):
            context, data = connection.context(msg), schema(msg["data"])
            connection.send_result(msg["id"], await service.async_run(hass, find, context, data))

    websocket_api.async_register_command(hass, handle)
