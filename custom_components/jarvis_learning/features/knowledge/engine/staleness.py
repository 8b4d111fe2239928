"""Keeps an entry from models for as long as some feedback calls it outdated."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from ....core.environment import Environment
from ....core.table import Table
from .records import Entry, EntrySource


class Staleness:
    """To confirm or rewrite an entry ends its staleness too, whoever has complained."""

    def __init__(self, env: Environment, table: Table[Entry]) -> None:
        """Write to this table."""
        self._env = env
        self._table = table

    def shown_in(self, ids: Iterable[str], question: str | None, reply: str | None) -> list[Entry]:
        """Return the entries about a question from which the reply visibly took the most."""
        terms = self._env.reader.words.terms
        asked = terms(question)
        told = terms(reply) - asked
        taken = [
            (entry, len(told & own))
            for entry in self._entries(ids)
            if entry.source is not EntrySource.RULE and (own := terms(entry.wording)) & asked
        ]
        most = max((count for _, count in taken), default=0)
        return [entry for entry, count in taken if 2 * count > most]

    def marked(self, ids: Iterable[str], feedback_id: str) -> list[Entry]:
        """Return those of the entries that this feedback keeps stale."""
        return [e for e in self._entries(ids) if e.stale and feedback_id in e.stale_by]

    def mark(self, entry: Entry, feedback_id: str) -> None:
        """Make an entry stale for the sake of this feedback."""
        others = entry.stale_by if entry.stale else ()
        if not entry.stale or (others and feedback_id not in others):
            self._table.put(replace(entry, stale=True, stale_by=(*others, feedback_id)))

    def release(self, entry: Entry, feedback_id: str) -> None:
        """Bring a marked entry back, unless other feedback holds it too."""
        others = tuple(other for other in entry.stale_by if other != feedback_id)
        self._table.put(replace(entry, stale=bool(others), stale_by=others))

    def release_unless(self, stands: Callable[[str], object]) -> None:
        """Bring back what is marked by feedback that no longer stands."""
        for entry in [entry for entry in self._table if entry.stale]:
            if (left := tuple(filter(stands, entry.stale_by))) != entry.stale_by:
                self._table.put(replace(entry, stale=bool(left), stale_by=left))

    def outlast(self, ids: Iterable[str], feedback_id: str) -> None:
        """Keep entries stale whose feedback has merely grown old: they have become no truer."""
        for entry in self.marked(ids, feedback_id):
            self._table.store(replace(entry, stale_by=()))

    def _entries(self, ids: Iterable[str]) -> list[Entry]:
        return [entry for entry_id in ids if (entry := self._table.get(entry_id))]
