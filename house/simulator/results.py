"""What came of each wish."""

from dataclasses import dataclass, field

from .habits import Habit
from .script import Wish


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


@dataclass(frozen=True)
class Try:
    """A sentence that Assist has no template for: a saying, words like one, or a mishearing."""

    is_learnable: bool
    is_right: bool
    has_moved: bool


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
    tries: list[Try] = field(default_factory=list)
    story: list[str] = field(default_factory=list)
