"""Adds, merges, approves and removes entries."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ....core.environment import Environment
from ....core.table import Table
from ....learning.outcomes import OutcomeTracker
from ....learning.prompt import PromptBuilder
from ....learning.rules import RuleBook
from .catalog import Catalog
from .documents import Documents
from .drafting import Drafter
from .map import KnowledgeMap
from .records import Audience, Entry, EntrySource, EntryStatus, EntryType
from .section import KnowledgeSection
from .usage import Usage
from .wording import stance_of

MAX_ENTRIES = 25_000
MAX_UNTRUSTED = 500
"""For each member, and for unknown speakers together."""
MAX_PRACTICES = 50
_ROOM_FOR_RULES = 1000


class StoreFull(Exception):
    """There is no room for more. Nothing that someone added is dropped to make some."""

    def __init__(self, limit: int) -> None:
        """Name the limit."""
        super().__init__(limit)
        self.limit = limit


class KnowledgeStore:
    """The table `knowledge`, with what reads and follows it."""

    def __init__(
        self, env: Environment, outcomes: OutcomeTracker, rules: RuleBook, prompt: PromptBuilder
    ) -> None:
        """Create the table, and take a part in every prompt."""
        self._env = env
        self.table: Table[Entry] = env.ledger.table(
            "knowledge",
            Entry,
            limit=MAX_ENTRIES + _ROOM_FOR_RULES,
            describe=self._describe,
            shared=lambda entry: entry.owner is None and entry.status is EntryStatus.APPROVED,
        )
        self.counts: Counter[str] = Counter()
        """The entries by type, status and source, and those that are `stale`."""
        self._by_fingerprint: dict[tuple[object, ...], str] = {}
        self._notes: dict[str, None] = {}
        self.table.follow(self._follow)
        env.ledger.restored.connect(self._reindex)
        env.reconfigured.connect(self._follow_privacy)
        self.catalog = Catalog(env, self.table, rules)
        self.documents = Documents(env, self.table)
        self.usage = Usage(env, self.table, self.catalog, outcomes)
        self.map = KnowledgeMap(env, self.table, self.catalog, outcomes)
        self.section = KnowledgeSection(env, self.table, self.catalog)
        prompt.add_section(self.section.standing)

    @property
    def has_texts(self) -> bool:
        """Whether anything is stored besides rules."""
        return len(self.table) > self.counts[EntrySource.RULE]

    def drafter(self) -> Drafter:
        """Return what makes entries for `add`."""
        return Drafter(self._env)

    def gaps(self, person: str | None = None) -> list[dict[str, Any]]:
        """Return where actions fail and nothing is known, the worst first. None is everyone."""
        return self.map.gaps(Audience(person=person, everyone=person is None))

    def check_room(self, entries: Sequence[Entry], *, trusted: bool) -> None:
        """Raise `StoreFull` unless all of these can be added."""
        new = [entry for entry in entries if self._twin(entry) is None]
        if new and len(self.table) + len(new) > MAX_ENTRIES:
            raise StoreFull(MAX_ENTRIES)
        if new and not trusted:
            person = new[0].person
            held = sum(
                note.person == person and bool(person or note.status is EntryStatus.PENDING)
                for note in self._all_notes()
            )
            if held + len(new) > MAX_UNTRUSTED:
                raise StoreFull(MAX_UNTRUSTED)

    def add(self, entry: Entry) -> Entry:
        """Store an entry. A repeat is counted on the entry that is there, whose text stays."""
        if (twin := self._twin(entry)) is not None:
            merged = replace(twin, repeats=twin.repeats + 1)
            # Only an administrator, or the person it is for, adds an entry that starts approved.
            if entry.status is EntryStatus.APPROVED:
                status = entry.status if twin.status is EntryStatus.PENDING else twin.status
                merged = replace(merged, status=status, stale=False)
            entry = merged
        entry = self.table.put(entry)
        self._replace_contradicted(entry)
        if entry.type is EntryType.GOOD_PRACTICE:
            self._limit_practices(entry.person)
        return entry

    def update(self, entry: Entry, text: str | None, status: EntryStatus | None) -> Entry:
        """Take an administrator's decision. A new text or an approval ends staleness."""
        if rule := self.catalog.rule_of(entry):
            if status:
                self.catalog.set_rule_status(rule, status)
            return self.table.get(entry.id) or entry
        if text:
            entry = self.drafter().reworded(entry, text)
        fresh = bool(text) or status is EntryStatus.APPROVED
        entry = replace(entry, status=status or entry.status, stale=entry.stale and not fresh)
        entry = self.table.put(entry)
        self._replace_contradicted(entry)
        return entry

    def _twin(self, entry: Entry) -> Entry | None:
        return self.table.get(self._by_fingerprint.get(_identity(entry)))

    def _all_notes(self) -> list[Entry]:
        return [entry for entry_id in self._notes if (entry := self.table.get(entry_id))]

    def _replace_contradicted(self, entry: Entry) -> None:
        """Remove the preferences that an approved one rules out."""
        if entry.type is not EntryType.PREFERENCE or entry.status is not EntryStatus.APPROVED:
            return
        stance = stance_of(entry.text, self._env.reader.words)
        for other in self._all_notes():
            same_place = other.id != entry.id and _same_place(other, entry)
            undecided = other.status is EntryStatus.PENDING and other.time > entry.time
            if (
                same_place
                and not undecided
                and stance.settles(stance_of(other.text, self._env.reader.words))
            ):
                self.table.remove(other.id)

    def _limit_practices(self, person: str | None) -> None:
        practices = [
            note
            for note in self._all_notes()
            if note.type is EntryType.GOOD_PRACTICE and note.person == person and not note.text
        ]
        practices.sort(key=lambda note: (note.status is EntryStatus.APPROVED, note.time))
        for note in practices[:-MAX_PRACTICES]:
            self.table.remove(note.id)

    def _follow_privacy(self) -> None:
        """Without transcripts, drop what is made of them, unless it is an approved lesson."""
        if not self._env.settings.privacy.store_transcripts:
            for note in self._all_notes():
                unreviewed = (
                    note.source is EntrySource.FEEDBACK and note.status != EntryStatus.APPROVED
                )
                if unreviewed or not note.wording:
                    self.table.remove(note.id)

    def _describe(self, entry: Entry, language: str) -> dict[str, Any]:
        return self.catalog.describe(entry, language)

    def _follow(self, old: Entry | None, new: Entry | None) -> None:
        if old:
            self.counts.subtract(_counted(old))
            self._notes.pop(old.id, None)
            if self._by_fingerprint.get(_identity(old)) == old.id:
                del self._by_fingerprint[_identity(old)]
        if new:
            self.counts.update(_counted(new))
            if new.fingerprint and new.source is not EntrySource.RULE:
                self._by_fingerprint[_identity(new)] = new.id
            if new.source not in (EntrySource.UPLOAD, EntrySource.RULE):
                self._notes[new.id] = None

    def _reindex(self) -> None:
        self.counts, self._by_fingerprint, self._notes = Counter(), {}, {}
        for entry in self.table:
            self._follow(None, entry)
        self._follow_privacy()


def _identity(entry: Entry) -> tuple[object, ...]:
    tags = (entry.subject, entry.topic)
    return (entry.fingerprint, entry.type, entry.owner, entry.agent_id, entry.document_id, *tags)


def _same_place(a: Entry, b: Entry) -> bool:
    same_subject = a.subject == b.subject or None in (a.subject, b.subject)
    where = [(entry.type, entry.owner, entry.agent_id, entry.topic) for entry in (a, b)]
    return same_subject and where[0] == where[1]


def _counted(entry: Entry) -> tuple[str, ...]:
    return (entry.type, entry.status, entry.source, *(["stale"] if entry.stale else []))
