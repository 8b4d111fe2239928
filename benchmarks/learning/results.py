"""What is noted while a household lives."""

from dataclasses import dataclass, field

from .habits import Habit
from .script import Script, Wish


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
class Outcome:
    """An assistant's verdict on what it did at a time."""

    time: float
    verdict: str
    reason: str


@dataclass(frozen=True)
class Reply:
    """What the assistant said, and whether it was of no use."""

    text: str
    failed: bool


@dataclass
class Command:
    """A device command that was heard: a wish, or one that life brought after it."""

    time: float
    is_right: bool
    suits_plain_assist: bool
    sequel: str = ""  # What really happened after it.
    is_spoilt: bool = False  # Talk that was not meant for the assistant moved a device.


@dataclass
class Result:
    """What came of a wish."""

    wish: Wish
    is_right: bool | None = None  # None: no device was meant, or the request was never heard.
    corrected: bool = False
    missed: tuple[Habit, ...] = ()  # The habits that the first action went against.
    time: float = 0
    replies: list[Reply] = field(default_factory=list)
    commands: list[Command] = field(default_factory=list)
    story: list[str] = field(default_factory=list)


@dataclass
class Run:
    """One household's time with one assistant."""

    script: Script
    results: list[Result] = field(default_factory=list)
    rules_by_day: dict[int, list[Rule]] = field(default_factory=dict)
    rules_made: list[Rule] = field(default_factory=list)  # Also those that are gone.
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    escaped: int = 0  # Conversations with at least one escape.
