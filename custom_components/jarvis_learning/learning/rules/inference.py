"""Draws conclusions from the evidence on one question. It keeps no state."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, dropwhile
from statistics import median

from ..attributes import ATTRIBUTES
from ..record import DAY
from .records import Choice, Habit, Question, Situation, Vote, VoteKind

CONFIDENCE_FOR_A_RULE = 0.6
CORRECTIONS_FOR_A_RULE = 2
WITHDRAWN_BELOW = 0.45

# Support closes this share of the gap to 1, so two corrections give 0.64.
_GAIN = {VoteKind.CORRECTED_TO: 0.4, VoteKind.THANKED: 0.2, VoteKind.KEPT: 0.1}
# A rule that has been kept twice outlives one slip, and two corrections in a row end any rule.
_LEFT_BY_A_CORRECTION = 0.65
# People often let a mistake pass, so that costs little.
_LOSS = {VoteKind.THANKED: 0.15, VoteKind.KEPT: 0.03}
# Where speakers cannot be told apart, it may as well be someone else who is content.
_HOUSEHOLD_LOSS = {VoteKind.THANKED: 0.15, VoteKind.KEPT: 0.08}
_LOSS_WHEN_REJECTED = 0.2
_LEADS_FROM = 0.15
_PERIODS_THAT_SHOW_A_CHANGE = 2
_CONTEST_LASTS = 14 * DAY
_STREAK_THAT_ENDS_A_CONTEST = 4


@dataclass(frozen=True, slots=True)
class Conclusion:
    """How well the evidence supports a choice within a scope."""

    scope: Situation
    choice: Choice
    confidence: float
    evidence: tuple[str, ...]
    confirmed: float
    contested: bool
    """People who cannot be told apart keep correcting it back and forth."""


class Evidence:
    """All habits on one question."""

    def __init__(self, question: Question, habits: Sequence[Habit]) -> None:
        """Find what leads in each situation."""
        self._question = question
        self._habits = habits
        self._leaders = {habit.id: self._leader(habit) for habit in habits}

    def supports(self, vote: Vote, choice: Choice) -> bool:
        """Tell whether a vote is about this choice."""
        return is_about(self._question, vote, choice)

    def candidates(self) -> Iterator[Choice]:
        """Yield each choice that was corrected to, the latest first."""
        seen: list[Choice] = []
        for vote in reversed(_corrections(self._habits)):
            if not any(self.supports(vote, choice) for choice in seen):
                seen.append(vote.choice)
                yield vote.choice

    def scopes(self, choice: Choice, taken: Sequence[Situation]) -> Iterator[Situation]:
        """Yield the widest scopes for a choice that take in no situation where another leads."""
        rivals = [h for h in self._habits if self._rival_confidence(h, choice) >= _LEADS_FROM]
        rivals = [habit for habit in rivals if not self._is_outdated(habit, choice)]
        own = [
            habit
            for habit in self._habits
            if habit not in rivals
            and self._corrections_to(choice, [habit])
            and not any(scope.covers(habit.situation) for scope in taken)
        ]
        return self._split(choice, own, rivals)

    def conclude(self, choice: Choice, scope: Situation) -> Conclusion:
        """Weigh a choice within a scope. Situations with a rule of their own are exceptions."""
        inside = [habit for habit in self._habits if scope.covers(habit.situation)]
        habits = self._without_exceptions(choice, inside)
        votes = _in_order(habits)
        corrections = self._corrections_to(choice, habits)
        support = (v.time for v in votes if v.kind in _GAIN and self.supports(v, choice))
        return Conclusion(
            scope=scope,
            choice=self._typical(choice, corrections),
            confidence=round(self._confidence(votes, choice), 3),
            evidence=tuple(vote.id for vote in corrections),
            confirmed=max(support, default=0),
            contested=self._question.person is None and self._is_contested(habits, choice),
        )

    def _without_exceptions(self, choice: Choice, habits: list[Habit]) -> list[Habit]:
        """Leave out where another wish rules, unless that wish is spreading."""
        held = [h for h in habits if self._rival_confidence(h, choice) < CONFIDENCE_FOR_A_RULE]
        if not self._corrections_to(choice, held):
            return habits
        latest = _corrections(held)[-1]
        others = (self._leaders[habit.id] for habit in habits if habit not in held)
        spreads = any(other and self.supports(latest, other[1].choice) for other in others)
        return habits if spreads else held

    def _split(self, choice: Choice, own: list[Habit], rivals: list[Habit]) -> Iterator[Situation]:
        if len(self._corrections_to(choice, own)) < CORRECTIONS_FOR_A_RULE:
            return
        periods = list(dict.fromkeys(habit.period for habit in own))
        places = list(dict.fromkeys(habit.spoken_in for habit in own))
        scope = Situation(
            periods[0] if len(periods) == 1 else None, places[0] if len(places) == 1 else None
        )
        if len(places) > 1 and any(rival.spoken_in not in places for rival in rivals):
            # What a request means depends on where it is made, so it is learned place by place.
            for place in places:
                yield from self._split(choice, [h for h in own if h.spoken_in == place], rivals)
        elif len(own) == 1 or not any(scope.covers(rival.situation) for rival in rivals):
            yield scope
        elif len(periods) > 1:
            for period in periods:
                yield from self._split(choice, [h for h in own if h.period == period], rivals)
        else:
            for habit in own:
                yield from self._split(choice, [habit], rivals)

    def _is_outdated(self, rival: Habit, choice: Choice) -> bool:
        """Tell a learned wish that has given way to the choice in two other periods."""
        leader = self._leaders[rival.id]
        if leader is None or not self._corrections_to(old := leader[1].choice, self._habits):
            return False
        changed = [
            habit
            for habit in self._habits
            if habit.spoken_in == rival.spoken_in and self._has_changed(habit, old, choice)
        ]
        if len(changed) < _PERIODS_THAT_SHOW_A_CHANGE:
            return False
        since = self._corrections_to(choice, changed)[0].time
        return all(vote.time < since for vote in self._corrections_to(old, [rival]))

    def _has_changed(self, habit: Habit, old: Choice, new: Choice) -> bool:
        corrections = _corrections([habit])
        return (
            bool(corrections)
            and self.supports(corrections[-1], new)
            and any(vote.kind in _GAIN and self.supports(vote, old) for vote in habit.votes)
        )

    def _confidence(self, votes: Sequence[Vote], choice: Choice) -> float:
        confidence, loss = 0.0, _LOSS if self._question.person else _HOUSEHOLD_LOSS
        for vote in votes:
            if not self.supports(vote, choice):
                confidence *= _LEFT_BY_A_CORRECTION if vote.kind is VoteKind.CORRECTED_TO else 1
                confidence -= loss.get(vote.kind, 0)
            elif vote.kind is VoteKind.REJECTED:
                confidence -= _LOSS_WHEN_REJECTED
            else:
                confidence += (1 - confidence) * _GAIN[vote.kind]
            confidence = max(confidence, 0.0)
        return confidence

    def _leader(self, habit: Habit) -> tuple[float, Vote] | None:
        latest = {vote.choice: vote for vote in habit.votes if vote.kind in _GAIN}
        weighed = [(self._confidence(habit.votes, c), vote) for c, vote in latest.items()]
        return max(weighed, key=lambda pair: (pair[0], pair[1].time), default=None)

    def _rival_confidence(self, habit: Habit, choice: Choice) -> float:
        leader = self._leaders[habit.id]
        if leader is None or self.supports(leader[1], choice):
            return 0.0
        return leader[0] if leader[0] > self._confidence(habit.votes, choice) else 0.0

    def _corrections_to(self, choice: Choice, habits: Sequence[Habit]) -> list[Vote]:
        return [vote for vote in _corrections(habits) if self.supports(vote, choice)]

    def _typical(self, choice: Choice, corrections: list[Vote]) -> Choice:
        values = [v.choice.value for v in corrections[-3:] if v.choice.value is not None]
        if not values or self._question.attribute is None:
            return choice
        step = ATTRIBUTES[self._question.attribute].step
        return Choice(value=round(round(median(values) / step) * step, 1))

    def _is_contested(self, habits: Sequence[Habit], choice: Choice) -> bool:
        corrections = _corrections(habits)
        since = corrections[-1].time - _CONTEST_LASTS if corrections else 0
        recent = (vote for vote in corrections if vote.time >= since)
        votes = list(dropwhile(lambda vote: not self.supports(vote, choice), recent))
        if all(self.supports(vote, choice) for vote in votes[-_STREAK_THAT_ENDS_A_CONTEST:]):
            return False
        # Slips that agree on nothing are no second party.
        against = [vote for vote in votes if not self.supports(vote, choice)]
        return any(self.supports(one, other.choice) for one, other in combinations(against, 2))


def is_about(question: Question, vote: Vote, choice: Choice) -> bool:
    """Tell whether a vote's choice is, as a wish, the same as another."""
    other = vote.choice
    if question.attribute is not None:
        if other.value is None or choice.value is None:
            return False
        return abs(other.value - choice.value) <= ATTRIBUTES[question.attribute].alike
    if choice.entity_id is not None and choice.area is None:
        return other.entity_id == choice.entity_id
    return other.area == choice.area


def _in_order(habits: Sequence[Habit]) -> Sequence[Vote]:
    if len(habits) == 1:
        return habits[0].votes
    return sorted((vote for habit in habits for vote in habit.votes), key=lambda v: (v.time, v.id))


def _corrections(habits: Sequence[Habit]) -> list[Vote]:
    return [vote for vote in _in_order(habits) if vote.kind is VoteKind.CORRECTED_TO]
