"""Reads the snapshot and the journal, and salvages what it can of damaged ones."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
import re
from typing import Any

import orjson

from ..core.codec import decode
from .format import FORMAT_VERSION, NewerFormatError, RecordCodec, Records, Standing

SNAPSHOT_END = b"]}}\n"

_VERSION = re.compile(rb'\s*\{\s*"version"\s*:\s*(\d{1,9})\b')
_MALFORMED = (ValueError, TypeError, KeyError)


@dataclass(slots=True)
class Contents:
    """What the files hold."""

    records: Records = field(default_factory=dict)
    standing: Standing | None = None
    revision: int = 0
    """The number of writes so far, which tells whether a journal continues a snapshot."""
    damaged: set[Path] = field(default_factory=set)
    appendable: bool = False
    """The journal continues the snapshot and ends with a whole write."""
    journaled: bool = False
    """The journal holds changes that the snapshot lacks."""


class FileReader:
    """Parses line by line, so that no step holds the interpreter, and the event loop, for long."""

    def __init__(self, codec: RecordCodec, snapshot: Path, journal: Path) -> None:
        """Nothing is read before `read`."""
        self._codec = codec
        self._snapshot = snapshot
        self._journal = journal
        self._found = Contents()
        self._snapshot_revision: int | None = None

    def read(self) -> Contents:
        """Return what both files hold together. Raises `NewerFormatError` and `OSError`."""
        if self._snapshot.exists():
            self._read_snapshot()
        if self._journal.exists():
            with self._journal.open("rb") as lines:
                if self._journal_applies(lines.readline()):
                    self._replay(lines)
        return self._found

    def _read_snapshot(self) -> None:
        with self._snapshot.open("rb") as lines:
            first = lines.readline()
            _refuse_newer(first)
            header = _parse(first + SNAPSHOT_END)
            if header is None and (whole := _parse(self._snapshot.read_bytes())) is not None:
                # An editor has laid the file out anew.
                self._take_document(whole)
                return
            self._take_document(header)
            line = b""
            for line in filter(bytes.strip, lines):
                if line.strip() != SNAPSHOT_END.strip():
                    self._take_entry(self._snapshot, _parse(line.rstrip(b", \r\n")))
            if line.strip() != SNAPSHOT_END.strip():
                self._found.damaged.add(self._snapshot)

    def _take_document(self, document: Any) -> None:
        try:
            _check_version(document)
            for entry in document["data"]["records"]:
                self._take_entry(self._snapshot, entry)
            self._take_mark(document["data"])
            self._snapshot_revision = self._found.revision
        except _MALFORMED:
            self._found.damaged.add(self._snapshot)

    def _journal_applies(self, first: bytes) -> bool:
        _refuse_newer(first)
        header = _parse(first)
        try:
            _check_version(header)
            if self._snapshot_revision is None:
                self._found.damaged.add(self._snapshot)
                self._take_mark(header["data"])
                return True
            # Another revision is left from a crash, or a backup, between replacing the two files.
            revision = decode(int, header["data"]["revision"])
            self._found.appendable = revision == self._snapshot_revision
        except _MALFORMED:
            self._found.damaged.add(self._journal)
            _refuse_newer_document(_parse(self._journal.read_bytes()))
            return True
        return self._found.appendable

    def _replay(self, lines: Iterable[bytes]) -> None:
        """Apply each write that has its closing mark. One without it was never acknowledged."""
        write: list[bytes] = []
        for line in lines:
            write.append(line)
            if line.startswith(b'{"revision"') and line.endswith(b"\n"):
                self._take_write(write)
                write = []
        if write:
            self._found.appendable = False
            whole = [line for line in write if line.endswith(b"\n")]
            if any(_parse(line) is None for line in whole) or write[-1][:1] not in b"{\0":
                self._found.damaged.add(self._journal)
                self._take_write(write)

    def _take_write(self, lines: list[bytes]) -> None:
        self._found.journaled = True
        for entry in map(_parse, lines):
            if isinstance(entry, dict) and "revision" in entry:
                try:
                    self._take_mark(entry)
                except _MALFORMED:
                    self._found.damaged.add(self._journal)
            else:
                self._take_entry(self._journal, entry)

    def _take_mark(self, mark: Any) -> None:
        self._found.revision = decode(int, mark["revision"])
        self._found.standing = decode(Standing, mark["standing"])

    def _take_entry(self, source: Path, entry: Any) -> None:
        try:
            table = decode(str, entry["table"])
            records = self._found.records.setdefault(table, {})
            if "removed" in entry:
                records.pop(entry["removed"], None)
                self._codec.unknown_records.pop((table, entry["removed"]), None)
            elif record := self._codec.read(table, entry["record"]):
                records[record.id] = record
        except _MALFORMED:
            self._found.damaged.add(source)


def _parse(text: bytes) -> Any:
    try:
        return orjson.loads(text.removeprefix(b"\xef\xbb\xbf"))
    except ValueError:
        return None


def _refuse_newer(start: bytes) -> None:
    """Look at the version alone, because the rest of a later format may not be JSON."""
    if (match := _VERSION.match(start)) and int(match[1]) > FORMAT_VERSION:
        raise NewerFormatError(int(match[1]))


def _refuse_newer_document(document: Any) -> None:
    version = document.get("version") if isinstance(document, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise NewerFormatError(version)


def _check_version(document: Any) -> None:
    _refuse_newer_document(document)
    if document["version"] != FORMAT_VERSION:
        raise ValueError("no such format")
