"""A document's passages change together, and the version before can be brought back."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from ....core.environment import Environment
from ....core.record import Record
from ....core.table import Role, Table
from .records import TAGS, Entry, digest

MAX_EARLIER_PASSAGES = 25_000
"""Beyond this, the documents that were replaced longest ago lose their earlier version."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Earlier(Record):
    """What the passage with this id was in a document's earlier version, where that differs."""

    document_id: str
    passage: Entry | None = None
    """None if the earlier version did not have it."""


@dataclass(frozen=True, slots=True)
class Revision:
    """The step from one version of a document to another."""

    document_id: str
    removed: list[str]
    written: list[Entry]
    added: int
    """How many of the written passages are new. The others have moved, or have other tags."""
    is_first: bool = False
    edits: int = 0
    """How many of the removed passages someone had rewritten."""

    def __bool__(self) -> bool:
        """Tell whether anything changes."""
        return bool(self.removed or self.written)


class Documents:
    """Each document keeps one earlier version, which nothing finds and which goes with it."""

    def __init__(self, env: Environment, table: Table[Entry]) -> None:
        """Create the table of earlier passages, and follow the entries."""
        self._env = env
        self._table = table
        self._earlier = env.ledger.table("earlier_passages", Earlier, role=Role.SUMMARY)
        self._ids: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._revising: str | None = None
        table.follow(self._follow)
        env.ledger.restored.connect(self._reindex)

    def passages(self, document_id: str) -> list[Entry]:
        """Return a document as it is in force."""
        return [entry for i in self._ids.get(document_id, ()) if (entry := self._table.get(i))]

    def with_earlier_version(self) -> set[str]:
        """Return the documents that `undoing` can take back."""
        return {earlier.document_id for earlier in self._earlier}

    def id_for(self, passage: Entry, path: str | None) -> str:
        """Return the document that a file is a version of: by its path, or else by its name."""
        place, name = (passage.owner, passage.agent_id), (passage.file_name or "").casefold()
        by_name, by_path = digest(*place, name), path and digest(*place, path)
        if by_path:  # Two folders may each hold a "manual.pdf".
            return by_name if by_name in self._ids and by_path not in self._ids else by_path
        namesakes = (
            entry.document_id
            for entry in reversed(self._table)
            if entry.document_id
            and (entry.owner, entry.agent_id) == place
            and (entry.file_name or "").casefold() == name
        )
        return by_name if by_name in self._ids else next(namesakes, by_name)

    def revision(
        self, document_id: str, passages: Sequence[Entry], given: Collection[str]
    ) -> tuple[Revision, list[Entry]]:
        """Return the step to a new version, and that version as it will be stored.

        A passage whose every sign is the same keeps its id, its status and its figures.
        A tag that was given earlier stays, unless it is `given` now.
        """
        present = self.passages(document_id)
        known = _as_read(present, passages) or {(e.heading, e.text): e for e in present}
        usual = Counter(tuple(_given_tags(entry).items()) for entry in present).most_common(1)
        version: dict[tuple[str | None, str], Entry] = {}
        for read in passages:
            if (key := (read.heading, read.text)) not in version:
                old = known.get(key)
                earlier = _given_tags(old) if old else dict(usual[0][0] if usual else ())
                new = _with_tags(read, earlier, given)
                version[key] = _carried(old, new) if old else replace(new, document_id=document_id)
        kept = {entry.id for entry in version.values()}
        revision = Revision(
            document_id,
            removed=[entry.id for entry in present if entry.id not in kept],
            written=[entry for key, entry in version.items() if entry != known.get(key)],
            added=len(version.keys() - known.keys()),
            is_first=not present,
            edits=sum(e.confirmed is not None and e.id not in kept for e in present),
        )
        return revision, list(version.values())

    def undoing(self, document_id: str) -> Revision:
        """Return the step back to the earlier version. It is empty if there is none."""
        if not (present := self.passages(document_id)):
            return Revision(document_id, [], [], 0)
        changes = self._changes(document_id)
        agent_id = present[0].agent_id  # It may have been renamed since.
        written = [
            _carried(now, then) if now else replace(then, agent_id=agent_id)
            for change in changes
            for now, then in [(self._table.get(change.id), change.passage)]
            if then
        ]
        return Revision(
            document_id,
            removed=[change.id for change in changes if change.passage is None],
            written=written,
            added=sum(self._table.get(entry.id) is None for entry in written),
        )

    def steps(self, revision: Revision) -> Iterator[None]:
        """Carry a revision out, with a pause after each passage. Only one may run at a time."""
        self._drop_earlier(revision.document_id)
        self._revising = revision.document_id
        try:
            # Removing comes first, so that the table never evicts anything to make room.
            for entry_id in revision.removed:
                if old := self._table.remove(entry_id):
                    self._keep(revision, old, old)
                yield
            for entry in revision.written:
                self._keep(revision, entry, self._table.get(entry.id))
                self._table.put(entry)
                yield
        finally:
            self._revising = None
        self._limit_earlier()

    def remove(self, document_id: str) -> int:
        """Remove both versions of a document, and return how many passages were in force."""
        return sum(bool(self._table.remove(entry.id)) for entry in self.passages(document_id))

    def _keep(self, revision: Revision, entry: Entry, before: Entry | None) -> None:
        if not revision.is_first:
            earlier = Earlier(
                id=entry.id,
                time=self._env.clock.now(),
                person=entry.person,
                document_id=revision.document_id,
                passage=before,
            )
            self._earlier.put(earlier)

    def _changes(self, document_id: str) -> list[Earlier]:
        return [earlier for earlier in self._earlier if earlier.document_id == document_id]

    def _drop_earlier(self, document_id: str) -> None:
        self._earlier.remove_where(lambda earlier: earlier.document_id == document_id)

    def _limit_earlier(self) -> None:
        sizes = Counter(earlier.document_id for earlier in self._earlier if earlier.passage)
        while sizes.total() > MAX_EARLIER_PASSAGES:
            self._drop_earlier(oldest := next(iter(sizes)))
            del sizes[oldest]

    def _follow(self, old: Entry | None, new: Entry | None) -> None:
        if new and new.document_id:
            self._ids[new.document_id][new.id] = None
        if not (old and old.document_id):
            return
        ids = self._ids[old.document_id]
        if new is None:
            ids.pop(old.id, None)
        if not ids:
            del self._ids[old.document_id]
        if old.document_id == self._revising:
            return
        # Words that someone has forgotten or rewritten must not come back.
        earlier = self._earlier.get(old.id)
        if not ids:
            self._drop_earlier(old.document_id)
        elif earlier and (new is None or (earlier.passage and new.text != old.text)):
            self._earlier.remove(old.id)

    def _reindex(self) -> None:
        self._ids.clear()
        for entry in self._table:
            if entry.document_id:
                self._ids[entry.document_id][entry.id] = None
        self._earlier.remove_where(lambda earlier: earlier.document_id not in self._ids)


