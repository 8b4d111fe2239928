"""The service that reports a loop, and the sensor for their rate."""

from homeassistant.const import PERCENTAGE
import voluptuous as vol

from ...api.fields import NAME
from ...api.request import Request, Response, Service
from ...api.sensor_description import LearningSensorDescription, percent, without
from .engine import LoopTracker


async def _report_loop(request: Request, loops: LoopTracker) -> Response:
    conversation_id, person = request.data.get("conversation_id"), request.acting_person()
    async with request.runtime.storing():
        loop = loops.report(conversation_id, person, anyone=request.is_admin)
    return {"id": loop.id if loop else None}


SERVICES = (Service("report_loop", {vol.Optional("conversation_id"): NAME}, _report_loop),)

SENSORS: tuple[LearningSensorDescription[LoopTracker], ...] = (
    LearningSensorDescription(
        key="loop_rate",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        topics=frozenset({"tallies"}),
        value_fn=lambda loops, _: percent(loops.summary()["loop_rate"]),
        attributes_fn=lambda _runtime, loops, _: without(loops.summary(), "loop_rate"),
    ),
)
