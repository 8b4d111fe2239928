"""The service that reports a loop."""

import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, Service
from .engine import LoopTracker


async def _report_loop(request: Request, loops: LoopTracker) -> Response:
    conversation_id, person = request.data.get("conversation_id"), request.acting_person()
    async with request.runtime.storing():
        loop = loops.report(conversation_id, person, anyone=request.is_admin)
    return {"id": loop.id if loop else None}


SERVICES = (Service("report_loop", {vol.Optional("conversation_id"): NAME}, _report_loop),)
