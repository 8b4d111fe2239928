"""The issue for an agent that never receives what was learned."""

from collections.abc import Iterable

from ..coordinator import LearningCoordinator
from .source import Issue, IssueSource


def _unreached(coordinator: LearningCoordinator) -> Iterable[Issue]:
    names = [coordinator.house.entity_name(a) or a for a in coordinator.learner.reach.agents()]
    return [Issue("agents", {"agents": ", ".join(names)})] if names else []


SOURCES = (
    IssueSource(
        translation_key="prompt_not_delivered",
        topics=frozenset({"unreached_agents", "rules"}),
        find=_unreached,
    ),
)
