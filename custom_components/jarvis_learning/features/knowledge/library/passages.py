"""Cuts a document's paragraphs into passages."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
import re
import unicodedata

from ..engine import Passage
from ..engine.records import MAX_TAG_LENGTH
from .limits import Block

PASSAGE_LENGTH = 600
_HEADING_LENGTH = 120
_JOIN_BELOW = 200
_HEADER_LENGTH = 250
_CLEANED_AT_ONCE = 100_000
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_BREAKS = (". ", "? ", "! ", "\u3002", "\u0964 ", "\n", "; ", ", ", "\uff0c", " ")
_WORD = re.compile(r"\w")


def passages_of(blocks: Iterable[Block]) -> Iterator[Passage]:
    """Yield passages. Short paragraphs are joined, but never across a heading or a page.

    Each passage of a table begins with the table's first row.
    """
    held: Passage | None = None
    for part, header in _parts(blocks):
        together = held and (held.heading, held.page) == (part.heading, part.page)
        if held and together and _may_join(held.text, part.text, header):
            held = replace(held, text=f"{held.text}\n{part.text}")
            continue
        if held:
            yield held
        held = replace(part, text=f"{header}\n{part.text}") if header else part
    if held:
        yield held


def _may_join(first: str, second: str, header: str) -> bool:
    return len(first) - len(header) < _JOIN_BELOW and len(first) + len(second) < PASSAGE_LENGTH


def _parts(blocks: Iterable[Block]) -> Iterator[tuple[Passage, str]]:
    headings: dict[int, str] = {}
    bare = 0  # The level of a heading that has nothing under it so far.
    for block, text in _cleaned(blocks):
        if block.level and len(text) <= _HEADING_LENGTH:
            if bare >= block.level:
                yield Passage(headings.pop(bare), _path(headings)), ""
            headings = {level: title for level, title in headings.items() if level < block.level}
            headings[block.level], bare = text, block.level
            continue
        header = _clean(block.header) if len(block.header) <= _HEADER_LENGTH else ""
        path, bare = _path(headings), 0
        for piece in _pieces(text, PASSAGE_LENGTH - len(header) - bool(header)):
            yield Passage(piece, path, block.page), header
    if bare:
        yield Passage(headings.pop(bare), _path(headings)), ""


def _path(headings: dict[int, str]) -> str | None:
    """Return the way to a section. If that is too long, its two ends say the most."""
    titles = list(headings.values())
    while len(path := " > ".join(titles)) > MAX_TAG_LENGTH:
        del titles[len(titles) // 2]
    return path or None


def _cleaned(blocks: Iterable[Block]) -> Iterator[tuple[Block, str]]:
    for block in blocks:
        for raw in _pieces(block.text, _CLEANED_AT_ONCE):
            if _WORD.search(text := _clean(raw)):
                yield block, text


def _clean(text: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = text if text.isascii() else text.translate(_LIGATURES)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _pieces(text: str, longest: int) -> Iterator[str]:
    """Cut a long paragraph at the last sentence end that fits, else at a smaller break."""
    start = 0
    while len(text) - start > longest:
        window = re.sub(r"(?<=[.?!])\n", " ", text[start : start + longest])
        cuts = (window.rfind(mark, longest // 3) + 1 for mark in _BREAKS)
        length = next(filter(None, cuts), longest)
        yield text[start : start + length].strip()
        start += length
    if rest := text[start:].strip():
        yield rest
