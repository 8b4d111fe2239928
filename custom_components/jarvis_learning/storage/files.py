"""The two files: a snapshot that is replaced whole, and a journal of the changes since.

Everything here blocks, so it runs in the executor, one call at a time.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
import hashlib
import os
from pathlib import Path
from typing import Any

from ..const import DOMAIN
from ..core.record import Record
from ..core.table import Changes
from .format import FORMAT_VERSION, RecordCodec, Standing, dumps
from .reading import SNAPSHOT_END, Contents, FileReader

_SMALL_JOURNAL = 256 * 1024
_SET_ASIDE = f"{DOMAIN}.corrupt."


class Files:
    """A write is whole or absent, whenever the process or the power ends."""

    def __init__(self, directory: Path, codec: RecordCodec) -> None:
        """Nothing is touched yet."""
        self.snapshot = directory / DOMAIN
        self.journal = directory / f"{DOMAIN}.journal"
        self.snapshot_size = 0
        self.journal_size = 0
        self.appendable = False
        self.journaled = False
        self.set_aside: list[str] = []
        """The names of the damaged copies that are kept."""
        self._directory = directory
        self._draft = directory / f"{DOMAIN}.tmp"
        self._codec = codec
        self._revision = 0

    @property
    def is_journal_long(self) -> bool:
        """Whether a new snapshot is due. Its cost is thus spread over as many bytes of changes."""
        return self.journal_size > max(self.snapshot_size, _SMALL_JOURNAL)

    def read(self) -> Contents:
        """Return what the files hold, and keep a copy of each that is damaged."""
        found = FileReader(self._codec, self.snapshot, self.journal).read()
        self._draft.unlink(missing_ok=True)
        for path in filter(Path.exists, found.damaged):
            self._keep(path)
        self.set_aside = sorted(path.name for path in self._directory.glob(f"{_SET_ASIDE}*"))
        self.snapshot_size, self.journal_size = _size(self.snapshot), _size(self.journal)
        self.appendable = found.appendable and not found.damaged
        self.journaled = found.journaled
        self._revision = found.revision
        return found

    def append(self, changes: Changes, standing: Standing) -> bool:
        """Add one write to the journal. Return False if it takes a new snapshot instead."""
        sizes = _size(self.snapshot), _size(self.journal)
        if not self.appendable or sizes != (self.snapshot_size, self.journal_size):
            return False
        mark = dumps({"revision": self._revision + 1, "standing": standing})
        try:
            with self.journal.open("ab") as file:
                file.writelines(self._change(*key, new) + b"\n" for key, new in changes.items())
                file.write(mark + b"\n")
                file.flush()
                os.fsync(file.fileno())
                self.journal_size = file.tell()
        except OSError:
            os.truncate(self.journal, self.journal_size)
            raise
        self._revision += 1
        self.journaled = True
        return True

    def rewrite(self, tables: Mapping[str, Sequence[Record]], standing: Standing) -> None:
        """Replace the snapshot, and then start an empty journal."""
        self._revision += 1
        mark = {"revision": self._revision, "standing": standing}
        self.snapshot_size = self._replace(self.snapshot, self._snapshot(tables, mark))
        self.appendable = False
        self.journal_size = self._replace(self.journal, [_document(self.journal, mark), b"\n"])
        self.appendable, self.journaled = True, False

    def keep_damaged(self, content: bytes) -> None:
        """Set aside what could not be read from elsewhere."""
        copy = self._name_for(content)
        self._replace(copy, [content])
        self.set_aside = sorted({*self.set_aside, copy.name})

    def drop_damaged(self) -> None:
        """Delete the copies that were set aside."""
        for path in self._directory.glob(f"{_SET_ASIDE}*"):
            path.unlink(missing_ok=True)
        self.set_aside = []

    def remove(self) -> None:
        """Delete every file."""
        self.drop_damaged()
        for path in (self.journal, self.snapshot, self._draft):
            path.unlink(missing_ok=True)

    def _snapshot(
        self, tables: Mapping[str, Sequence[Record]], mark: dict[str, Any]
    ) -> Iterator[bytes]:
        """Yield one JSON document, laid out with a record on each line."""
        yield _document(self.snapshot, mark | {"records": []}).removesuffix(SNAPSHOT_END.strip())
        separator = b"\n"
        for entry in self._entries(tables):
            yield separator + entry
            separator = b",\n"
        yield b"\n" + SNAPSHOT_END

    def _entries(self, tables: Mapping[str, Sequence[Record]]) -> Iterator[bytes]:
        for table, records in tables.items():
            for record in records:
                yield self._change(table, record.id, record)
        for (table, _), data in list(self._codec.unknown_records.items()):
            yield dumps({"table": table, "record": data})

    def _change(self, table: str, record_id: str, record: Record | None) -> bytes:
        if record is None:
            return dumps({"table": table, "removed": record_id})
        return b'{"table":"%b","record":%b}' % (table.encode(), self._codec.write(table, record))

    def _replace(self, path: Path, content: Iterable[bytes]) -> int:
        self._directory.mkdir(parents=True, exist_ok=True)
        try:
            with open(self._draft, "wb", opener=_open_private) as file:
                file.writelines(content)
                file.flush()
                os.fsync(file.fileno())
                size = file.tell()
            self._draft.replace(path)
        finally:
            self._draft.unlink(missing_ok=True)
        self._sync_directory()
        return size

    def _sync_directory(self) -> None:
        """Make a rename last, so that a power cut cannot keep the new journal alone."""
        directory = os.open(self._directory, os.O_RDONLY)
        with suppress(OSError):  # Some network file systems cannot.
            os.fsync(directory)
        os.close(directory)

    def _keep(self, path: Path) -> None:
        content = path.read_bytes()
        if not (copy := self._name_for(content)).exists():
            try:
                copy.hardlink_to(path)  # This works on a full disk too.
            except OSError:
                self._replace(copy, [content])

    def _name_for(self, content: bytes) -> Path:
        return self._directory / f"{_SET_ASIDE}{hashlib.sha256(content).hexdigest()[:12]}"


def _document(path: Path, data: dict[str, Any]) -> bytes:
    return dumps({"version": FORMAT_VERSION, "minor_version": 1, "key": path.name, "data": data})


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def _open_private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
