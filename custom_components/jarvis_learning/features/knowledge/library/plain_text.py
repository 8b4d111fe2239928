"""Reads Markdown and plain text, line by line."""

from collections.abc import Iterator
import re

from .limits import Block, check_pages
from .superscripts import lowered, raised

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:.*\n){1,60}?)---[ \t]*\n")
_TAG = re.compile(r"^(subject|topic)[ \t]*:(.*)\n", re.MULTILINE | re.IGNORECASE)
_LINE = re.compile(r"[^\n\f]*(?:[\n\f]|\Z)")
_HEADING = re.compile(r"(#{1,6})\s+(\S.*)")
_RULE = re.compile(r"[-=*_|:\s]{3,}")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_MARKUP = re.compile(
    r"(?P<code>`[^`]{1,500}`)"
    r"|(?<![~\w])~~(?=[^\s~])[^~]{1,500}(?<=\S)~~(?!~)"
    r"|<(?P<struck>del|s|strike)>[^<]{0,500}</(?P=struck)>"
    r"|<(?P<script>sup|sub)>(?P<small>[^<]{0,50})</(?P=script)>"
)
_MOST_LINES = 1000


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Return the `subject` and `topic` that a file declares, and all the rest of it."""
    if (found := _FRONT_MATTER.match(text)) is None:
        return {}, text
    tags = {key.lower(): value.strip().strip("\"'") for key, value in _TAG.findall(found[1])}
    return tags, f"{_TAG.sub('', found[1])}\n{text[found.end() :]}"


def read_text(text: str, *, markdown: bool = False) -> Iterator[Block]:
    """Yield headings, paragraphs and rows. `markdown` leaves out what is struck through."""
    check_pages(text.strip().count("\f") + 1)
    lines: list[str] = []
    header = ""
    for line, heading in _lines(text, markdown=markdown):
        header = header if "|" in line and not heading else ""
        if header:
            yield Block(line, header=header)
        elif len(lines) == 1 and len(line) > 2 and set(line) in ({"="}, {"-"}):
            yield Block(lines.pop(), level=1 if line[0] == "=" else 2)
        elif heading or not line:
            yield from _paragraph(lines)
            if heading:
                yield Block(re.sub(r"\s#+$", "", heading[2]), level=len(heading[1]))
        elif not _RULE.fullmatch(line):
            if len(lines) >= _MOST_LINES:
                yield from _paragraph(lines)
            lines.append(line)
        elif lines and "|" in line and "|" in lines[-1]:
            header = lines.pop()
            yield from _paragraph(lines)
            yield Block(header)


def _lines(text: str, *, markdown: bool) -> Iterator[tuple[str, re.Match[str] | None]]:
    """Yield each line, with its parts if it is a heading. The last line is empty."""
    fenced = False
    for found in _LINE.finditer(text):
        line = _COLOUR_CODE.sub("", found[0]).strip()
        if line.startswith(("```", "~~~")) and line[:3] not in line.lstrip(line[0]):
            fenced, line = not fenced, ""
        if markdown and not fenced:
            line = _MARKUP.sub(_as_shown, line)
        yield line, None if fenced else _HEADING.fullmatch(line)


def _paragraph(lines: list[str]) -> Iterator[Block]:
    if lines:
        yield Block("\n".join(lines))
    lines.clear()


def _as_shown(markup: re.Match[str]) -> str:
    if markup["script"]:
        return (raised if markup["script"] == "sup" else lowered)(markup["small"])
    return markup["code"] or ""
