"""Finds the words of a PDF from where its letters stand. This is slower than pypdf's way."""

from collections.abc import Iterator
import io
from typing import Any

from pdfminer.high_level import extract_pages
from pdfminer.layout import LAParams, LTFigure, LTTextBox

_LAYOUT = LAParams(char_margin=20, boxes_flow=None, all_texts=True)


def read_by_position(data: bytes, indexes: list[int]) -> Iterator[str]:
    """Yield the text of these pages, in rising order."""
    for page in extract_pages(io.BytesIO(data), page_numbers=set(indexes), laparams=_LAYOUT):
        yield "\n".join(_boxes(page))


def _boxes(holder: Any) -> Iterator[str]:
    for part in holder:
        if isinstance(part, LTTextBox):
            yield part.get_text()
        elif isinstance(part, LTFigure):
            yield from _boxes(part)
