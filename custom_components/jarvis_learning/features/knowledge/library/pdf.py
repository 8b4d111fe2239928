"""Reads the text of a PDF. Import this in the executor: pypdf is slow to load."""

from importlib import import_module
import io
import re
import time
from typing import Any

from pypdf import PageObject, PasswordType, PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from .limits import (
    MAX_INFLATED_BYTES,
    MEGABYTE,
    Block,
    OnProgress,
    Refusal,
    check_inflated,
    check_pages,
    check_text,
)
from .pdf_pages import Page, read_page, scans_among

MAX_PAGE_BYTES = 5 * MEGABYTE
"""Parsing a page takes some tens of times the memory of its drawing commands."""
MAX_MINUTES = 10
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])[-\xad] ?\n(?=(\w))")
# Letters of the scripts that put spaces between words.
_WORD = re.compile(r"[A-Za-z\xc0-\u052f]+")
_LONG_ON_AVERAGE, _LONGEST_WORD = 11, 32
_FULLEST_PAGE = 20_000
_LITTLE_TEXT = 100


def read_pdf(data: bytes, progress: OnProgress) -> tuple[list[Block], list[int]]:
    """Return the paragraphs, each with its page, and the pages that are only a picture."""
    try:
        reader = PdfReader(io.BytesIO(data))
        # Many manuals only forbid editing, and open without a password.
        if reader.is_encrypted and reader.decrypt("") is PasswordType.NOT_DECRYPTED:
            raise Refusal("document_encrypted")  # noqa: TRY301
        check_pages(len(reader.pages))
        _check_sizes(reader)
        return _paragraphs(_pages(reader, data, progress))
    except Refusal:
        raise
    except (DependencyError, NotImplementedError) as err:
        raise Refusal("document_encrypted" if b"/Encrypt" in data else "document_damaged") from err
    except LimitReachedError as err:
        raise Refusal("document_inflates", limit=MAX_INFLATED_BYTES // MEGABYTE) from err
    except Exception as err:  # For a broken file, pypdf raises almost any built-in error.
        raise Refusal("document_damaged") from err


def _check_sizes(reader: PdfReader) -> None:
    total = 0
    for page in reader.pages:
        size = _drawing_size(page)
        check_inflated(total := total + size)
        check_inflated(size, MAX_PAGE_BYTES)


def _drawing_size(page: PageObject) -> int:
    """Return the unpacked size of a page's commands and of the forms that it draws."""
    contents = page.get_contents()
    size = 0 if contents is None else len(contents.get_data())
    holders: list[Any] = [page]
    seen = set()
    while holders and size <= MAX_PAGE_BYTES:
        for child in _part(_part(holders.pop(), "/Resources"), "/XObject").values():
            form = child.get_object()
            if id(form) not in seen and isinstance(form, dict) and form.get("/Subtype") == "/Form":
                seen.add(id(form))
                size += len(form.get_data())  # type: ignore[attr-defined]
                holders.append(form)
    return size


def _part(holder: Any, key: str) -> Any:
    return part if key in holder and isinstance(part := holder[key], dict) else {}


def _pages(reader: PdfReader, data: bytes, progress: OnProgress) -> list[Page]:
    deadline, count = time.monotonic() + MAX_MINUTES * 60, len(reader.pages)
    pages: list[Page] = []

    def keep_time() -> None:
        progress(len(pages) / count)
        if time.monotonic() > deadline:
            raise Refusal("document_too_slow", minutes=MAX_MINUTES)

    for source in reader.pages:
        pages.append(read_page(source, keep_time))
        check_text(sum(len(page.text) for page in pages))
    if unspaced := [index for index, page in enumerate(pages) if _runs_together(page.text)]:
        texts = import_module(".pdf_geometry", __package__).read_by_position(data, unspaced)
        for index, text in zip(unspaced, texts, strict=False):
            keep_time()
            if len(_WORD.findall(text)) > len(_WORD.findall(pages[index].text)):
                pages[index].text = text
    return pages


def _runs_together(text: str) -> bool:
    if len(text) > _FULLEST_PAGE or not (lengths := [len(word) for word in _WORD.findall(text)]):
        return False
    return max(lengths) > _LONGEST_WORD or sum(lengths) > _LONG_ON_AVERAGE * len(lengths)


def _paragraphs(pages: list[Page]) -> tuple[list[Block], list[int]]:
    scans = scans_among(pages)
    blocks = [
        Block(part, page=index + 1)
        for index, page in enumerate(pages)
        if index not in scans
        for part in re.split(r"\n\s*\n", _BROKEN_WORD.sub(_mended, page.text))
    ]
    # A download site puts a page of its own before the scan.
    is_thin = sum(len(block.text) for block in blocks) < _LITTLE_TEXT * len(pages)
    if is_thin and len(scans) > len(pages) / 2:
        raise Refusal("document_without_text")
    return blocks, [index + 1 for index in sorted(scans)]


def _mended(hyphen: re.Match[str]) -> str:
    return "" if hyphen[1].islower() else hyphen[0]
