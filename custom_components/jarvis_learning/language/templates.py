"""Sentence templates of the data files, matched against folded text.

`(a|b)` is a choice, `[a]` is optional, `word*` takes any ending, `...` skips up to
four words, `^` and `$` are the sentence's ends, and `{name}` captures a name. No
part is unbounded, so matching is linear in the text's length.
"""

import re

from .text import fold

_OPENING = " ^ "
_PART = re.compile(r"\{name\}|\.\.\.|[()\[\]|^$]|[^\s()\[\]|^$]+")
_SYNTAX = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "|": "|",
    "^": r"\^ ",
    "$": r"\$ ",
    "...": r"(?:[^ ]++ ){0,4}?",
    "{name}": r"((?:[^ $]++ ){1,6}?)",
}


def compile_templates(lines: str) -> re.Pattern[str]:
    """Compile templates, parted by commas or lines, into a pattern for framed keys."""
    choices = [
        "".join(map(_compile_part, _PART.findall(line)))
        for line in lines.replace(",", "\n").splitlines()
        if line.strip()
    ]
    return re.compile(f" (?:{'|'.join(choices)})" if choices else "(?!)")


def frame(key: str) -> str:
    """Mark a key's two ends, as the templates expect."""
    return f"{_OPENING}{key} $ "


def captured_words(match: re.Match[str]) -> slice:
    """Return which of the key's words a template's `{name}` took."""
    group = match.lastindex or 0
    first = match.string.count(" ", len(_OPENING), match.start(group))
    return slice(first, first + match[group].count(" "))


def _compile_part(part: str) -> str:
    if part in _SYNTAX:
        return _SYNTAX[part]
    return re.escape(fold(part)) + ("[^ ]*+ " if part.endswith("*") else " ")
