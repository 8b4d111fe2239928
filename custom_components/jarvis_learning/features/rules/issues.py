"""The issue for an agent that never receives what was learned."""

from collections.abc import Iterable

from ...api.issue_source import Issue, IssueSource
from ...coordinator import LearningCoordinator


def _unreached(coordinator: LearningCoordinator) -> Iterable[Issue]:
    names = [
        coordinator.house.entity_name(a) or a for a in coordinator.learner.prompt_delivery.agents()
    ]
    return [Issue("agents", {"agents": ", ".join(names)})] if names else []


SOURCES = (
    IssueSource(
        translation_key="prompt_not_delivered",
        topics=frozenset({"unreached_agents", "rules"}),
        find=_unreached,
    ),
)
