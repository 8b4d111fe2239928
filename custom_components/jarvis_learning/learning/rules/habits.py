"""Keeps the evidence: a few votes for each question and situation."""

from collections.abc import Callable, Collection
from dataclasses import replace

from ...core.environment import Environment
from ...core.record import DAY
from ...core.table import Role
from .records import Habit, Question, Situation, Vote

_MAX_AGE = 90 * DAY
_CORRECTIONS_KEPT = 10
_OUTCOMES_KEPT = 12


class Habits:
    """The evidence outlives the lists of corrections and outcomes that it came from."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._ledger = env.ledger
        self._table = env.ledger.table(
            "habits", Habit, role=Role.SUMMARY, limit=1000, max_age=_MAX_AGE
        )
        self._by_question: dict[Question, dict[str, None]] = {}
        self._table.changed.connect(self._index)
        self._table.evicted.connect(lambda old: self._index(old, None))
        env.ledger.restored.connect(self._reindex)

    def on(self, question: Question) -> list[Habit]:
        """Return the habits on a question."""
        found = map(self._table.get, self._by_question.get(question, ()))
        return [habit for habit in found if habit is not None]

    def questions(self) -> list[Question]:
        """Return every question that has evidence."""
        return list(self._by_question)

    def add(
        self, question: Question, situation: Situation, vote: Vote, cited: Collection[str]
    ) -> None:
        """Add a vote. Old corrections stay only while a rule cites them."""
        parts = (question.person, question.action_type, question.attribute, question.area)
        parts_of_id = (*parts, question.direction, situation.period, situation.spoken_in)
        habit_id = "|".join(part or "" for part in parts_of_id)
        old = self._table.get(habit_id)
        oldest = self._ledger.time_before(vote.time, _MAX_AGE)
        earlier = [
            other
            for other in (old.votes if old else ())
            if other.id != vote.id and (other.time > oldest or other.id in cited)
        ]
        habit = Habit(
            id=habit_id,
            time=max(vote.time, old.time if old else 0),
            person=question.person,
            action_type=question.action_type,
            attribute=question.attribute,
            area=question.area,
            direction=question.direction,
            period=situation.period,
            spoken_in=situation.spoken_in,
            votes=_latest(sorted([*earlier, vote], key=lambda other: other.time)),
        )
        self._table.put(habit, renew=True)

    def drop(self, question: Question, unwanted: Callable[[Habit, Vote], bool]) -> list[Vote]:
        """Remove votes on a question, and return them."""
        dropped: list[Vote] = []
        for habit in self.on(question):
            votes = tuple(vote for vote in habit.votes if not unwanted(habit, vote))
            if len(votes) < len(habit.votes):
                dropped += (vote for vote in habit.votes if vote not in votes)
                if votes:
                    self._table.put(replace(habit, votes=votes))
                else:
                    self._table.remove(habit.id)
        return dropped

    def _index(self, old: Habit | None, new: Habit | None) -> None:
        if new and not old:
            self._by_question.setdefault(new.question, {})[new.id] = None
        elif old and not new:
            habit_ids = self._by_question.get(old.question, {})
            habit_ids.pop(old.id, None)
            if not habit_ids:
                self._by_question.pop(old.question, None)

    def _reindex(self) -> None:
        self._by_question = {}
        for habit in self._table:
            self._index(None, habit)


def _latest(votes: list[Vote]) -> tuple[Vote, ...]:
    corrections = [vote.id for vote in votes if vote.kind.is_correction]
    outcomes = [vote.id for vote in votes if not vote.kind.is_correction]
    surplus = {*corrections[:-_CORRECTIONS_KEPT], *outcomes[:-_OUTCOMES_KEPT]}
    return tuple(vote for vote in votes if vote.id not in surplus)
