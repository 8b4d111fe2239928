"""What a turn's tool calls amount to: a look, an action, or the same thing over and over."""

from collections import Counter
from collections.abc import Sequence
import re

from ..core.facts import ToolCall

_NAME_WORD = re.compile(r"[A-Z]?[a-z]+")
_LOOKS = frozenset({"get", "search", "status", "report", "render", "items"})
_CHANGES = frozenset({"and", "play", "add", "remove", "clear", "set", "update", "send"})
# A model may well take three or four steps for "much louder".
_TOO_OFTEN = 5


def reads_only(tool: str) -> bool:
    """Tell by its name a tool that only looks: `search_media`, but not `HassMediaSearchAndPlay`."""
    words = {word.lower() for word in _NAME_WORD.findall(tool)}
    return bool(tool.startswith("list_") or words & _LOOKS) and not words & _CHANGES


def has_effect(call: ToolCall) -> bool:
    """Tell a tool call that changed something from one that failed or only looked."""
    return call.failure is None and not reads_only(call.name)


def is_intent(call: ToolCall) -> bool:
    """Tell one of Home Assistant's intents from a script or an integration's own tool."""
    return call.name.startswith("Hass")


def repeats_itself(calls: Sequence[ToolCall], asked_for: float = 0) -> bool:
    """Tell whether one call was made over and over, and more often than was asked for."""
    times = max(Counter(map(_sameness, calls)).values(), default=0)
    return times >= _TOO_OFTEN and times > asked_for


def _sameness(call: ToolCall) -> tuple[str, ...]:
    """Return what repeats share. Setting one device to 30, 40, 50 ... is a repeat too."""
    sets = is_intent(call) and "Set" in call.name
    kept = (
        f"{slot}={value!r}"
        for slot, value in call.arguments.items()
        if not (sets and isinstance(value, int | float))
    )
    return call.name, *sorted(kept)
