"""Reads Markdown and plain text, in the encodings that editors save."""

import codecs
from collections.abc import Iterator
import re

from .limits import Block, Refusal, check_pages

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LONE_BYTE = re.compile("[\udc80-\udcff]")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:(?:[\w-]+[ \t]*:|[ \t-]).*\n|\n){1,60}?)---[ \t]*\n")
_TAG = re.compile(r"^(subject|topic)[ \t]*:(.*)$", re.MULTILINE | re.IGNORECASE)
_HEADING = re.compile(r"(#{1,6})\s+(\S.*)")
_RULE = re.compile(r"[-=*_|:\s]{3,}")
# Embedded images, and a terminal's colour codes.
_NOT_TEXT = re.compile(r"\(data:[^()\s]*\)|\x1b\[[\d;]*m")


def decode(data: bytes) -> str:
    """Return the text of a file, with one kind of line end."""
    text = data.decode(_wide_encoding(data), "replace") if _wide_encoding(data) else _narrow(data)
    sample = text[:_SAMPLE].rstrip("\0")
    if len(_CONTROL.findall(sample)) + sample.count("\ufffd") > len(sample) / 50 + 1:
        raise Refusal("document_unsupported")
    return re.sub(r"\r+\n|[\r\x85\u2028\u2029]", "\n", text.replace("\ufeff", ""))


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Return the `subject` and `topic` that a Markdown file declares, and the rest of it."""
    if (found := _FRONT_MATTER.match(text)) is None:
        return {}, text
    tags = {key.lower(): value.strip().strip("\"'") for key, value in _TAG.findall(found[1])}
    return tags, text[found.end() :]


def read_text(text: str) -> Iterator[Block]:
    """Yield headings and paragraphs."""
    check_pages(text.strip().count("\f") + 1)
    lines: list[str] = []
    fenced = False
    for raw in [*_NOT_TEXT.sub("", text).splitlines(), ""]:
        line = raw.strip()
        if line.startswith(("```", "~~~")):
            fenced, line = not fenced, ""
        heading = None if fenced else _HEADING.fullmatch(line)
        if len(lines) == 1 and len(line) > 2 and set(line) in ({"="}, {"-"}):
            yield Block(lines.pop(), level=1 if line[0] == "=" else 2)
        elif heading or not line:
            yield Block("\n".join(lines))
            lines = []
            if heading:
                yield Block(heading[2].rstrip("# "), level=len(heading[1]))
        elif not _RULE.fullmatch(line):
            lines.append(line)


def _wide_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 > 10 * min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return ""


def _narrow(data: bytes) -> str:
    """Read UTF-8, and whatever is not as Windows writes it, even within one file."""
    text = data.decode("utf-8", "surrogateescape")
    table = {0xDC00 + n: bytes([n]).decode("cp1252", "replace") for n in range(0x80, 0x100)}
    return text.translate(table) if _LONE_BYTE.search(text) else text
