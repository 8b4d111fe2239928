"""Issues about the Jarvis agent: a rule to approve, an agent that is gone, a bypassing pipeline."""

from collections.abc import Iterator

from homeassistant.components import conversation
from homeassistant.core import CoreState

from ...api.issue_source import Issue, IssueSource
from ...coordinator import LearningCoordinator
from ...exceptions import refusing_surplus_approvals
from ...learning.rules import Rule, RuleStatus
from ..rules import can_be_applied
from . import AGENTS, bypassing_pipelines, configured_agents


def _approvable(coordinator: LearningCoordinator) -> Iterator[Issue]:
    rules, env = coordinator.learner.rules, coordinator.env
    if not coordinator.settings.correction_memory.enabled:
        return
    for rule in rules.table:
        is_open = rule.status is RuleStatus.ACTIVE and not env.excludes_person(rule.person)
        if is_open and can_be_applied(rule) and rules.is_usable(rule):
            yield Issue(rule.id, _placeholders(coordinator, rule))


def _placeholders(coordinator: LearningCoordinator, rule: Rule) -> dict[str, str]:
    house, say = coordinator.env.house, coordinator.env.phrases.say
    language = house.language
    # Every user can list the issues, so they show no more than the sensors do.
    if rule.person and not coordinator.settings.privacy.personal_sensors:
        hidden = say("agent.hidden_rule", language, id=rule.id)
        return {"who": say("agent.someone", language), "rule": hidden}
    name = house.person_name(rule.person) if rule.person else say("agent.household", language)
    text = coordinator.learner.rules.wording.line(rule, language)
    return {"who": name or say("agent.someone", language), "rule": text}


async def _async_approve(coordinator: LearningCoordinator, rule_id: str) -> None:
    async with coordinator.storing() as learner:
        if (rule := learner.rules.table.get(rule_id)) and rule.status is RuleStatus.ACTIVE:
            with refusing_surplus_approvals():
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
