"""Reads the text of a PDF. Import this in the executor: pypdf is slow to load."""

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
)

MAX_PAGE_BYTES = 5 * MEGABYTE
"""Parsing a page takes some tens of times the memory of its drawing commands."""
MAX_MINUTES = 10
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_])[-\xad]\n(?=[a-zäöüß])")


def read_pdf(data: bytes, progress: OnProgress) -> list[Block]:
    """Return the paragraphs, each with its page."""
    try:
        reader = PdfReader(io.BytesIO(data))
        # Many manuals only forbid editing, and open without a password.
        if reader.is_encrypted and reader.decrypt("") is PasswordType.NOT_DECRYPTED:
            raise Refusal("document_encrypted")  # noqa: TRY301
        check_pages(len(reader.pages))
        _check_sizes(reader)
        return _paragraphs(reader, progress)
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


def _paragraphs(reader: PdfReader, progress: OnProgress) -> list[Block]:
    deadline = time.monotonic() + MAX_MINUTES * 60

    def keep_time(*_args: object) -> None:
        if time.monotonic() > deadline:
            raise Refusal("document_too_slow", minutes=MAX_MINUTES)

    blocks = []
    for number, page in enumerate(reader.pages, 1):
        text = _BROKEN_WORD.sub("", page.extract_text(visitor_operand_before=keep_time))
        blocks += [Block(part, page=number) for part in re.split(r"\n\s*\n", text)]
        progress(number / len(reader.pages))
    return blocks
