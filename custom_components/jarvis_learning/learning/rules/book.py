"""The rules of each person and of the household, and those that were withdrawn."""

from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from functools import partial
from operator import attrgetter
from typing import Any

from ...core.environment import Environment
from ...core.record import DAY
from ...core.signals import Signal
from ...core.table import Role, Table
from ..corrections import StoredCorrection
from .commands import all_targets
from .guard import is_guarded
from .records import (
    Approval,
    Ending,
    Question,
    Rule,
    RuleOrigin,
    RuleStatus,
    Situation,
    WithdrawnRule,
)
from .summary import summary
from .wording import Wording

RULES_A_PERSON = 20
"""Of those that are not approved."""
APPROVED_A_PERSON = 200
_MOST_WITHDRAWN = 200
_IN_FORCE = frozenset({RuleStatus.ACTIVE, RuleStatus.APPROVED})
_MOVING = {"confidence", "evidence", "confirmed", "mistakes_before", "mistakes_after", "followed"}
_statement = attrgetter(*(field.name for field in fields(Rule) if field.name not in _MOVING))


class TooManyApprovedRules(Exception):
    """The owner has as many approved rules as they may have."""


class RuleBook:
    """Holds the rules and says which apply. `RuleLearning` keeps them in step with the evidence."""

    def __init__(self, env: Environment) -> None:
        """Create the tables."""
        self._env = env
        self._by_person: dict[str | None, dict[str, Rule]] = {}
        self.revised: Signal[[]] = Signal()
        """Sent when a rule comes, goes or says something else; not when its confidence moves."""
        self.reinstated: Signal[[Rule]] = Signal()
        """Sent when a person states a rule, or brings a withdrawn one back."""
        self.wording = Wording(env)
        table: Callable[..., Table[Any]] = partial(
            env.ledger.table, role=Role.CONCLUSION, describe=self._describe, shared=_is_shared
        )
        self.table: Table[Rule] = table("rules", Rule, max_age=90 * DAY)
        self.withdrawn: Table[WithdrawnRule] = table(
            "withdrawn_rules", WithdrawnRule, limit=_MOST_WITHDRAWN
        )
        self.table.changed.connect(self._follow_rule)
        self.table.evicted.connect(lambda old: self.withdraw(old, Ending.EXPIRED))
        env.ledger.restored.connect(self._reindex)
        env.reconfigured.connect(self._drop_overheard_phrases)

    def of(self, person: str | None) -> Iterable[Rule]:
        """Return the rules of one person, or the household's."""
        return self._by_person.get(person, {}).values()

    def on(self, question: Question) -> list[Rule]:
        """Return the rules that answer a question."""
        return [
            rule
            for rule in self.of(question.person)
            if rule.action_type == question.action_type and rule.question == question
        ]

    def approved_in(self, person: str | None, situation: Situation) -> list[Rule]:
        """Return the rules that may act in place here. It is quick, and checks no device."""
        rules = (*(self.of(person) if person else ()), *self.of(None))
        return [rule for rule in rules if rule.completes_in_place(situation)]

    @property
    def names_a_target_from_anywhere(self) -> bool:
        """Whether a rule could complete a request that is made in no area."""
        return any(
            rule.spoken_in is None and rule.acts_in_place and rule.question.is_about_the_target
            for rule in self.table
        )

    def holding(
        self,
        person: str | None,
        situation: Situation,
        *,
        approved_only: bool = False,
        in_place: bool = False,
        action_type: str | None = None,
    ) -> list[Rule]:
        """Return the rule for each open question: the person's own first, then the narrowest."""
        if not self._env.settings.correction_memory.enabled:
            return []
        own = self.of(person) if person and not self._env.excludes_person(person) else ()
        statuses = {RuleStatus.APPROVED} if approved_only else _IN_FORCE
        fitting = [
            rule
            for rule in (*own, *self.of(None))
            if action_type in (None, rule.action_type)
            and not rule.commands
            and rule.status in statuses
            and rule.scope.covers(situation)
            and self.is_usable(rule)
        ]
        fitting = [rule for rule in fitting if rule.acts_in_place or not in_place]
        winners: dict[Question, Rule] = {}
        for rule in sorted(fitting, key=lambda rule: rule.precedence):
            question = replace(rule.question, person=None)
            anywhere = winners.get(replace(question, area=None))
            if not (anywhere and anywhere.person and rule.person is None):
                winners.setdefault(question, rule)
        return list(winners.values())

    def is_usable(self, record: Rule | StoredCorrection) -> bool:
        """Tell whether all that a rule or correction names still exists and may be used."""
        env, house = self._env, self._env.house
        if any(
            a and house.area_name(a) is None
            for a in (record.to_area, record.area, record.spoken_in)
        ):
            return False
        if is_guarded(house, record):
            return False
        named = all_targets(house, record.commands) if isinstance(record, Rule) else []
        return all(
            house.entity_name(entity) is not None
            and house.is_exposed(entity)
            and not env.excludes_entity(entity)
            and entity not in env.avoided
            for entity in filter(None, (record.to_entity, *named))
        )

    def statements(self) -> list[object]:
        """Return what the rules say, without the counts and evidence that move at each use."""
        return list(map(_statement, self.table))

    def summary(self, rule: Rule, language: str) -> str:
        """Return the rule as a person would say it, with the words of a phrase."""
        return summary(self._env, rule, language)

    def set_status(self, rule: Rule, status: RuleStatus) -> Rule:
        """Activate, disable or approve a rule, a withdrawn one too."""
        if status is RuleStatus.APPROVED and not self.may_approve(rule):
            raise TooManyApprovedRules
        if isinstance(rule, WithdrawnRule):
            rule = self.put_back(rule, status)
            self.reinstated.send(rule)
        elif rule.status is RuleStatus.APPROVED and status is not rule.status:
            rule = replace(rule, confirmed=self._env.clock.now())  # Its 90 days begin now.
        rule = self.table.put(replace(rule, status=status, approval=Approval.CURRENT))
        for other in self.on(rule.question):
            outranks = status is RuleStatus.APPROVED or status is other.status is RuleStatus.ACTIVE
            is_older = other.scope == rule.scope or other.time < rule.time
            # What was taught for one period is an exception to what is taught for all day.
            is_exception = other.origin is RuleOrigin.TAUGHT and other.scope != rule.scope
            if (
                outranks
                and is_older
                and not is_exception
                and other.status in _IN_FORCE
                and rule.makes_redundant(other)
            ):
                self.withdraw(other, Ending.REPLACED)
        return rule

    def teach(self, rule: Rule, status: RuleStatus = RuleStatus.APPROVED) -> Rule:
        """Put in force what a person has stated, whatever the evidence so far says."""
        if status is RuleStatus.APPROVED and not self.may_approve(rule):
            raise TooManyApprovedRules
        now = self._env.clock.now()
        rule = self.set_status(replace(rule, status=status, confirmed=now), status)
        self.reinstated.send(rule)
        self.trim(rule.person)
        return rule

    def may_approve(self, rule: Rule) -> bool:
        """Tell whether the rule's owner has room for it among their approved ones."""
        others = (other for other in self.of(rule.person) if other.id != rule.id)
        return sum(other.status is RuleStatus.APPROVED for other in others) < APPROVED_A_PERSON

    def put_back(self, withdrawn: WithdrawnRule, status: RuleStatus) -> Rule:
        """Make a withdrawn rule stand again."""
        self.withdrawn.discard(withdrawn.id)
        now = self._env.clock.now()
        return self.table.put(Rule(**_rule_fields(withdrawn, status=status, confirmed=now)))

    def withdraw(self, rule: Rule, reason: Ending) -> None:
        """End a rule, say so, and keep it for whoever wants it back."""
        self.absorb(rule)
        withdrawn = WithdrawnRule(
            **_rule_fields(rule, status=RuleStatus.WITHDRAWN),
            reason=reason,
            withdrawn=self._env.clock.now(),
            previous_status=rule.status,
        )
        self._announce_gone(self.withdrawn.put(withdrawn, renew=True))

    def absorb(self, rule: Rule) -> None:
        """Remove a rule that became part of a wider one."""
        self.table.discard(rule.id)
        self._by_person.get(rule.person, {}).pop(rule.id, None)
        self.revised.send()

    def trim(self, person: str | None) -> None:
        """Withdraw the stalest of an owner's rules that nobody approved, beyond their number."""
        unapproved = [rule for rule in self.of(person) if rule.expires]
        for rule in sorted(unapproved, key=lambda r: (r.confirmed, r.id))[:-RULES_A_PERSON]:
            self.withdraw(rule, Ending.CROWDED_OUT)

    def _follow_rule(self, old: Rule | None, new: Rule | None) -> None:
        if new:
            self._by_person.setdefault(new.person, {})[new.id] = new
            if old is None:
                now = self._env.clock.now()
                self._env.tallies.add(now, new.person, ["rule:new"])
            if old is None or _meaning(old) != _meaning(new):
                self._env.ledger.announce("rule", self.table, new)
                self.revised.send()
        elif old:
            self.absorb(old)
            self._announce_gone(replace(old, status=RuleStatus.WITHDRAWN))

    def _announce_gone(self, rule: Rule) -> None:
        ledger = self._env.ledger
        self._env.tallies.add(self._env.clock.now(), rule.person, ["rule:withdrawn"])
        if isinstance(rule, WithdrawnRule):
            ledger.announce("rule", self.withdrawn, rule)
        else:
            ledger.announce("rule", self.table, rule)

    def _describe(self, rule: Rule, language: str) -> dict[str, Any]:
        return {
            "type": rule.type.value,
            "text": self.wording.line(rule, language),
            "awaits_approval": rule.status is RuleStatus.APPROVED and not rule.acts_in_place,
            "summary": summary(self._env, rule, language),
            "periods": [str(period) for period in rule.scope.periods],
        }

    def _reindex(self) -> None:
        self._by_person = {}
        for rule in self.table:
            self._by_person.setdefault(rule.person, {})[rule.id] = rule
            self.withdrawn.discard(rule.id)  # An import may bring either half.
        self._drop_overheard_phrases()

    def _drop_overheard_phrases(self) -> None:
        """Without transcripts, only the phrases that were taught exist."""
        kept = self._env.settings.privacy.store_transcripts
        tables: tuple[Table[Any], ...] = (self.table, self.withdrawn)
        for table in tables:
            table.remove_where(
                lambda r: bool(r.commands) and not (r.phrase and (kept or r.keeps_transcripts))
            )


def _is_shared(rule: Rule) -> bool:
    return rule.person is None


def _rule_fields(rule: Rule, **changes: Any) -> dict[str, Any]:
    return {field.name: getattr(rule, field.name) for field in fields(Rule)} | changes


def _meaning(rule: Rule) -> tuple[object, ...]:
    return (rule.status, rule.scope, rule.preference)
