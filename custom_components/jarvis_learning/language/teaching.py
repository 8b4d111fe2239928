"""Reads what a sentence teaches or asks about learning, by the templates in `teaching.toml`."""

from collections.abc import Mapping
from functools import cache
import re
from typing import Any

from .folders import read_tables
from .text import fold

_TOKEN = re.compile(r"<\w+>|\{\w+\}|[()\[\]|*]|[^\s()\[\]|*<{]+")
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "*": "*"}


class TeachingWords:
    """One language's templates. They match folded words that each end in a space."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        """Compile the templates."""
        self._parts: Mapping[str, str] = data["parts"]
        self.remarks = {
            name: re.compile(self._regex(f"<lead>* ({template}) <tail>*"))
            for name, template in data["remarks"].items()
        }

    def _regex(self, template: str) -> str:
        return "".join(map(self._piece, _TOKEN.findall(template)))

    def _piece(self, token: str) -> str:
        if token[0] == "<":
            return f"(?:{self._regex(self._parts[token[1:-1]])})"
        return _SYNTAX.get(token) or f"(?:{fold(token)} )"


@cache
def teaching_words() -> dict[str, TeachingWords]:
    """Return each language's templates. The first call blocks."""
    return {code: TeachingWords(data) for code, data in read_tables("teaching.toml").items()}


def is_teaching_word(text: str) -> bool:
    """Tell words such as "always", "yes" or "forget that", in any language."""
    key = f"{fold(text)} "
    return any(
        p.fullmatch(key) for words in teaching_words().values() for p in words.remarks.values()
    )
