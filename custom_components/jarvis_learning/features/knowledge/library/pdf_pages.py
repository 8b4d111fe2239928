"""Reads one page of a PDF, and tells a scan from a page of text."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
import math
import re
from typing import Any

from pypdf import PageObject, mult

from .superscripts import raised

_SHOWING = (b"Tj", b"TJ", b"'", b'"')
_PICTURE = (b"Do", b"INLINE IMAGE")
_MARGIN = 0.08
_COVERED = 0.4
_LONGEST_STAMP = 400
_EXPONENT = re.compile(r"\s*([-+\u2212]?\d{1,3})\s*")
_SMALLER = 0.9
_RISE = (0.15, 0.7)


@dataclass(slots=True)
class Page:
    """What a page shows."""

    text: str = ""
    covered: float = 0
    """The share of it that is pictures."""
    has_body: bool = False
    """It has text inside its margins."""


def read_page(source: PageObject, on_step: Callable[[], None]) -> Page:
    """Return a page. `on_step` is called for each drawing command, and may raise."""
    page, box = Page(), source.mediabox
    width, height = float(box.width) or 1, float(box.height) or 1
    exponents = _Exponents()

    def look(operator: bytes, operands: Any, matrix: list[float], text: list[float]) -> None:
        on_step()
        exponents.follow(operator, operands)
        if operator in _PICTURE:
            page.covered += abs((matrix[0] * matrix[3] - matrix[1] * matrix[2]) / width / height)
        elif operator in _SHOWING and not page.has_body:
            *_, x, y = mult(text, matrix)
            across, up = (x - float(box.left)) / width, (y - float(box.bottom)) / height
            # Lines of the body often begin close to the left edge.
            page.has_body = _MARGIN < up < 1 - _MARGIN and _MARGIN / 2 < across < 1 - _MARGIN

    text = source.extract_text(visitor_operand_before=look, visitor_text=exponents.see)
    page.text = exponents.put_into(text)
    return page


def scans_among(pages: Sequence[Page]) -> set[int]:
    """Return the indexes of the pages that are a picture, with no text but a stamp."""
    stamps = [_stamp(page) for page in pages]
    seen = Counter(line for lines in stamps for line in lines or ())
    return {
        index
        for index, (page, lines) in enumerate(zip(pages, stamps, strict=True))
        if lines is not None
        and (not page.has_body or all(seen[line] > max(len(pages) / 2, 1) for line in lines))
    }


def _stamp(page: Page) -> set[str] | None:
    """Return the few lines on a picture, without page numbers and dates."""
    if page.covered < _COVERED or len(page.text) > _LONGEST_STAMP:
        return None
    return {re.sub(r"[\d\s]+", "", line) for line in page.text.splitlines()} - {""}


class _Exponents:
    """Finds the numbers that are set smaller and higher than the text before them."""

    def __init__(self) -> None:
        self._found: list[tuple[str, str]] = []
        self._before = ("", 0.0, 0.0)
        self._shown, self._lifted = "", False

    def follow(self, operator: bytes, operands: Any) -> None:
        """Notice the command that lifts text, which leaves its position as it is."""
        first = operands[0] if isinstance(operands, list) and operands else None
        if operator == b"Ts" and isinstance(first, int | float):
            self._lifted = first > 0
        elif operator == b"Tj" and isinstance(first, bytes):
            text = first.decode("latin-1")
            if self._lifted and self._shown and (number := _EXPONENT.fullmatch(text)):
                self._found.append((self._shown, number[1]))
            self._shown = text.strip()

    def see(
        self, text: str, matrix: list[float], text_matrix: list[float], _font: Any, size: float
    ) -> None:
        if not text.strip():
            return
        placed = mult(text_matrix, matrix)
        size, y = size * math.hypot(placed[2], placed[3]), placed[5]
        before, its_size, its_y = self._before
        is_raised = _RISE[0] * its_size < y - its_y < _RISE[1] * its_size
        if is_raised and size < _SMALLER * its_size and (number := _EXPONENT.fullmatch(text)):
            self._found.append((before.strip(), number[1]))
        self._before = (text, size, y)

    def put_into(self, text: str) -> str:
        for before, number in self._found:
            if place := re.search(rf"(?<={re.escape(before)})\s*{re.escape(number)}", text):
                text = text[: place.start()] + raised(number) + text[place.end() :]
        return text
