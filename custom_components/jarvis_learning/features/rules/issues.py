"""Repair issues for a rule to approve, and for an agent that never receives what was learned."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...acting.rules import can_be_applied
from ...api.repair_issues import Issue, IssueSource
from ...exceptions import refusing_surplus_approvals
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.carry_over import mark_seen, unseen_approvals
from ...learning.rules.summary import summary
from ...runtime import RULE_WORDS, Runtime
from .parts import RuleParts
from .queries import has_owner


def _unreached(runtime: Runtime, parts: RuleParts) -> Iterable[Issue]:
    names = [
        runtime.house.entity_name(a) or a for a in parts.delivery.agents(asking_for_a_prompt=True)
    ]
    return [Issue("agents", {"agents": ", ".join(names)})] if names else []


def _approvable(runtime: Runtime, parts: RuleParts) -> Iterator[Issue]:
    rules, env = parts.book, runtime.env
    if not runtime.env.settings.correction_memory.enabled:
        return
    for rule in rules.table:
        is_open = rule.status is RuleStatus.ACTIVE and has_owner(env, rule)
        if is_open and can_be_applied(rule) and rules.is_usable(rule):
            yield Issue(rule.id, _placeholders(runtime, parts, rule))


def _placeholders(runtime: Runtime, parts: RuleParts, rule: Rule) -> dict[str, str]:
    house, say = runtime.env.house, runtime.env.phrases.say
    language = house.language
    # Every user can list the issues, so they show no more than the sensors do.
    if rule.person and not runtime.env.settings.privacy.personal_sensors:
        hidden = say("agent.hidden_rule", language, id=rule.id)
        return {"who": say("agent.someone", language), "rule": hidden}
    name = house.person_name(rule.person) if rule.person else say("agent.household", language)
    text = summary(runtime.env, replace(rule, phrase=None), language)  # No transcript.
    return {"who": name or say("agent.someone", language), "rule": text}


async def _async_approve(runtime: Runtime, parts: RuleParts, rule_id: str) -> None:
    async with runtime.storing():
        if (rule := parts.book.table.get(rule_id)) and rule.status is RuleStatus.ACTIVE:
            with refusing_surplus_approvals():
                parts.book.set_status(rule, RuleStatus.APPROVED)


def _carried_over(runtime: Runtime, parts: RuleParts) -> Iterator[Issue]:
    if runtime.env.settings.acting.enabled and (rules := unseen_approvals(parts.book)):
        lists: dict[bool, list[str]] = {True: [], False: []}
        for rule in rules:
            shown = _placeholders(runtime, parts, rule)
            lists[rule.acts_in_place].append(f"{shown['who']}: {shown['rule']}")
        yield Issue("rules", {"acting": lists[True], "waiting": lists[False]})


async def _async_mark_seen(runtime: Runtime, parts: RuleParts, _key: str) -> None:
    async with runtime.storing():
        mark_seen(parts.book)


SOURCES = (
    IssueSource(
        translation_key="rules_carried_over",
        topics=frozenset({RULE_WORDS}),
        find=_carried_over,
        fix=_async_mark_seen,
    ),
    IssueSource(
        translation_key="approve_rule",
        topics=frozenset({RULE_WORDS, "mitigations"}),
        find=_approvable,
        fix=_async_approve,
    ),
    IssueSource(
        translation_key="prompt_not_delivered",
        topics=frozenset({"unreached_agents", "rules"}),
        find=_unreached,
    ),
)
