"""Who is looking, and what waits for them."""

from ...api.query_fields import query
from ...api.request import Request, Response
from ...core.items import iso_time
from ...features.feedback.queries import OPEN


async def _status(request: Request) -> Response:
    coordinator, own = request.coordinator, request.own_person
    learner = coordinator.learner
    simulation = next(iter(learner.simulation), None)
    return {
        "is_admin": request.is_admin,
        "person": own and coordinator.house.person_entity_id(own),
        "recording": coordinator.env.recording,
        "simulated_until": simulation and iso_time(simulation.time),
        "waiting": _waiting(request) if request.is_admin else {},
    }


def _waiting(request: Request) -> dict[str, int]:
    """Return the number of decisions that each view holds for an administrator."""
    learner = request.coordinator.learner
    return {
        "fixes": learner.fixes.open_count,
        "feedback": sum(one.status in OPEN for one in learner.feedback.table),
        "knowledge": learner.knowledge.counts["pending"],
        "reports": len(learner.thresholds.pending()),
    }


QUERIES = (query("status/get", _status),)
