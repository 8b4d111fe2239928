"""Issues about the Jarvis agent: a rule to approve, an agent that is gone, a bypassing pipeline."""

from collections.abc import Iterator

from homeassistant.components import conversation
from homeassistant.core import CoreState

from ..agent import AGENTS, bypassing_pipelines, configured_agents
from ..agent.rules import can_be_applied
from ..coordinator import LearningCoordinator
from ..learning.rules import RuleStatus
from .source import Issue, IssueSource


def _approvable(coordinator: LearningCoordinator) -> Iterator[Issue]:
    rules, env = coordinator.learner.rules, coordinator.env
    if not coordinator.settings.correction_memory.enabled:
        return
    language = env.house.language
    for rule in rules.table:
        if rule.status is not RuleStatus.ACTIVE or env.excludes_person(rule.person):
            continue
        if can_be_applied(rule) and rules.is_usable(rule):
            name = env.house.person_name(rule.person) if rule.person else None
            if name or rule.person is None:
                who = name or env.phrases.say("agent.household", language)
                yield Issue(rule.id, {"who": who, "rule": rules.wording.line(rule, language)})


async def _async_approve(coordinator: LearningCoordinator, rule_id: str) -> None:
    async with coordinator.storing() as learner:
        if (rule := learner.rules.table.get(rule_id)) and rule.status is RuleStatus.ACTIVE:
            learner.rules.set_status(rule, RuleStatus.APPROVED)


def _gone(coordinator: LearningCoordinator) -> Iterator[Issue]:
    hass = coordinator.hass
    if hass.state is CoreState.running:  # Until then an agent may be yet to load.
        for agent_id in configured_agents(coordinator):
            if conversation.async_get_agent(hass, agent_id) is None:
                yield Issue(agent_id, {"agent": agent_id})


def _bypassing(coordinator: LearningCoordinator) -> Iterator[Issue]:
    for pipeline in bypassing_pipelines(coordinator.hass):
        yield Issue(pipeline.id, {"pipeline": pipeline.name})


SOURCES = (
    IssueSource(
        translation_key="approve_rule",
        topics=frozenset({"rules", "mitigations"}),
        find=_approvable,
        fix=_async_approve,
    ),
    IssueSource(translation_key="agent_gone", topics=frozenset({AGENTS}), find=_gone),
    IssueSource(translation_key="prefers_local", topics=frozenset({AGENTS}), find=_bypassing),
)