def _as_read(
    present: Sequence[Entry], passages: Sequence[Entry]
) -> dict[tuple[str | None, str], Entry] | None:
    """Return an edited document by its file's texts, if this is that very file again."""
    if not any(entry.fingerprint for entry in present):
        return None
    texts = {digest(passage.text): passage.text for passage in passages}
    known = {(e.heading, texts.get(e.fingerprint, e.text)): e for e in present}
    return known if known.keys() == {(p.heading, p.text) for p in passages} else None


def _given_tags(entry: Entry) -> dict[str, str | None]:
    return {name: getattr(entry, name) for name in TAGS if name in (entry.pinned or ())}


def _with_tags(read: Entry, earlier: dict[str, str | None], given: Collection[str]) -> Entry:
    tags = {name: tag for name, tag in earlier.items() if name not in given}
    return replace(
        read,
        subject=tags.get("subject", read.subject),
        topic=tags.get("topic", read.topic),
        pinned=tuple(name for name in TAGS if name in given or name in tags),
    )


def _carried(old: Entry, new: Entry) -> Entry:
    return replace(
        old,
        type=new.type,
        subject=new.subject,
        topic=new.topic,
        file_name=new.file_name,
        page=new.page,
        pinned=new.pinned or old.pinned,
        fingerprint=new.fingerprint if new.text == old.text else old.fingerprint,
        stale=False,
    )
