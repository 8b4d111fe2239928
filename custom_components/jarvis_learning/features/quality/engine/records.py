"""An exchange, and the counts that outlive it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from ....core.record import Record, Transcript
from ....language import Category

EXCHANGES = "exchanges"


class Result(StrEnum):
    """How an exchange went."""

    SUCCESS = "success"
    NOT_UNDERSTOOD = "not_understood"
    """The agent said so, or the person asked again."""
    UNCLEAR = "unclear"
    """The person asked what the reply meant."""
    WRONG = "wrong"
    """It was corrected, complained about or undone."""
    NOT_DONE = "not_done"
    """Nothing carried out a command, and the reply did not own up to that."""
    FAILED = "failed"
    """The agent, a tool or a service broke."""
    NEUTRAL = "neutral"
    """It says nothing about the assistant, and moves no score."""

    @property
    def is_failure(self) -> bool:
        """Whether it counts against the assistant."""
        return self not in (Result.SUCCESS, Result.NEUTRAL)


@dataclass(frozen=True, slots=True, kw_only=True)
class Exchange(Record):
    """One sentence and its answer. It has the turn's id and time."""

    text: Transcript = None
    reply: Transcript = None
    language: str
    category: Category | None = None
    """None in a language that cannot be read."""
    result: Result
    own_result: Result = Result.SUCCESS
    """What the turn itself showed."""
    follow_up: Result | None = None
    """What the speaker's next words showed."""
    follow_up_id: str | None = None
    agent_id: str | None = None
    spoken_in: str | None = None
    action_ids: tuple[str, ...] = ()
    rule_ids: tuple[str, ...] = ()
    knowledge_ids: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class QualityCounts(Record):
    """All exchanges so far of one person and category."""

    category: Category
    results: Mapping[Result, int]
    recent: Mapping[str, float]
    """The points of the latest exchanges that count, by their ids, which sort by time."""

    def __post_init__(self) -> None:
        """Refuse what would take a score out of its range."""
        if any(count < 0 for count in self.results.values()):
            raise ValueError("a count is negative")
        if not all(0 <= points <= 1 for points in self.recent.values()):
            raise ValueError("points are not between 0 and 1")
