"""Which turns used an entry, and how they went."""

from collections import OrderedDict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ....core.environment import Environment
from ....core.facts import Heard, Turn
from ....core.record import Timestamp
from ....core.table import Table
from ....devices import domain_in
from ....learning.outcomes import OutcomeTracker
from ....learning.outcomes.records import POINTS
from ....learning.outcomes.tracker import Closing
from .catalog import Catalog
from .records import Entry, EntrySource, EntryType

RATING_WEIGHT = 0.25
_OUTCOME_WEIGHT = 0.1
_TURNS_REMEMBERED = 300
_LOOKUP_SECONDS = 120


@dataclass(frozen=True, slots=True)
class _Lookup:
    time: Timestamp
    text_hash: int | None
    ids: tuple[str, ...]


class Usage:
    """Counts and scores are stored without a signal: they change neither prompt nor index."""

    def __init__(
        self, env: Environment, table: Table[Entry], catalog: Catalog, outcomes: OutcomeTracker
    ) -> None:
        """Follow turns and outcomes."""
        self._env = env
        self._table = table
        self._catalog = catalog
        self._lookups: dict[str | None, _Lookup] = {}
        self._by_turn: OrderedDict[str, tuple[str, ...]] = OrderedDict()
        env.heard.connect(self._hear)
        env.forgotten.connect(self._lookups.clear)
        outcomes.closed.connect(self._follow_outcome)

    def looked_up(self, person: str | None, ids: Iterable[str], text: str | None = None) -> None:
        """Note what a tool found in the live turn, or what was retrieved for a sentence."""
        now, earlier = self._env.clock.now(), self._lookups.get(person)
        if text is None and earlier and earlier.text_hash is None and self._is_recent(earlier, now):
            ids = (*earlier.ids, *ids)
        self._lookups[person] = _Lookup(now, hash(text) if text else None, tuple(ids))

    def used_in(self, turn_id: str) -> tuple[str, ...]:
        """Return the entries that a recent turn was given."""
        return self._by_turn.get(turn_id, ())

    def bearing_on(self, ids: Sequence[str], words: str) -> list[Entry]:
        """Return those of a turn's entries that it was about, since a prompt holds others too."""
        entries = [entry for entry_id in ids if (entry := self._table.get(entry_id))]
        terms_of = self._env.reader.words.terms
        terms = terms_of(words)
        shared = [len(terms & terms_of(entry.wording)) for entry in entries]
        if most := max(shared, default=0):
            return [entry for entry, n in zip(entries, shared, strict=True) if 2 * n > most]
        only_one = len(entries) == 1 and entries[0].type is not EntryType.PREFERENCE
        return entries if only_one else [e for e in entries if e.source is EntrySource.UPLOAD]

    def score(self, entries: Iterable[Entry], points: float, weight: float) -> None:
        """Move the entries' quality a step towards the points, from 0 to 1."""
        for entry in entries:
            quality = entry.quality_score + weight * (points - entry.quality_score)
            self._table.store(replace(entry, quality_score=round(quality, 4)))

    def _hear(self, heard: Heard) -> None:
        if heard.understanding.echo or not (ids := self._given(heard.turn)):
            return
        self._by_turn[heard.turn.id] = ids
        if len(self._by_turn) > _TURNS_REMEMBERED:
            self._by_turn.popitem(last=False)
        for entry_id in ids:
            if entry := self._table.get(entry_id):
                self._table.store(replace(entry, times_used=entry.times_used + 1))
            elif self._catalog.get(entry_id):
                self._catalog.profile_uses[entry_id] += 1

    def _given(self, turn: Turn) -> tuple[str, ...]:
        parts = (turn.delivery, turn.agent_work.extra_context if turn.agent_work else None)
        ids = [entry_id for part in parts if part for entry_id in part.knowledge_ids]
        lookup = self._lookups.pop(turn.speaker.person, None)
        if lookup and self._is_recent(lookup, turn.ended):
            by_tool = lookup.text_hash is None and bool(turn.tool_calls)
            if by_tool or (turn.reported and lookup.text_hash == hash(turn.text)):
                ids += lookup.ids
        return tuple(dict.fromkeys(ids))

    def _is_recent(self, lookup: _Lookup, now: Timestamp) -> bool:
        return now - lookup.time <= _LOOKUP_SECONDS

    def _follow_outcome(self, closing: Closing) -> None:
        outcome = closing.outcome
        if outcome.turn_id and outcome.teaches:
            domain = domain_in(outcome.action_type)
            used = [e for i in self.used_in(outcome.turn_id) if (e := self._table.get(i))]
            about = [entry for entry in used if entry.subject == domain or len(used) == 1]
            self.score(about, POINTS[outcome.outcome], _OUTCOME_WEIGHT)
