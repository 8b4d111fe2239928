"""Switches off an entry that a newer one rules out. Its text stays, and it can come back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from heapq import nlargest

from ....core.environment import Environment
from ....core.table import Table
from ....language import fold
from .catalog import RULE_PREFIX
from .records import Entry, EntryStatus, EntryType
from .wording import stance_of

_COMPARED = 30
"""Beyond the newest of these, both texts simply stay."""


class Replacements:
    """A preference replaces one for the same setting, and a lesson one for the same question."""

    def __init__(
        self, env: Environment, table: Table[Entry], notes: Callable[[], Iterable[Entry]]
    ) -> None:
        """Follow the table."""
        self._table = table
        self._env = env
        self._notes = notes
        table.changed.connect(self._bring_back)

    def settle(self, entry: Entry) -> tuple[Entry, ...]:
        """Switch off what an entry in force rules out, and return that."""
        if entry.status is not EntryStatus.APPROVED:
            return ()
        return self._switch_off(self._ruled_out(entry), entry.id)

    def settle_rule(self, rule_id: str, stated: Entry) -> tuple[Entry, ...]:
        """Switch off what a rule's sentence would rule out as a note, and return that."""
        entry = self._table.get(RULE_PREFIX + rule_id)
        # A wish that names no room says more than the rule for the room that it was spoken in.
        if entry is None or entry.topic != stated.topic:
            return ()
        return self._switch_off(self._ruled_out(replace(stated, scope=entry.scope)), entry.id)

    @contextmanager
    def handing_over(self, rule_ids: Iterable[str], heir_id: str) -> Iterator[None]:
        """Keep what rules have replaced from coming back while another takes their place."""
        ids = {RULE_PREFIX + rule_id for rule_id in rule_ids}
        held = [note.id for note in self._notes() if note.replaced_by in ids]
        yield
        if heir := self._table.get(RULE_PREFIX + heir_id):
            back = [note for note in map(self._table.get, held) if note and not note.replaced_by]
            self._switch_off(back, heir.id)

    def _switch_off(self, entries: Iterable[Entry], newer_id: str) -> tuple[Entry, ...]:
        return tuple(
            self._table.put(replace(old, status=EntryStatus.DISABLED, replaced_by=newer_id))
            for old in entries
        )

    def _ruled_out(self, entry: Entry) -> list[Entry]:
        if entry.type is EntryType.LESSON and (asked := fold(entry.question or "")):
            return [old for old in self._rivals(entry) if fold(old.question or "") == asked]
        if entry.type is not EntryType.PREFERENCE or not (
            stance := stance_of(entry.text, self._env.reader.words)
        ):
            return []
        return [
            old
            for old in nlargest(_COMPARED, self._rivals(entry), key=lambda e: (e.touched, e.id))
            if old.topic == entry.topic
            and (old.subject == entry.subject or None in (old.subject, entry.subject))
            and (older := stance_of(old.text, self._env.reader.words))
            and stance.rules_out(older)
        ]

    def _rivals(self, entry: Entry) -> list[Entry]:
        place = (entry.type, entry.owner, entry.agent_id, EntryStatus.APPROVED)
        return [
            other
            for other in self._notes()
            if (other.type, other.owner, other.agent_id, other.status) == place
            and other.id != entry.id
        ]

    def _bring_back(self, old: Entry | None, new: Entry | None) -> None:
        """Undo a replacement when the newer entry is forgotten or switched off by a person."""
        if old is None or old.type not in (EntryType.PREFERENCE, EntryType.LESSON):
            return
        if new and (new.status is not EntryStatus.DISABLED or new.replaced_by):
            return
        # The middle of a chain hands over to its end.
        status = EntryStatus.DISABLED if old.replaced_by else EntryStatus.APPROVED
        for earlier in [note for note in self._notes() if note.replaced_by == old.id]:
            self._table.put(replace(earlier, status=status, replaced_by=old.replaced_by))
