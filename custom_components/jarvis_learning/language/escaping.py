"""How foreign text gets into what we say and write."""

import unicodedata

_NAME_LENGTH = 40
# What could close our quotes or open a tag, a template or a code block.
_MARKUP = str.maketrans(dict.fromkeys('"“”„‟«»＂`<>{}[]\\', " "))


def inert(text: str, limit: int = _NAME_LENGTH) -> str:
    """Return text as one short line that cannot leave the quotes around it."""
    visible = (
        " " if unicodedata.category(char)[0] in "CZ" else char
        for char in text[: limit * 4].translate(_MARKUP)
    )
    line = " ".join("".join(visible).split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def quoted(text: str, limit: int = _NAME_LENGTH) -> str:
    """Return a name or free text as quoted data for a prompt."""
    return f'"{inert(text, limit)}"'
