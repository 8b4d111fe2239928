"""Collects evidence from corrections and outcomes, and keeps the rules in step with it."""

from dataclasses import replace
from functools import partial

from ...core.environment import Environment
from ...core.preference import Preference, preference_in
from ...core.record import Timestamp
from ...language import Direction
from ..corrections import CorrectionMemory, StoredCorrection
from ..evidence import CORRECTIONS_FOR_A_RULE, GAIN, EvidenceKind
from ..outcomes import Outcome, OutcomeTracker
from .book import RuleBook
from .guard import is_guarded
from .habits import Habits
from .inference import Evidence
from .losses import Losses
from .records import Ending, Habit, Question, Rule, RuleStatus, Vote, are_alike
from .revision import revise
from .votes import PlacedVote, vote_of, votes_of


class RuleLearning:
    """Makes, changes and withdraws the rules of a book."""

    def __init__(
        self,
        env: Environment,
        book: RuleBook,
        outcomes: OutcomeTracker,
        corrections: CorrectionMemory,
    ) -> None:
        """Follow corrections, outcomes, and what people do with rules."""
        self._env = env
        self._book = book
        self._corrections = corrections
        self._habits = Habits(env)
        self._losses = Losses(env, book)
        corrections.table.changed.connect(self._follow_correction)
        corrections.taken_back.connect(self._losses.make_good)
        outcomes.results.changed.connect(self._follow_outcome)
        book.table.changed.connect(self._follow_forgetting)
        book.withdrawn.changed.connect(self._follow_forgetting)
        book.reinstated.connect(self._drop_objections)

    def completed_by(self, correction: StoredCorrection) -> Rule | None:
        """Return the new rule that a correction would make. This changes nothing."""
        if not correction.teaches or is_guarded(self._env.house, correction):
            return None
        placed, local = vote_of(correction), self._env.clock.local
        question, rules = placed.question, self._book.on(placed.question)
        # An earlier correction of the same request stops counting.
        overruled = {c.id for c in self._corrections.table if c.request_id == correction.request_id}
        habits = [
            replace(habit, votes=tuple(vote for vote in habit.votes if vote.id not in overruled))
            for habit in self._habits.on(question)
        ]
        here = next((habit for habit in habits if habit.situation == placed.situation), None)
        coming = Habit(
            id="",
            time=correction.time,
            action_type=question.action_type,
            period=placed.situation.period,
            spoken_in=placed.situation.spoken_in,
            votes=(*(here.votes if here else ()), placed.vote),
        )
        habits = [*(habit for habit in habits if habit is not here), coming]

        def evidence_for(preference: Preference) -> Evidence:
            return Evidence(question, habits, preference, lambda time: local(time).date())

        known = {rule.id for rule in rules}
        revised = revise(self._env, evidence_for, rules, correction)
        return next((rule for rule in revised if rule.id not in known), None)

    def forget_since(self, since: Timestamp, person: str | None) -> None:
        """Drop recent evidence that has already left its list, and the rules that it alone made."""
        for question in self._habits.questions():
            if person in (None, question.person):
                self._drop(question, self._habits.drop(question, lambda _, v: v.time >= since))
        for rule in list(self._book.withdrawn):
            lost_to_it = rule.reason is Ending.EVIDENCE_GONE and rule.withdrawn >= since
            if person in (None, rule.person) and (lost_to_it or rule.time >= since):
                self._book.withdrawn.discard(rule.id)

    def _follow_correction(
        self, old: StoredCorrection | None, new: StoredCorrection | None
    ) -> None:
        if new and new.spent:
            return
        if old:
            self._take_back(vote_of(old))
        if new and new.teaches and not is_guarded(self._env.house, new):
            self._cast(vote_of(new), new)

    def _follow_outcome(self, old: Outcome | None, new: Outcome | None) -> None:
        for placed in self._votes(old):
            self._take_back(placed)
        if self._env.settings.correction_memory.enabled:
            for placed in self._votes(new):
                self._cast(placed)

    def _votes(self, outcome: Outcome | None) -> list[PlacedVote]:
        """Return an outcome's votes: its person's, and the household's if their rule was used."""
        if outcome is None or not (placed_votes := list(votes_of(outcome))):
            return []
        used = map(self._book.table.get, (*outcome.applied_rule_ids, *outcome.rule_ids))
        shared = {rule.question for rule in used if rule and rule.person is None and outcome.person}
        return placed_votes + [
            replace(placed, question=question)
            for placed in placed_votes
            if (question := replace(placed.question, person=None)) in shared
        ]

    def _cast(self, placed: PlacedVote, correction: StoredCorrection | None = None) -> None:
        question, rules = placed.question, self._book.on(placed.question)
        cited = {correction_id for rule in rules for correction_id in rule.evidence}
        self._habits.add(question, placed.situation, placed.vote, cited)
        self._count(placed, 1)
        if correction:
            self._bring_back(question, correction)
        if correction or rules:
            self._revise(question, correction)

    def _take_back(self, placed: PlacedVote) -> None:
        if votes := self._habits.drop(placed.question, lambda _, vote: vote.id == placed.vote.id):
            self._count(placed, -1)
            self._drop(placed.question, votes)

    def _drop(self, question: Question, votes: list[Vote]) -> None:
        """Take votes out of the rules that cite them."""
        gone = {vote.id for vote in votes}
        for rule in self._book.on(question):
            if not gone.isdisjoint(rule.evidence):
                left = tuple(cited for cited in rule.evidence if cited not in gone)
                if len(left) < CORRECTIONS_FOR_A_RULE:
                    self._book.withdraw(rule, Ending.EVIDENCE_GONE)
                else:
                    self._book.table.put(replace(rule, evidence=left))
        if gone:
            self._revise(question)

    def _bring_back(self, question: Question, correction: StoredCorrection) -> None:
        """Restore the rules that fell with a correction that is back."""
        for rule in list(self._book.withdrawn):
            was_there = rule.reason is Ending.EVIDENCE_GONE and correction.time < rule.withdrawn
            if (was_there or correction.id in rule.evidence) and rule.question == question:
                cited = self._evidence(question, preference_in(rule)).conclude(rule.scope).evidence
                if rule.reason is Ending.EVIDENCE_GONE and len(cited) >= CORRECTIONS_FOR_A_RULE:
                    has_room = self._book.may_approve(rule)
                    self._book.put_back(
                        rule, rule.previous_status if has_room else RuleStatus.ACTIVE
                    )

    def _count(self, placed: PlacedVote, step: int) -> None:
        """Keep count of how a rule fares after it was learned."""
        vote, table = placed.vote, self._book.table
        for rule in self._book.on(placed.question):
            if vote.time < rule.time or not rule.scope.covers(placed.situation):
                continue
            if vote.kind not in GAIN or not vote.choice.agrees_with(rule.preference):
                continue
            if not vote.kind.is_correction:
                table.put(replace(rule, followed=max(rule.followed + step, 0)))
            elif vote.id not in rule.evidence or vote.time > rule.time:
                table.put(replace(rule, mistakes_after=max(rule.mistakes_after + step, 0)))

    def _evidence(self, question: Question, preference: Preference) -> Evidence:
        habits, local = self._habits.on(question), self._env.clock.local
        return Evidence(question, habits, preference, lambda time: local(time).date())

    def _revise(self, question: Question, correction: StoredCorrection | None = None) -> None:
        book, rules = self._book, self._book.on(question)
        revised = revise(self._env, partial(self._evidence, question), rules, correction)
        still_cited = {cited for rule in revised for cited in rule.evidence}
        for rule in revised:
            book.table.put(self._with_direction(rule) if correction else rule)
        for rule in rules:
            if any(rule.id == other.id for other in revised):
                continue
            if rule.status is RuleStatus.ACTIVE and still_cited.issuperset(rule.evidence):
                book.absorb(rule)
            else:  # Its votes stay, because a later rule may need them.
                self._corrections.spend(set(rule.evidence) - still_cited)
                book.withdraw(rule, Ending.CORRECTED if correction else Ending.UNDONE)
        if correction:
            self._losses.note(correction.id, rules)
            book.trim(question.person)

    def _with_direction(self, rule: Rule) -> Rule:
        known = filter(None, map(self._corrections.table.get, rule.evidence))
        if not rule.question.is_about_the_target or not (
            directions := {correction.direction for correction in known}
        ):
            return rule
        return replace(rule, for_off=directions == {Direction.OFF.value})

    def _follow_forgetting(self, old: Rule | None, new: Rule | None) -> None:
        """Take a forgotten rule's preference out of the evidence and the prompt, everywhere."""
        if old is None or new is not None or old.commands:
            return
        question = old.question
        others = [r for r in self._book.on(question) if are_alike(r.preference, old.preference)]
        cited = {correction_id for rule in others for correction_id in rule.evidence}

        def is_its_own(habit: Habit, vote: Vote) -> bool:
            serves_another = any(rule.scope.covers(habit.situation) for rule in others)
            return not serves_another and vote.choice.agrees_with(old.preference)

        self._habits.drop(question, is_its_own)
        placed_votes = map(vote_of, self._corrections.table)
        alike = {
            placed.vote.id
            for placed in placed_votes
            if placed.question == question and placed.vote.choice.agrees_with(old.preference)
        }
        self._corrections.spend(alike.union(old.evidence) - cited)

    def _drop_objections(self, rule: Rule) -> None:
        """Let a person's word outweigh what spoke against a rule, or it would fall again."""
        question = rule.question

        def objects(habit: Habit, vote: Vote) -> bool:
            is_for_it = vote.choice.agrees_with(rule.preference)
            return rule.scope.covers(habit.situation) and (
                is_for_it == (vote.kind is EvidenceKind.REJECTED)
            )

        if rule.status is not RuleStatus.DISABLED:
            self._corrections.spend(vote.id for vote in self._habits.drop(question, objects))
