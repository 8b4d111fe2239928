"""The repair issue for a device or an agent that stays unavailable."""

from collections.abc import Iterator

from ...api.repair_issues import Issue, IssueSource
from ...runtime import Runtime
from .engine import ErrorTracker, Measure

_NAMES_SHOWN = 5


def _outages(runtime: Runtime, errors: ErrorTracker) -> Iterator[Issue]:
    for mitigation in errors.mitigations.active(Measure.NOTIFY_USER):
        ids = mitigation.entity_ids or filter(None, [mitigation.agent_id])
        names = [runtime.house.entity_name(entity_id) or entity_id for entity_id in ids]
        shown = ", ".join(names[:_NAMES_SHOWN]) + (", …" if names[_NAMES_SHOWN:] else "")
        action_type = mitigation.action_type
        yield Issue(mitigation.id, {"name": shown or action_type, "action_type": action_type})


SOURCES = (
    IssueSource(
        translation_key="service_unavailable", topics=frozenset({"mitigations"}), find=_outages
    ),
)
