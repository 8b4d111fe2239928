"""The rules of each person and of the household."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from ..corrections import CorrectionMemory, StoredCorrection
from ..environment import Environment
from ..outcomes import Outcome, OutcomeTracker
from ..record import DAY, Timestamp
from ..signal import Signal
from ..table import Role
from .ballots import Ballot, ballot_of, ballots_of, is_guarded
from .habits import Habits
from .inference import is_about
from .records import Question, Rule, RuleStatus, Situation, VoteKind
from .revision import revise
from .wording import Wording

RULES_A_PERSON = 20
_IN_FORCE = frozenset({RuleStatus.ACTIVE, RuleStatus.APPROVED})


class RuleBook:
    """Collects evidence from corrections and outcomes, and keeps the rules in step with it."""

    def __init__(
        self, env: Environment, outcomes: OutcomeTracker, corrections: CorrectionMemory
    ) -> None:
        """Create the tables."""
        self._env = env
        self._corrections = corrections
        self._habits = Habits(env)
        self._by_person: dict[str | None, dict[str, Rule]] = {}
        self.revised: Signal[[]] = Signal()
        """Sent when a rule comes, goes or says something else; not when its confidence moves."""
        self.wording = Wording(env)
        self.table = env.ledger.table("rules", Rule, role=Role.SUMMARY, max_age=90 * DAY)
        self.table.describe = self._describe
        self.table.shared = lambda rule: rule.person is None
        self.table.changed.connect(self._follow_rule)
        self.table.evicted.connect(lambda old: self._follow_rule(old, None))
        corrections.table.changed.connect(self._follow_correction)
        outcomes.results.changed.connect(self._follow_outcome)
        env.ledger.restored.connect(self._reindex)

    def of(self, person: str | None) -> Iterable[Rule]:
        """Return the rules of one person, or the household's."""
        return self._by_person.get(person, {}).values()

    def holding(
        self, person: str | None, situation: Situation, *, approved_only: bool = False
    ) -> list[Rule]:
        """Return the rule for each open question: the person's own first, then the narrowest."""
        if not self._env.settings.correction_memory.enabled:
            return []
        own = self.of(person) if person and not self._env.excludes_person(person) else ()
        statuses = {RuleStatus.APPROVED} if approved_only else _IN_FORCE
        fitting = [
            rule
            for rule in (*own, *self.of(None))
            if rule.status in statuses and rule.situation.covers(situation) and self.is_usable(rule)
        ]
        winners: dict[Question, Rule] = {}
        for rule in sorted(fitting, key=_precedence):
            question = replace(rule.question, person=None)
            anywhere = winners.get(replace(question, area=None))
            if not (anywhere and anywhere.person and rule.person is None):
                winners.setdefault(question, rule)
        return list(winners.values())

    def is_usable(self, wish: Rule | StoredCorrection) -> bool:
        """Tell whether all that a rule or correction names still exists and may be used."""
        env, house = self._env, self._env.house
        if any(a and house.area_name(a) is None for a in (wish.to_area, wish.area, wish.spoken_in)):
            return False
        return (entity := wish.to_entity) is None or (
            house.entity_name(entity) is not None
            and house.is_exposed(entity)
            and not house.is_guarded(entity)
            and not env.excludes_entity(entity)
            and entity not in env.avoided
        )

    def set_status(self, rule: Rule, status: RuleStatus) -> Rule:
        """Activate, disable or approve a rule."""
        return self.table.put(replace(rule, status=status))

    def forget_since(self, since: Timestamp, person: str | None) -> None:
        """Drop recent evidence whose correction or outcome has already left its list."""
        for question in self._habits.questions():
            theirs = person in (None, question.person)
            if theirs and self._habits.drop(question, lambda _, vote: vote.time >= since):
                self._revise(question)

    def _follow_correction(
        self, old: StoredCorrection | None, new: StoredCorrection | None
    ) -> None:
        if new and new.spent:
            return
        if old:
            self._take_back(ballot_of(old))
        if new and not is_guarded(self._env.house, new):
            self._cast(ballot_of(new))

    def _follow_outcome(self, old: Outcome | None, new: Outcome | None) -> None:
        for ballot in self._ballots(old):
            self._take_back(ballot)
        if self._env.settings.correction_memory.enabled:
            for ballot in self._ballots(new):
                self._cast(ballot)

    def _ballots(self, outcome: Outcome | None) -> list[Ballot]:
        """Return an outcome's votes: its person's, and the household's if their rule was used."""
        if outcome is None or not (ballots := list(ballots_of(outcome))):
            return []
        used = map(self.table.get, (*outcome.applied_rule_ids, *outcome.rule_ids))
        shared = {rule.question for rule in used if rule and rule.person is None and outcome.person}
        return ballots + [
            replace(ballot, question=question)
            for ballot in ballots
            if (question := replace(ballot.question, person=None)) in shared
        ]

    def _cast(self, ballot: Ballot) -> None:
        question, vote = ballot.question, ballot.vote
        rules = self._rules_on(question)
        cited = {correction_id for rule in rules for correction_id in rule.evidence}
        self._habits.add(question, ballot.situation, vote, cited)
        self._count(ballot, 1)
        if vote.kind is VoteKind.CORRECTED_TO:
            self._revise(question, vote.id)
        elif rules:
            self._revise(question)

    def _take_back(self, ballot: Ballot) -> None:
        if self._habits.drop(ballot.question, lambda _, vote: vote.id == ballot.vote.id):
            self._count(ballot, -1)
            self._revise(ballot.question)

    def _count(self, ballot: Ballot, step: int) -> None:
        """Keep count of how a rule fares after it was learned."""
        vote = ballot.vote
        for rule in self._rules_on(ballot.question):
            if vote.time < rule.time or not rule.situation.covers(ballot.situation):
                continue
            if vote.kind is VoteKind.REJECTED or not is_about(ballot.question, vote, rule.choice):
                continue
            if vote.kind is VoteKind.CORRECTED_TO:
                self.table.put(replace(rule, mistakes_after=max(rule.mistakes_after + step, 0)))
            else:
                self.table.put(replace(rule, followed=max(rule.followed + step, 0)))

    def _revise(self, question: Question, new_correction: str | None = None) -> None:
        rules = self._rules_on(question)
        revised = revise(self._env, question, self._habits.on(question), rules, new_correction)
        for rule in revised:
            self.table.put(rule)
        for rule in rules:
            if all(rule.id != other.id for other in revised):
                self._withdraw(rule, still_cited={c for other in revised for c in other.evidence})
        if new_correction:
            owned = sorted(self.of(question.person), key=_worth)
            for rule in owned[:-RULES_A_PERSON]:
                self.table.remove(rule.id)

    def _withdraw(self, rule: Rule, still_cited: set[str]) -> None:
        """Remove a rule but keep its evidence, which a later rule may need."""
        self.table.discard(rule.id)
        self._by_person[rule.person].pop(rule.id)
        self.revised.send()
        if still_cited.issuperset(rule.evidence):
            return  # It became part of a wider rule.
        self._corrections.spend(set(rule.evidence) - still_cited)
        self._announce_gone(rule)

    def _follow_rule(self, old: Rule | None, new: Rule | None) -> None:
        if new:
            self._by_person.setdefault(new.person, {})[new.id] = new
            if old is None:
                self._env.tallies.add(new.time, new.person, ["rule:new"])
            if old is None or _meaning(old) != _meaning(new):
                self._env.ledger.announce("rule", self.table, new)
                self.revised.send()
        elif old:
            self._by_person.get(old.person, {}).pop(old.id, None)
            self._habits.drop(
                old.question,
                lambda habit, vote: (
                    old.situation.covers(habit.situation)
                    and is_about(old.question, vote, old.choice)
                ),
            )
            self._corrections.spend(old.evidence)
            self._announce_gone(old)
            self.revised.send()

    def _announce_gone(self, rule: Rule) -> None:
        self._env.tallies.add(self._env.clock.now(), rule.person, ["rule:withdrawn"])
        self._env.ledger.announce("rule", self.table, replace(rule, status=RuleStatus.WITHDRAWN))

    def _rules_on(self, question: Question) -> list[Rule]:
        return [
            rule
            for rule in self.of(question.person)
            if rule.action_type == question.action_type and rule.question == question
        ]

    def _describe(self, rule: Rule, language: str) -> dict[str, Any]:
        return {"type": rule.type.value, "text": self.wording.line(rule, language)}

    def _reindex(self) -> None:
        self._by_person = {}
        for rule in self.table:
            self._by_person.setdefault(rule.person, {})[rule.id] = rule


def _precedence(rule: Rule) -> tuple[object, ...]:
    narrowness = (rule.period is not None) + (rule.spoken_in is not None)
    return (rule.person is None, -narrowness, rule.status is not RuleStatus.APPROVED, -rule.time)


def _worth(rule: Rule) -> tuple[object, ...]:
    return (rule.status is RuleStatus.APPROVED, rule.confirmed, rule.id)


def _meaning(rule: Rule) -> tuple[object, ...]:
    return (rule.status, rule.situation, rule.choice)
