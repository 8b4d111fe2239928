"""Reads YAML within fixed limits. Scalars stay text, so that 19:00 does not become 1140."""

from collections.abc import Iterator
from dataclasses import dataclass
import re
from typing import Any

from homeassistant.exceptions import ServiceValidationError
import yaml

from ..exceptions import invalid

MAX_DEPTH = 32
MAX_VALUES = 100_000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_STANDARD_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_INDENT = re.compile(r"^[ \t]*\t", re.MULTILINE)
# What word processors, chats and web pages leave in a text that is copied from them.
_INVISIBLE = {0xFEFF: None, 0x200B: None, 0x1A: None, 0xA0: " ", 0x202F: " "}


@dataclass(frozen=True, slots=True)
class Unusable:
    """A value with a tag such as `!secret`, or with none, a key that is given twice.

    It does no harm in a section that is not ours, so the error waits until it is used.
    """

    line: int
    tag: str | None = None

    def error(self, setting: str) -> ServiceValidationError:
        """Return the error for using it."""
        if self.tag is None:
            return invalid("setting_twice", setting=setting, line=self.line)
        return invalid("setting_tagged", setting=setting, tag=self.tag, line=self.line)


def unfenced(text: str) -> str:
    """Return a text without the Markdown fence that it was copied with. Lines keep their number."""
    first, newline, rest = text.lstrip("\ufeff").partition("\n")
    if not first.startswith("```"):
        return text
    return newline + rest.rstrip().removesuffix("```")


def parse_yaml(text: str) -> Any:
    """Return the content of a text. Several documents count as one."""
    text = unfenced(text).encode(errors="replace").decode().translate(_INVISIBLE)
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(8), text)
    try:
        return _Builder(yaml.parse(text, _LOADER)).documents()
    except yaml.YAMLError as err:
        # The parser's own message quotes the line, which may hold a password.
        mark = getattr(err, "problem_mark", None)
        line = mark.line if mark else text.count("\n", 0, getattr(err, "position", 0))
        problem = getattr(err, "problem", None) or getattr(err, "reason", "")
        raise invalid("settings_not_yaml", line=line + 1, problem=problem) from None


class _Builder:
    """Builds values from a parser's events, and counts an alias at its full size."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._size = 0

    def documents(self) -> Any:
        content: Any = ""
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                content = _joined(content, self._value(event, 0), _line(event))
        return content

    def _value(self, event: Any, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise invalid("nested_too_deeply", limit=MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        start = self._size
        self._grow(1)
        value = self._content(event, depth)
        if event.tag and not _STANDARD_TAG.fullmatch(event.tag):
            value = Unusable(_line(event), event.tag)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._size - start)
        return value

    def _content(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.MappingStartEvent):
            return self._mapping(depth + 1)
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._value(item, depth + 1) for item in self._children()]
        is_null = not event.style and event.value.lower() in ("null", "~", "none")
        return None if is_null else event.value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        inherited: dict[str, Any] = {}
        for event in self._children():
            key, value = self._value(event, depth), self._value(next(self._events), depth)
            if key == "<<":
                for base in reversed(value) if isinstance(value, list) else [value]:
                    inherited |= base if isinstance(base, dict) else {}
            else:
                key = key if isinstance(key, str) else "?"
                own[key] = _joined(own[key], value, _line(event)) if key in own else value
        return inherited | own

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise invalid("settings_not_yaml", line=_line(event), problem=f"*{event.anchor}?")
        value, size = self._anchors[event.anchor]
        self._grow(size)
        return value

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > MAX_VALUES:
            raise invalid("settings_too_many", limit=MAX_VALUES)


def _joined(first: Any, second: Any, line: int, depth: int = 0) -> Any:
    """Return what a key that stands twice means: both sections, but never one of two values."""
    if isinstance(first, dict) and isinstance(second, dict) and depth < MAX_DEPTH:
        if len(first) + len(second) > 2000:  # Joining copies, so its cost needs a bound too.
            return Unusable(line)
        both = {k: _joined(first[k], second[k], line, depth + 1) for k in first.keys() & second}
        return first | second | both
    if first == "":
        return second
    return first if second in ("", first) else Unusable(line)


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1
