"""How foreign text gets into what we say and write."""

import json
import re
import unicodedata

_NAME_LENGTH = 40
# What could close our quotes or open a tag, a template or a code block.
_MARKUP = str.maketrans(dict.fromkeys('"“”„‟«»＂`<>{}[]\\', " "))
# What a model or its server could take for structure: a look-alike of our quotation mark, a tag or
# a control token, a template, a code fence. The signs in "< 5 °C" or "a{b]" stay as they are.
_STRUCTURE = re.compile(
    r"[“”‟＂]|<(?=[^\s\d<>=-][^<>]*>|[/|])|\{(?=[{%#])|\[(?=/?[A-Z_]{3,}\])|`(?=``)"
)


def shortened(text: str, limit: int) -> str:
    """Return a text within the limit. A cut shows, and splits no word or number if it can."""
    if len(text) <= limit:
        return text
    words = text[:limit].rpartition(" ")[0]
    return (words if 2 * len(words) > limit else text[: limit - 1]).rstrip() + "…"


def one_line(text: str) -> str:
    """Return a text with all of its signs, but without line breaks and invisible characters."""
    return " ".join("".join(char if _is_visible(char) else " " for char in text).split())


def inert(text: str, limit: int = _NAME_LENGTH) -> str:
    """Return a name or a sentence for people to hear or read: no markup, and no escapes."""
    return shortened(one_line(text[: limit * 4].translate(_MARKUP)), limit)


def quoted(text: str, limit: int | None = _NAME_LENGTH) -> str:
    """Return text for a model as a JSON string: it means the same, and cannot end its quotation."""
    line = json.dumps(text if limit is None else shortened(text, limit), ensure_ascii=False)
    if not line.isprintable():
        line = "".join(char if _is_visible(char) else json.dumps(char)[1:-1] for char in line)
    return _STRUCTURE.sub(lambda found: f"\\u{ord(found[0]):04x}", line)


def _is_visible(char: str) -> bool:
    category = unicodedata.category(char)
    return category[0] != "C" and category not in ("Zl", "Zp")
