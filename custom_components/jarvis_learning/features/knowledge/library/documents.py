"""Reads an uploaded file. All of this blocks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib import import_module
from itertools import islice
from pathlib import Path, PurePath
import re
from typing import BinaryIO

from ..engine import Passage
from ..engine.store import MAX_ENTRIES
from .docx import read_docx
from .encodings import decode, wide_encoding
from .limits import MAX_FILE_BYTES, MEGABYTE, Block, OnProgress, Refusal, check_text
from .passages import passages_of
from .plain_text import front_matter, read_text

_MARKDOWN_SUFFIXES = frozenset({".md", ".markdown", ".mdown"})
_TEXT_SUFFIXES = _MARKDOWN_SUFFIXES | {"", ".txt", ".text"}
_HEAD = 4096
_EMBEDDED_FILE = re.compile(r"[(<\"]data:[\w/+.-]+;base64,[\w+/=]*[)>\"]")
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


@dataclass(frozen=True, slots=True)
class Document:
    """A file's passages, and the `subject` and `topic` that it declares."""

    passages: list[Passage]
    tags: dict[str, str] = field(default_factory=dict)
    unread_pages: list[int] = field(default_factory=list)
    """The pages that are only a picture."""

    @property
    def title(self) -> str | None:
        """The heading that all of its sections stand under, if there is one."""
        headings = {passage.heading for passage in self.passages if passage.heading}
        tops = {heading.partition(" > ")[0] for heading in headings}
        return tops.pop() if len(tops) == 1 < len(headings) else None


def read_document(path: Path, file_name: str, progress: OnProgress) -> Document:
    """Read a file by what it holds, whichever of our types its name claims."""
    try:
        if not path.is_file():
            raise Refusal("document_missing")
        if (size := path.stat().st_size) > MAX_FILE_BYTES:
            raise Refusal("document_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
        with path.open("rb") as file:
            return _read(file, size, PurePath(file_name).suffix.lower(), progress)
    except OSError as err:
        raise Refusal("document_unreadable", reason=err.strerror) from err


def split_text(text: str) -> list[Passage]:
    """Return the passages of a long note."""
    return list(passages_of(read_text("\n".join(text.splitlines()))))


def _read(file: BinaryIO, size: int, suffix: str, progress: OnProgress) -> Document:
    head = file.read(_HEAD)
    file.seek(0)
    if head.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head[:1024]):
        blocks, unread = import_module(".pdf", __package__).read_pdf(file.read(size), progress)
        return Document(_bounded(blocks), unread_pages=unread)
    if head.startswith(b"PK\x03\x04"):
        return Document(_bounded(read_docx(file.read(size), progress)))
    if head.startswith(_OFFICE_CONTAINER):
        is_locked = _ENCRYPTED_PACKAGE in file.read(size)
        raise Refusal("document_encrypted" if is_locked else "document_unsupported")
    if head and suffix not in _TEXT_SUFFIXES:
        raise Refusal("document_damaged" if suffix in (".pdf", ".docx") else "document_unsupported")
    if head.startswith(b"{\\rtf"):
        raise Refusal("document_unsupported")
    # Markdown may be large for the pictures that it embeds.
    if not (markdown := suffix in _MARKDOWN_SUFFIXES) and not wide_encoding(head):
        check_text(size)
    text = _EMBEDDED_FILE.sub("", decode(file.read(size)))
    check_text(len(text))
    tags, text = front_matter(text)
    return Document(_bounded(read_text(text, markdown=markdown)), tags)


def _bounded(blocks: Iterable[Block]) -> list[Passage]:
    passages = list(islice(passages_of(blocks), MAX_ENTRIES + 1))
    if not passages:
        raise Refusal("document_without_text")
    if len(passages) > MAX_ENTRIES:
        raise Refusal("knowledge_full", limit=MAX_ENTRIES)
    return passages
