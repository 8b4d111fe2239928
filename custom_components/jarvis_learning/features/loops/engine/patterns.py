"""The shapes that a loop takes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
import re

from ....core.facts import ToolCall
from ....language import ReplyReading, text_similarity

WINDOW = 5
_FALLBACKS = 3
_ECHOES = 2
_SAME_CALLS = 2
_CALLS_OF_ONE_TOOL = 5
_NEAR_DUPLICATE = 0.82
_COMPARED_LENGTH = 400
_NUMBER = re.compile(r"\d+")


class LoopKind(StrEnum):
    """How a loop showed."""

    FALLBACKS = "fallbacks"
    """Three of the last five replies gave up."""
    REPEATED_REPLY = "repeated_reply"
    ALTERNATING = "alternating"
    """A, B, A, B."""
    TOOL_CALLS = "tool_calls"
    """One turn repeated a failing call, or made a working one over and over."""
    ECHO = "echo"
    """A satellite keeps hearing itself."""
    ESCAPED = "escaped"
    """The Jarvis agent broke it off before the reply was spoken."""
    REPORTED = "reported"


@dataclass(frozen=True, slots=True)
class Reply:
    """What is remembered of a reply."""

    key: str
    facts: tuple[object, ...]
    """Its numbers, names and direction. Replies that differ in these are not alike."""
    gave_up: bool
    progress: bool
    """It got the person somewhere, so it may be said any number of times."""
    echo: bool = False

    @classmethod
    def of(
        cls, reading: ReplyReading, *, failed: bool, progress: bool, echo: bool = False
    ) -> Reply:
        """Keep what is compared."""
        key = reading.key[:_COMPARED_LENGTH]
        facts = (_NUMBER.findall(key), reading.entities, reading.areas, reading.direction)
        gave_up = (failed or reading.is_fallback) and not progress
        return cls(key, (*facts, reading.unknown_name), gave_up, progress, echo)

    def repeats(self, other: Reply) -> bool:
        """Tell whether two replies say the same and lead nowhere."""
        if self.progress or other.progress or self.facts != other.facts:
            return False
        return self.key == other.key or text_similarity(self.key, other.key) >= _NEAR_DUPLICATE


def loop_in_replies(earlier: Sequence[Reply], reply: Reply) -> LoopKind | None:
    """Return the loop that a reply completes."""
    replies = [*earlier, reply][-WINDOW:]
    if reply.echo and sum(r.echo for r in replies) >= _ECHOES:
        return LoopKind.ECHO
    if reply.gave_up and sum(r.gave_up for r in replies) >= _FALLBACKS:
        return LoopKind.FALLBACKS
    if earlier and reply.repeats(earlier[-1]):
        return LoopKind.REPEATED_REPLY
    if len(replies) >= 4 and reply.repeats(replies[-3]) and replies[-2].repeats(replies[-4]):
        return LoopKind.ALTERNATING
    return None


def loop_in_calls(calls: Sequence[ToolCall]) -> LoopKind | None:
    """Tell a turn that repeats a failing call, or tries one tool in many ways in vain."""
    if len(failed := [call for call in calls if call.failure]) < _SAME_CALLS:
        return None
    same = Counter((call.name, repr(sorted(map(repr, call.arguments.items())))) for call in failed)
    tools = Counter(call.name for call in failed)
    repeated = max(same.values()) >= _SAME_CALLS or max(tools.values()) >= _CALLS_OF_ONE_TOOL
    return LoopKind.TOOL_CALLS if repeated else None
