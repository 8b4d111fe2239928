"""Knows the built-in agent's errors in a reply, by the templates that they are made from."""

from collections.abc import Iterable, Iterator, Mapping
import re
from typing import NamedTuple

_TAG = re.compile(r"\{%[-+]?\s*(\w+).*?%\}|\{#.*?#\}", re.DOTALL)
_TRIMMED = re.compile(r"\s+(?=\{[%{]-)|(?<=-[%}]\})\s+")
_VALUE = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_MISSING = re.compile(r"no_(entity|area|floor)(?:_|$)")
_END = " .!。।"
_LONGEST_REPLY = 300
_MOST_WORDINGS = 64
# With less wording of its own, in bytes, a template would fit other replies.
_LEAST_WORDING = 7


class ErrorText(NamedTuple):
    """One wording of one error."""

    needle: str
    """Its longest fixed part, which spares nearly every reply the pattern."""
    pattern: str
    wording: int


class AssistError(NamedTuple):
    """A reply that is one of core's errors."""

    unknown_name: str | None


def error_texts(templates: Mapping[str, str]) -> tuple[ErrorText, ...]:
    """Return every wording."""
    texts = {
        _error_text(wording, missing[1] if (missing := _MISSING.match(key)) else None)
        for key, template in templates.items()
        for wording in _wordings(iter(_TAG.split(_TRIMMED.sub("", template))))[0]
    }
    return tuple(sorted(text for text in texts if text.wording >= _LEAST_WORDING))


def find_error(reply: str, texts: Iterable[ErrorText]) -> AssistError | None:
    """Return the error that a reply is. The fullest wording wins: "X in the attic" is no name."""
    if len(reply) > _LONGEST_REPLY:
        return None
    reply = " ".join(reply.split()).rstrip(_END)
    lower = reply.lower()
    likely = [text for text in texts if text.needle in lower]
    for text in sorted(likely, key=lambda text: (-text.wording, "?P" not in text.pattern)):
        if found := re.fullmatch(text.pattern, reply, re.IGNORECASE):
            return AssistError(found.groupdict().get("name"))
    return None


def _wordings(parts: Iterator[str | None]) -> tuple[list[str], str | None]:
    """Follow every branch of text and tags in turn, up to the tag that ends the present one."""
    wordings = [next(parts) or ""]
    for tag in parts:
        if tag in ("elif", "else", "endif"):
            return wordings, tag
        if tag == "if":
            end: str | None = tag
            branches, is_complete = [], False
            while end not in ("endif", None):
                is_complete = end == "else"
                more, end = _wordings(parts)
                branches += more
            branches += [] if is_complete else [""]
            wordings = [start + rest for start in wordings for rest in branches][:_MOST_WORDINGS]
        text = next(parts, None) or ""
        wordings = [start + text for start in wordings]
    return wordings, None


def _error_text(wording: str, missing: str | None) -> ErrorText:
    parts = _VALUE.split(" ".join(wording.split()).rstrip(_END))
    fixed = parts[::2]
    pattern = re.escape(fixed[0])
    for value, after in zip(parts[1::2], fixed[1:], strict=True):
        is_name = missing and "?P" not in pattern and re.search(rf"\b{missing}\b", value)
        pattern += ("(?P<name>.{1,80}?)" if is_name else ".{0,80}?") + re.escape(after)
    needle = max(" ".join(fixed).split(), key=len, default="").lower()
    return ErrorText(needle, pattern, len("".join(fixed).encode()))
