"""Adds and changes entries. Nothing that someone said gives way unannounced."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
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
from .records import Audience, Entry, EntrySource, EntryStatus, EntryType, Kept, Result
from .replacing import Replacements
from .section import KnowledgeSection
from .staleness import Staleness
from .usage import Usage

MAX_ENTRIES = 25_000
MAX_UNTRUSTED = 500
"""For each member, and for unknown speakers together."""
MAX_PRACTICES = 50
_NO_NOTES = (EntrySource.UPLOAD, EntrySource.RULE)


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
            describe=self._describe,
            describe_for=lambda entry, may_see: {
                "editable": entry.source is not EntrySource.RULE and may_see(entry.person or "")
            },
            shared=lambda entry: entry.is_shared,
        )
        self.counts: Counter[str] = Counter()
        """The entries by type, status and source, and those that are `stale`."""
        self._alike: dict[tuple[object, ...], list[str]] = {}
        self._notes: dict[str, tuple[object, ...]] = {}
        """Each note's identity as it was indexed: transcripts are erased without a signal."""
        self.table.follow(self._follow)
        self.replacements = Replacements(env, self.table, self._all_notes)
        env.ledger.restored.connect(self._reindex)
        env.ledger.erased.connect(self._forget_speaker)
        env.reconfigured.connect(self._follow_privacy)
        self.catalog = Catalog(env, self.table, rules)
        self.documents = Documents(env, self.table)
        self.usage = Usage(env, self.table, self.catalog, outcomes)
        self.staleness = Staleness(env, self.table)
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
        if new and len(self.table) - self.counts[EntrySource.RULE] + len(new) > MAX_ENTRIES:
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
        """Store an entry, for a caller who has nobody to tell what became of it."""
        return self.keep(entry).entry

    def keep(self, entry: Entry) -> Kept:
        """Store an entry. The very same text again is counted on the entry that is there."""
        if (twin := self._twin(entry)) is None:
            entry = self.table.put(entry)
            if entry.type is EntryType.GOOD_PRACTICE:
                self._limit_practices(entry.person)
            return Kept(entry, replaced=self.replacements.settle(entry))
        again = replace(twin, repeats=twin.repeats + 1)
        if twin.status is EntryStatus.DISABLED and not twin.replaced_by:
            return Kept(self.table.put(again), Result.DISABLED)
        # Only an administrator, or the person it is for, adds an entry that starts approved.
        if entry.status is EntryStatus.APPROVED:
            again = replace(
                again,
                person=twin.person if entry.person else None,
                status=entry.status,
                stale=False,
                confirmed=entry.time,
                replaced_by=None,
            )
        again = self.table.put(again)
        if again.status is twin.status:
            return Kept(again, Result.REPEAT)
        return Kept(again, replaced=self.replacements.settle(again))

    def update(self, entry: Entry, text: str | None, status: EntryStatus | None) -> Kept:
        """Take a person's decision. A new text or an approval ends staleness."""
        if rule := self.catalog.rule_of(entry):
            if status:
                self.catalog.set_rule_status(rule, status)
            return Kept(self.table.get(entry.id) or entry)
        old = self.table.get(entry.id) or entry
        if text:
            entry = self.drafter().reworded(entry, text)
        if status:
            stale = entry.stale and status is not EntryStatus.APPROVED
            entry = replace(entry, status=status, stale=stale, replaced_by=None)
        entry = self.table.put(entry)
        # To bring a replaced entry back is to say that both hold.
        is_news = entry.identity != old.identity or (
            entry.status is not old.status and not old.replaced_by
        )
        return Kept(entry, replaced=self.replacements.settle(entry) if is_news else ())

    def _twin(self, entry: Entry) -> Entry | None:
        """Return the same entry, unless a proposal would vanish in one that it cannot rely on."""
        for twin in filter(None, map(self.table.get, self._alike.get(entry.identity, ()))):
            anothers = twin.status is EntryStatus.PENDING and twin.person != entry.person
            if entry.status is EntryStatus.APPROVED or not (anothers or twin.replaced_by):
                return twin
        return None

    def _all_notes(self) -> list[Entry]:
        return [entry for entry_id in self._notes if (entry := self.table.get(entry_id))]

    def _forget_speaker(self, person: str | None, since: float) -> None:
        """Remove what others made of a forgotten person's words."""
        for note in self._all_notes():
            if person and note.speaker == person and note.time >= since:
                self.table.remove(note.id)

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
                if (unreviewed and not note.replaced_by) or not note.wording:
                    self.table.remove(note.id)

    def _describe(self, entry: Entry, language: str) -> dict[str, Any]:
        return self.catalog.describe(entry, language)

    def _follow(self, old: Entry | None, new: Entry | None) -> None:
        if old:
            self.counts.subtract(_counted(old))
            if identity := self._notes.pop(old.id, None):
                self._alike[identity].remove(old.id)
                if not self._alike[identity]:
                    del self._alike[identity]
        if new:
            self.counts.update(_counted(new))
            if new.source not in _NO_NOTES:
                self._index_note(new)

    def _index_note(self, note: Entry) -> None:
        self._notes[note.id] = identity = note.identity
        self._alike.setdefault(identity, []).append(note.id)

    def _reindex(self) -> None:
        self.counts, self._alike, self._notes = Counter(), {}, {}
        kinds = Counter(map(attrgetter("type", "status", "source", "stale"), self.table))
        for (*keys, stale), count in kinds.items():
            self.counts.update(dict.fromkeys((*keys, *["stale"] * stale), count))
        for entry in self.table:
            if entry.source not in _NO_NOTES:
                self._index_note(entry)
        self._follow_privacy()


def _counted(entry: Entry) -> tuple[str, ...]:
    return (entry.type, entry.status, entry.source, *(["stale"] if entry.stale else []))
