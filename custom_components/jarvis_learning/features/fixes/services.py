"""The service that works the fix-it inbox."""

from dataclasses import asdict

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, Service
from ...exceptions import invalid
from .applying import async_apply, async_dismiss, async_undo
from .engine import FixInbox

_CHOICES = ("entity_id", "area", "dismiss", "undo")


async def _apply_fix(request: Request, inbox: FixInbox) -> Response:
    runtime, data, fix_id = request.runtime, request.data, request.data["id"]
    if sum(bool(data.get(choice)) for choice in _CHOICES) > 1:
        raise invalid("fix_one_choice")
    done: Response = {}
    if data.get("undo"):
        await async_undo(runtime, inbox, fix_id)
    elif data.get("dismiss"):
        await async_dismiss(runtime, inbox, fix_id)
    else:
        entity_id, area = request.entity("entity_id"), request.area("area")
        done = asdict(await async_apply(runtime, inbox, fix_id, entity_id=entity_id, area=area))
    return {"id": fix_id, "status": inbox.rows.status(fix_id).value, **done}


SERVICES = (
    Service(
        "apply_fix",
        {
            vol.Required("id"): NAME,
            vol.Optional("entity_id"): vol.All(NAME, cv.entity_id),
            vol.Optional("area"): NAME,
            vol.Optional("dismiss"): cv.boolean,
            vol.Optional("undo"): cv.boolean,
        },
        _apply_fix,
        admin=True,
        command="fix/apply",
    ),
)
