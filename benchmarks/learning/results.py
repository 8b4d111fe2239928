"""What is noted while a household lives."""

from dataclasses import dataclass, field

from house.simulator.results import Result
from house.simulator.script import Script


@dataclass(frozen=True)
class Rule:
    """A learned rule. None stands for anyone, anywhere or any time."""

    person: str | None
    domain: str
    periods: tuple[str, ...] | None
    spoken_in: str | None
    area: str | None = None  # Where a level holds.
    place: str | None = None
    level: float | None = None
    taught_at: tuple[float, ...] = field(default=(), compare=False)  # Its corrections' times.


@dataclass(frozen=True)
class Phrase:
    """Learned words, the domain and verb that they stand for, and the areas or devices."""

    words: str
    does: tuple[str, ...]
    places: tuple[str, ...]
    spoken_in: str | None


@dataclass(frozen=True)
class Outcome:
    """An assistant's verdict on what it did at a time."""

    time: float
    verdict: str
    reason: str


@dataclass
class Run:
    """One household's time with one assistant."""

    script: Script
    results: list[Result] = field(default_factory=list)
    rules_by_day: dict[int, list[Rule]] = field(default_factory=dict)
    rules_made: list[Rule] = field(default_factory=list)  # Also those that are gone.
    phrases_made: list[Phrase] = field(default_factory=list)
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    escaped: int = 0  # Conversations with at least one escape.
