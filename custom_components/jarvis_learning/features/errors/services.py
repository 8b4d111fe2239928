"""The service that reports an error."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME
from ...api.request import Request, Response, Service
from .engine import ErrorTracker, ErrorType


async def _record_error(request: Request, errors: ErrorTracker) -> Response:
    data, person = request.data, request.acting_person()
    async with request.runtime.storing():
        mitigation = errors.record(
            data["error_type"], data["action_type"], data.get("entity_id"), person
        )
    return {"mitigation": mitigation.mitigation.value if mitigation else None}


SERVICES = (
    Service(
        "record_error",
        {
            vol.Required("error_type"): vol.Coerce(ErrorType),
            vol.Required("action_type"): ACTION_TYPE,
            vol.Optional("entity_id"): vol.All(NAME, cv.entity_id),
        },
        _record_error,
    ),
)
