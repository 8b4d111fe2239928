"""The WebSocket commands. Each runs a `Service`, so it shares its logic and access rule."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError, Unauthorized
import voluptuous as vol

from ..const import DOMAIN
from ..panel.queries import QUERIES
from .request import Service
from .services import SERVICES

SERVICE_OF_COMMAND = {
    "stats/get": "get_stats",
    "context/get": "get_context",
    "record/list": "list_records",
    "record/forget": "forget",
    "outcome/set": "set_outcome",
    "rule/set_status": "set_rule_status",
    "fix/apply": "apply_fix",
    "feedback/submit": "submit_feedback",
    "feedback/triage": "triage_feedback",
    "feedback/update": "update_feedback",
    "knowledge/add": "add_knowledge",
    "knowledge/update": "update_knowledge",
    "knowledge/map": "get_knowledge_map",
    "document/remove": "remove_document",
    "report/generate": "generate_report",
    "threshold/analyze": "analyze_thresholds",
    "threshold/rollback": "rollback_threshold",
    "proposal/resolve": "resolve_proposal",
}


@callback
def async_register_commands(hass: HomeAssistant) -> None:
    """Register a command for each query, and for each service that the panel uses."""
    services = {command: SERVICES[name] for command, name in SERVICE_OF_COMMAND.items()}
    for command, service in (QUERIES | services).items():
        websocket_api.async_register_command(hass, _handler(command, service))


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


def _handler(command: str, service: Service) -> websocket_api.WebSocketCommandHandler:
    schema = service.schema

    @websocket_api.websocket_command(message_schema(command))
    @websocket_api.async_response
    async def handle(
        hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
    ) -> None:
        with sending_errors(connection, msg["id"]):
            response = await service.async_run(hass, connection.context(msg), schema(msg["data"]))
            connection.send_result(msg["id"], response)

    return handle
