"""Reads an uploaded file. All of this blocks."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from itertools import islice
from pathlib import Path, PurePath

from ..engine import Passage
from ..engine.store import MAX_ENTRIES
from .docx import read_docx
from .limits import MAX_FILE_BYTES, MEGABYTE, Block, OnProgress, Refusal
from .passages import passages_of
from .plain_text import decode, front_matter, read_text

_TEXT_SUFFIXES = frozenset({"", ".md", ".markdown", ".mdown", ".txt", ".text"})
_OFFICE_CONTAINER = b"\xd0\xcf\x11\xe0"
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")


@dataclass(frozen=True, slots=True)
class Document:
    """A file's passages, and the `subject` and `topic` that it declares."""

    passages: list[Passage]
    tags: dict[str, str]

    @property
    def title(self) -> str | None:
        """The heading that all of its sections stand under, if there is one."""
        headings = {passage.heading for passage in self.passages if passage.heading}
        tops = {heading.partition(" > ")[0] for heading in headings}
        return tops.pop() if len(tops) == 1 < len(headings) else None


def read_document(path: Path, file_name: str, progress: OnProgress) -> Document:
    """Read a file by what it holds, whichever of our types its name claims."""
    data, suffix = _read(path), PurePath(file_name).suffix.lower()
    tags: dict[str, str] = {}
    blocks: Iterable[Block]
    if data.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in data[:1024]):
        blocks = import_module(".pdf", __package__).read_pdf(data, progress)
    elif data.startswith(b"PK\x03\x04"):
        blocks = read_docx(data)
    elif data.startswith(_OFFICE_CONTAINER):
        raise Refusal(
            "document_encrypted" if _ENCRYPTED_PACKAGE in data else "document_unsupported"
        )
    elif suffix in _TEXT_SUFFIXES or not data:
        tags, text = front_matter(decode(data))
        blocks = read_text(text)
    else:
        raise Refusal("document_damaged" if suffix in (".pdf", ".docx") else "document_unsupported")
    return Document(_bounded(blocks), tags)


def split_text(text: str) -> list[Passage]:
    """Return the passages of a long note."""
    return list(passages_of(read_text(text.replace("\f", "\n"))))


def _bounded(blocks: Iterable[Block]) -> list[Passage]:
    passages = list(islice(passages_of(blocks), MAX_ENTRIES + 1))
    if not passages:
        raise Refusal("document_without_text")
    if len(passages) > MAX_ENTRIES:
        raise Refusal("knowledge_full", limit=MAX_ENTRIES)
    return passages


def _read(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal("document_missing")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise Refusal("document_too_large", limit=MAX_FILE_BYTES // MEGABYTE)
        with path.open("rb") as file:
            return file.read(MAX_FILE_BYTES)
    except OSError as err:
        raise Refusal("document_unreadable", reason=err.strerror) from err
