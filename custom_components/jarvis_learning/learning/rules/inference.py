"""Draws conclusions from the evidence on one question. It keeps no state."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import combinations, dropwhile
from statistics import median

from ..attributes import ATTRIBUTES
from ..clock import Period
from ..evidence import (
    CORRECTIONS_FOR_A_RULE,
    GAIN,
    HOUSEHOLD_LOSS,
    LEFT_BY_A_CORRECTION,
    LOSS,
    LOSS_WHEN_REJECTED,
    PLACES_FOR_EVERYWHERE,
    EvidenceKind,
    suffices,
)
from ..record import DAY, Timestamp
from .records import Choice, Habit, Question, Scope, Vote

CONFIDENCE_FOR_A_RULE = 0.6
WITHDRAWN_BELOW = 0.45

_LEADS_FROM = 0.15
_PERIODS_THAT_SHOW_A_CHANGE = 2
_CONTEST_LASTS = 14 * DAY
_STREAK_THAT_ENDS_A_CONTEST = 4


@dataclass(frozen=True, slots=True)
class Conclusion:
    """How well the evidence supports a choice within a scope."""

    scope: Scope
    choice: Choice
    confidence: float
    evidence: tuple[str, ...]
    confirmed: float
    contested: bool
    """People who cannot be told apart keep correcting it back and forth."""


class Evidence:
    """All habits on one question."""

    def __init__(
        self, question: Question, habits: Sequence[Habit], day_of: Callable[[Timestamp], date]
    ) -> None:
        """Find what leads in each situation."""
        self.question = question
        self._habits = habits
        self._day_of = day_of
        self._leaders = {habit.id: self._leader(habit) for habit in habits}

    def supports(self, vote: Vote, choice: Choice) -> bool:
        """Tell whether a vote is about this choice."""
        return is_alike(self.question, vote.choice, choice)

    def candidates(self) -> Iterator[Choice]:
        """Yield each choice that was corrected to, the latest first."""
        seen: list[Choice] = []
        for vote in reversed(_corrections(self._habits)):
            if not any(self.supports(vote, choice) for choice in seen):
                seen.append(vote.choice)
                yield vote.choice

    def scopes(self, choice: Choice, closed: Sequence[Scope]) -> Iterator[Scope]:
        """Yield the scopes that a choice was taught in, short of those where another leads."""
        rivals = self._rivals(choice)
        own = [
            habit
            for habit in self._habits
            if habit not in rivals
            and self._corrections_to(choice, [habit])
            and not any(scope.covers(habit.situation) for scope in closed)
        ]
        return self._split(choice, own, rivals)

    def has_rival(self, choice: Choice, scope: Scope) -> bool:
        """Tell whether something else is wanted anywhere within a scope."""
        return any(scope.covers(rival.situation) for rival in self._rivals(choice))

    def conclude(self, choice: Choice, scope: Scope) -> Conclusion:
        """Weigh a choice within a scope. Situations with a rule of their own are exceptions."""
        habits = self._without_exceptions(choice, self._within(scope))
        votes = _in_order(habits)
        corrections = self._corrections_to(choice, habits)
        support = (v.time for v in votes if v.kind in GAIN and self.supports(v, choice))
        # A rule that was restored, or outlived its corrections, starts as if it still had them.
        missing = max(CORRECTIONS_FOR_A_RULE - len(corrections), 0)
        start = 1 - (1 - GAIN[EvidenceKind.CORRECTED_TO]) ** missing
        return Conclusion(
            scope=scope,
            choice=self._typical(choice, corrections),
            confidence=round(self._confidence(votes, choice, start), 3),
            evidence=tuple(vote.id for vote in corrections),
            confirmed=max(support, default=0),
            contested=self.question.person is None and self._is_contested(habits, choice),
        )

    def is_corrected_away(self, choice: Choice, scope: Scope) -> bool:
        """Tell whether the last two things that bear on a wish were corrections to another.

        Two in one situation of a rule that was also taught in others are only an exception.
        """
        habits = self._within(scope)
        bearing = [
            vote
            for vote in _in_order(habits)
            if vote.kind.is_correction or (vote.kind in GAIN and self.supports(vote, choice))
        ]
        last = [v for v in bearing[-CORRECTIONS_FOR_A_RULE:] if not self.supports(v, choice)]
        if len(last) < CORRECTIONS_FOR_A_RULE:
            return False
        elsewhere = [habit for habit in habits if not set(last) <= set(habit.votes)]
        is_exception = len(elsewhere) < len(habits) and self._corrections_to(choice, elsewhere)
        return not (is_exception and self.supports(last[0], last[-1].choice))

    def _within(self, scope: Scope) -> list[Habit]:
        return [habit for habit in self._habits if scope.covers(habit.situation)]

    def _rivals(self, choice: Choice) -> list[Habit]:
        leading = [h for h in self._habits if self._rival_confidence(h, choice) >= _LEADS_FROM]
        return [habit for habit in leading if not self._is_outdated(habit, choice)]

    def _without_exceptions(self, choice: Choice, habits: list[Habit]) -> list[Habit]:
        """Leave out where another wish rules, unless that wish is spreading."""
        held = [h for h in habits if self._rival_confidence(h, choice) < CONFIDENCE_FOR_A_RULE]
        if not self._corrections_to(choice, held):
            return habits
        latest = _corrections(held)[-1]
        others = (self._leaders[habit.id] for habit in habits if habit not in held)
        spreads = any(other and self.supports(latest, other[1].choice) for other in others)
        return habits if spreads else held

    def _split(self, choice: Choice, own: list[Habit], rivals: list[Habit]) -> Iterator[Scope]:
        corrections = self._corrections_to(choice, own)
        for_a_place = self.question.attribute is None
        if not suffices(corrections, for_a_place=for_a_place, day_of=self._day_of):
            return
        periods = list(dict.fromkeys(habit.period for habit in own))
        places = list(dict.fromkeys(habit.spoken_in for habit in own))
        scope = Scope(
            periods[0] if len(periods) == 1 else None,
            places[0] if len(places) == 1 else None,
            at_night=len(periods) == 1 or Period.NIGHT in periods,
        )
        everywhere = len(places) >= PLACES_FOR_EVERYWHERE and all(
            rival.spoken_in in places for rival in rivals
        )
        if len(places) > 1 and not everywhere:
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
            and any(vote.kind in GAIN and self.supports(vote, old) for vote in habit.votes)
        )

    def _confidence(self, votes: Sequence[Vote], choice: Choice, confidence: float = 0) -> float:
        loss = LOSS if self.question.person else HOUSEHOLD_LOSS
        for vote in votes:
            if not self.supports(vote, choice):
                confidence *= LEFT_BY_A_CORRECTION if vote.kind.is_correction else 1
                confidence -= loss.get(vote.kind, 0)
            elif vote.kind is EvidenceKind.REJECTED:
                confidence -= LOSS_WHEN_REJECTED
            else:
                confidence += (1 - confidence) * GAIN[vote.kind]
            confidence = max(confidence, 0.0)
        return confidence

    def _leader(self, habit: Habit) -> tuple[float, Vote] | None:
        latest = {vote.choice: vote for vote in habit.votes if vote.kind in GAIN}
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
        if not values or self.question.attribute is None:
            return choice
        middle = median(values)
        step = ATTRIBUTES[self.question.attribute].at(middle).step
        return Choice(value=round(round(middle / step) * step, 1))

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


def is_alike(question: Question, other: Choice, choice: Choice) -> bool:
    """Tell whether another choice is, as a wish, the same as this one."""
    if question.attribute is not None:
        if other.value is None or choice.value is None:
            return False
        alike = ATTRIBUTES[question.attribute].at(choice.value).alike
        return abs(other.value - choice.value) <= alike
    if choice.entity_id is not None and choice.area is None:
        return other.entity_id == choice.entity_id
    return other.area == choice.area


def _in_order(habits: Sequence[Habit]) -> Sequence[Vote]:
    if len(habits) == 1:
        return habits[0].votes
    return sorted((vote for habit in habits for vote in habit.votes), key=lambda v: (v.time, v.id))


def _corrections(habits: Sequence[Habit]) -> list[Vote]:
    return [vote for vote in _in_order(habits) if vote.kind.is_correction]
