"""Draws conclusions from the evidence on one question. It keeps no state."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import combinations, dropwhile, takewhile
from statistics import median

from ...core.clock import Period
from ...core.preference import Preference, WantedValue
from ...core.record import DAY, Timestamp
from ...devices.attributes import ATTRIBUTES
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
from .records import Habit, Question, Scope, Situation, Vote

CONFIDENCE_FOR_A_RULE = 0.6
WITHDRAWN_BELOW = 0.45

_MISTAKES_LET_PASS = 1
_PERIODS_THAT_SHOW_A_HABIT = 2
_CONTEST_LASTS = 14 * DAY
_STREAK_THAT_ENDS_A_CONTEST = 4

type _Votes = Sequence[Vote]


@dataclass(frozen=True, slots=True)
class Conclusion:
    """How well the evidence supports a choice within a scope."""

    preference: Preference
    confidence: float
    evidence: tuple[str, ...]
    confirmed: float


class Evidence:
    """The habits on one question, as they bear on one choice."""

    def __init__(
        self,
        question: Question,
        habits: Sequence[Habit],
        preference: Preference,
        day_of: Callable[[Timestamp], date],
    ) -> None:
        """`day_of` gives the local date of a time."""
        self._question = question
        self._habits = habits
        self._preference = preference
        self._day_of = day_of

    def conclude(self, scope: Scope) -> Conclusion:
        """Weigh the choice within a scope, without the places that want otherwise."""
        inside = self._within(scope)
        own = [habit for habit in inside if not self._wants_otherwise(habit.votes)]
        votes = _in_order(own if self._corrections(_in_order(own)) else inside)
        corrections = self._corrections(votes)
        # A rule that was restored, or outlived its corrections, starts as if it still had them.
        missing = max(CORRECTIONS_FOR_A_RULE - len(corrections), 0)
        start = 1 - (1 - GAIN[EvidenceKind.CORRECTED_TO]) ** missing
        return Conclusion(
            preference=self._typical(corrections),
            confidence=round(self._confidence(votes, start), 3),
            evidence=tuple(vote.id for vote in corrections),
            confirmed=max((vote.time for vote in self._support(votes)), default=0),
        )

    def taught_scope(self, situation: Situation) -> Scope | None:
        """Return the scope of the rule that a correction in this situation completes, if any."""
        by_place: defaultdict[str | None, list[Habit]] = defaultdict(list)
        for habit in self._habits:
            by_place[habit.spoken_in].append(habit)
        votes = [_in_order(habits) for habits in by_place.values()]
        agreeing = [there for there in votes if self._is_taught(there)]
        opposed = any(
            self._contrary(there)[_MISTAKES_LET_PASS:] for there in votes if there not in agreeing
        )
        spreads = len(agreeing) >= PLACES_FOR_EVERYWHERE and not opposed
        everywhere = self._scope(self._habits, None, situation) if spreads else None
        place = situation.spoken_in
        return everywhere or self._scope(by_place[place], place, situation)

    def remaining_scope(self, scope: Scope, situation: Situation) -> Scope | None:
        """Return what is left of a rule's scope after a correction to something else in it."""
        here = _in_order(habit for habit in self._habits if habit.situation == situation)
        elsewhere = [habit for habit in self._within(scope) if habit.situation != situation]
        stands_elsewhere = len(self._corrections(_in_order(elsewhere))) >= CORRECTIONS_FOR_A_RULE
        taught = [
            habit
            for habit in self._habits
            if scope.covers(habit.situation)
            or (habit.spoken_in == scope.spoken_in and self._corrections(habit.votes))
        ]
        in_a_row = self._corrected_away(_in_order(taught))
        if in_a_row and not (stands_elsewhere and set(in_a_row) <= set(here)):
            return None
        only_assumed = not self._support(here)
        may_narrow = stands_elsewhere and scope.spoken_in == situation.spoken_in
        if may_narrow and (only_assumed or self._corrected_away(here)):
            return scope.without(situation.period)
        return scope

    def _scope(self, habits: Sequence[Habit], place: str | None, now: Situation) -> Scope | None:
        cells = {p: _in_order(h for h in habits if h.period == p) for p in Period}
        cells = self._since_the_change(cells)
        taught = {period for period, votes in cells.items() if self._is_taught(votes)}
        votes = sorted((vote for p in taught for vote in cells[p]), key=_age)
        if (
            now.period is None
            or now.period not in taught
            or not self._suffice(self._corrections(votes))
            or self._confidence(votes) < CONFIDENCE_FOR_A_RULE
            or self._is_contested(cells[now.period])
        ):
            return None
        if len(taught) >= _PERIODS_THAT_SHOW_A_HABIT:
            taught |= {p for p in Period if p is not Period.NIGHT and not self._contrary(cells[p])}
        return Scope(tuple(period for period in Period if period in taught), place)

    def _is_taught(self, votes: _Votes) -> bool:
        """Tell a period or place in which the choice was asked for, and is not outweighed."""
        corrections = [vote for vote in votes if vote.kind.is_correction]
        if not corrections or not self._is_for(corrections[-1]):
            return self._confidence(votes) >= WITHDRAWN_BELOW and bool(self._corrections(votes))
        leads = len(self._support(votes)) >= len(self._contrary(votes))
        return leads or self._confidence(votes) >= CONFIDENCE_FOR_A_RULE

    def _since_the_change(self, cells: dict[Period, _Votes]) -> dict[Period, _Votes]:
        """Leave out what spoke for an old preference before this one replaced it in two periods."""
        old = [v for votes in cells.values() for v in self._contrary(votes) if v.kind.is_correction]
        learned = [
            self._question.answer(one.choice)
            for one, other in combinations(old, 2)
            if self._agree(one, other)
        ]
        changes = []
        for votes in cells.values():
            latest = next((vote for vote in reversed(votes) if vote.kind.is_correction), None)
            had_it = any(
                vote.choice.agrees_with(choice)
                for vote in self._contrary(votes)
                for choice in learned
            )
            if latest and had_it and self._is_for(latest):
                changes.append(latest.time)
        if len(changes) < _PERIODS_THAT_SHOW_A_HABIT:
            return cells
        since = min(changes)
        return {
            period: [vote for vote in votes if vote.time >= since or self._is_for(vote)]
            for period, votes in cells.items()
        }

    def _corrected_away(self, votes: _Votes) -> list[Vote]:
        """Return the latest corrections, if enough go against the choice with no use between."""
        bearing = [v for v in votes if v.kind.is_correction or (v.kind in GAIN and self._is_for(v))]
        run = list(takewhile(lambda vote: not self._is_for(vote), reversed(bearing)))
        return run if self._suffice(run) else []

    def _suffice(self, corrections: _Votes) -> bool:
        for_a_place = self._question.is_about_the_target
        return suffices(corrections, for_a_place=for_a_place, day_of=self._day_of)

    def _wants_otherwise(self, votes: _Votes) -> bool:
        last = self._corrected_away(votes)
        return bool(last) and self._agree(*last[:2])

    def _is_contested(self, votes: _Votes) -> bool:
        """Tell that people who cannot be told apart keep correcting it back and forth."""
        corrections = [vote for vote in votes if vote.kind.is_correction]
        if self._question.person or not corrections:
            return False
        recent = (v for v in corrections if v.time >= corrections[-1].time - _CONTEST_LASTS)
        since = list(dropwhile(lambda vote: not self._is_for(vote), recent))
        if all(map(self._is_for, since[-_STREAK_THAT_ENDS_A_CONTEST:])):
            return False
        # Slips that agree on nothing are no second party, and nor is one day's guest.
        return any(
            self._agree(one, other) and self._day_of(one.time) != self._day_of(other.time)
            for one, other in combinations(self._contrary(since), 2)
        )

    def _confidence(self, votes: _Votes, confidence: float = 0) -> float:
        loss = LOSS if self._question.person else HOUSEHOLD_LOSS
        for vote in votes:
            if not self._is_for(vote):
                confidence *= LEFT_BY_A_CORRECTION if vote.kind.is_correction else 1
                confidence -= loss.get(vote.kind, 0)
            elif vote.kind is EvidenceKind.REJECTED:
                confidence -= LOSS_WHEN_REJECTED
            else:
                confidence += (1 - confidence) * GAIN[vote.kind]
            confidence = max(confidence, 0.0)
        return confidence

    def _typical(self, corrections: _Votes) -> Preference:
        values = [v.choice.value for v in corrections[-3:] if v.choice.value is not None]
        if not values or not isinstance(wanted := self._preference, WantedValue):
            return self._preference
        middle = median(values)
        step = ATTRIBUTES[wanted.attribute].at(middle).step
        return WantedValue(wanted.attribute, round(round(middle / step) * step, 1))

    def _within(self, scope: Scope) -> list[Habit]:
        return [habit for habit in self._habits if scope.covers(habit.situation)]

    def _is_for(self, vote: Vote) -> bool:
        return vote.choice.agrees_with(self._preference)

    def _agree(self, one: Vote, other: Vote) -> bool:
        return one.choice.agrees_with(self._question.answer(other.choice))

    def _support(self, votes: _Votes) -> list[Vote]:
        return [vote for vote in votes if vote.kind in GAIN and self._is_for(vote)]

    def _contrary(self, votes: _Votes) -> list[Vote]:
        return [vote for vote in votes if vote.kind in GAIN and not self._is_for(vote)]

    def _corrections(self, votes: _Votes) -> list[Vote]:
        return [vote for vote in votes if vote.kind.is_correction and self._is_for(vote)]


def _in_order(habits: Iterable[Habit]) -> _Votes:
    return sorted((vote for habit in habits for vote in habit.votes), key=_age)


def _age(vote: Vote) -> tuple[float, str]:
    return vote.time, vote.id
