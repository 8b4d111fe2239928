"""Cuts a document's paragraphs into passages."""

from collections.abc import Iterable, Iterator
import re
import unicodedata

from ..engine import Passage
from .limits import Block

PASSAGE_LENGTH = 600
_HEADING_LENGTH = 120
_JOIN_BELOW = 200
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}
_BREAKS = (". ", "? ", "! ", "\n", "; ", ", ", " ")
_WORD = re.compile(r"\w")


def passages_of(blocks: Iterable[Block]) -> Iterator[Passage]:
    """Yield passages. Short paragraphs are joined, but never across a heading or a page."""
    held: Passage | None = None
    for part in _parts(blocks):
        together = held and (held.heading, held.page) == (part.heading, part.page)
        if held and together and _may_join(held.text, part.text):
            held = Passage(f"{held.text}\n{part.text}", held.heading, held.page)
            continue
        if held:
            yield held
        held = part
    if held:
        yield held


def _may_join(first: str, second: str) -> bool:
    return len(first) < _JOIN_BELOW and len(first) + len(second) < PASSAGE_LENGTH


def _parts(blocks: Iterable[Block]) -> Iterator[Passage]:
    headings: dict[int, str] = {}
    bare = 0  # The level of a heading that has nothing under it so far.
    for block in blocks:
        if not _WORD.search(text := _clean(block.text)):
            continue
        if block.level and len(text) <= _HEADING_LENGTH:
            if bare >= block.level:
                yield Passage(headings[bare])
            headings = {level: title for level, title in headings.items() if level < block.level}
            headings[block.level], bare = text, block.level
        else:
            heading, bare = " > ".join(list(headings.values())[-2:]) or None, 0
            yield from (Passage(piece, heading, block.page) for piece in _pieces(text))
    if bare:
        yield Passage(headings[bare])


def _clean(text: str) -> str:
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    text = text if text.isascii() else text.translate(_LIGATURES)
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def _pieces(text: str) -> Iterator[str]:
    """Cut a long paragraph at the last sentence end that fits, else at a smaller break."""
    start = 0
    while len(text) - start > PASSAGE_LENGTH:
        window = text[start : start + PASSAGE_LENGTH]
        window = re.sub(r"(?<=[.?!])\n", " ", window)
        cuts = (window.rfind(mark, _JOIN_BELOW) + 1 for mark in _BREAKS)
        length = next(filter(None, cuts), PASSAGE_LENGTH)
        yield text[start : start + length].strip()
        start += length
    if rest := text[start:].strip():
        yield rest
