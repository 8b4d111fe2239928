"""The sensor that counts open fixes."""

from ...api.sensor_description import LearningSensorDescription
from .engine import FixInbox

SENSORS: tuple[LearningSensorDescription[FixInbox], ...] = (
    LearningSensorDescription(
        key="open_fixes",
        topics=frozenset({"fixes", "fix_decisions"}),
        value_fn=lambda inbox, _: inbox.open_count,
    ),
)
