"""Works out what an import changes, away from the event loop, and then stores it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from ....core.environment import Environment
from ....core.record import Record, Timestamp
from ....core.table import Role, Table
from ....learning.rules.book import APPROVED_A_PERSON, RULES_A_PERSON
from ...knowledge.engine.records import EntrySource
from ...knowledge.engine.store import MAX_ENTRIES
from .export import BadExport
from .summaries import Summaries

type Snapshot = Mapping[str, Sequence[Record]]
"""Each table's records. They are immutable, so any thread may read them."""

type _ById = dict[str, dict[str, Any]]

_SUBJECTS: dict[str, Callable[[Any], object]] = {
    "rules": attrgetter("question", "scope"),
    "notification_scores": attrgetter("person", "event_type"),
    "mitigations": attrgetter("mitigation", "action_type", "entity_ids", "agent_id"),
    "knowledge": attrgetter("identity", "person"),
    "unreached_agents": attrgetter("agent_id"),
}
"""What makes two records one, in tables where two houses give it different ids."""


def portable_tables(env: Environment) -> dict[str, Table[Any]]:
    """Return the tables that an export holds."""
    return {name: t for name, t in env.ledger.tables.items() if t.role is not Role.SETUP}


def snapshot(env: Environment) -> Snapshot:
    """Return the records as they are now."""
    return {name: list(table) for name, table in portable_tables(env).items()}


def merge(env: Environment, present: Snapshot, imported: Snapshot, now: Timestamp) -> Snapshot:
    """Return the records to store, so that the house holds what either side has learned.

    Raises `BadExport` if there is no room for that.
    """
    ours, theirs = _by_id(present), _by_id(imported)
    _close_past_windows(ours, theirs, now)
    _drop_other_versions(ours, theirs)
    joined = {
        name: _join(name, ours[name], theirs[name], _later)
        for name, table in portable_tables(env).items()
        if table.role is Role.EVENT
    }
    summaries = Summaries(env, ours, theirs, joined, now)
    for name in present.keys() - joined.keys():
        joined[name] = _join(name, ours[name], theirs[name], summaries.join)
    _drop_surplus_rules(joined["rules"], ours["rules"])
    _check_room(joined, ours)
    return {
        name: [record for key, record in records.items() if record != ours[name].get(key)]
        for name, records in joined.items()
    }


def kept_documents(present: Snapshot, imported: Snapshot) -> list[str]:
    """Return the names of this house's documents of which the import has another version."""
    ours, theirs = _texts(present["knowledge"]), _texts(imported["knowledge"])
    entries: Sequence[Any] = present["knowledge"]
    names = {entry.document_id: entry.file_name or "" for entry in entries}
    return sorted(names[key] for key in ours.keys() & theirs.keys() if ours[key] != theirs[key])


def store(env: Environment, changes: Snapshot, now: Timestamp) -> int:
    """Store what `merge` returned. Return the number of records, as `forget` counts them."""
    ledger = env.ledger
    changed = [(ledger.tables[name], records) for name, records in changes.items() if records]
    for table, records in changed:
        for record in records:
            table.store(record)
        table.load(())
    if changed:
        ledger.restored.send()
        ledger.enforce_bounds(now)
    return sum(
        table.get(record.id) is not None
        for table, records in changed
        if table.role.counts_as_record
        for record in records
    )


def _by_id(tables: Snapshot) -> _ById:
    return {name: {record.id: record for record in records} for name, records in tables.items()}


def _join(
    table: str, ours: dict[str, Any], theirs: dict[str, Any], join: Callable[[str, Any, Any], Any]
) -> dict[str, Any]:
    joined = dict(ours)
    subject = _SUBJECTS.get(table)
    ids = {subject(record): record.id for record in ours.values()} if subject else {}
    for record in theirs.values():
        key = record.id
        if subject and key not in ours:
            key = ids.get(subject(record), key)
        joined[key] = join(table, joined[key], record) if key in ours else record
    return joined


def _later(table: str, ours: Any, theirs: Any) -> Any:
    """Choose between two versions of a record. In doubt, this house's is the newer."""
    if table == "knowledge":  # Its time says nothing about edits and approvals.
        return ours
    has_closed = table == "outcomes" and theirs.final and not ours.final
    is_later = has_closed or theirs.touched > ours.touched
    return theirs if is_later else ours


def _close_past_windows(ours: _ById, theirs: _ById, now: Timestamp) -> None:
    """Drop the observations that nobody here watched to their end. Their verdicts so far stand."""
    for watch in list(theirs["pending"].values()):
        known = ours["outcomes"].get(watch.id)
        if watch.time + watch.window <= now or (known and known.final):
            del theirs["pending"][watch.id]
            if (outcome := theirs["outcomes"].get(watch.id)) and not known:
                theirs["outcomes"][watch.id] = replace(outcome, final=True)


def _texts(entries: Iterable[Any]) -> dict[str, set[str]]:
    """Return what each document says."""
    texts: defaultdict[str, set[str]] = defaultdict(set)
    for entry in entries:
        if entry.document_id:
            texts[entry.document_id].add(entry.wording)
    return texts


def _drop_other_versions(ours: _ById, theirs: _ById) -> None:
    """Leave a document that the house has as it is: two versions must never mix."""
    held = {entry.document_id for entry in ours["knowledge"].values()} - {None}
    for name in ("knowledge", "earlier_passages"):
        theirs[name] = {key: r for key, r in theirs[name].items() if r.document_id not in held}


def _check_room(joined: _ById, ours: _ById) -> None:
    """Refuse more of what never rolls over than the house may hold."""
    held, texts = (
        sum(entry.source is not EntrySource.RULE for entry in side["knowledge"].values())
        for side in (ours, joined)
    )
    if texts > max(MAX_ENTRIES, held):
        raise BadExport("import_too_much_knowledge", count=texts, limit=MAX_ENTRIES)
    before, after = (
        Counter(rule.person for rule in side["rules"].values() if not rule.expires)
        for side in (ours, joined)
    )
    for person, count in after.items():
        if count > max(APPROVED_A_PERSON, before[person]):
            raise BadExport("import_too_many_rules", count=count, limit=APPROVED_A_PERSON)


def _drop_surplus_rules(joined: dict[str, Any], ours: Mapping[str, Any]) -> None:
    """Keep each person within their number of unapproved rules, at the imported ones' cost."""
    owned: defaultdict[str | None, list[Any]] = defaultdict(list)
    for rule in joined.values():
        if rule.expires:
            owned[rule.person].append(rule)
    for rules in owned.values():
        for rule in _least_worth_first(rules, ours)[:-RULES_A_PERSON]:
            del joined[rule.id]


def _least_worth_first(rules: Iterable[Any], ours: Mapping[str, Any]) -> list[Any]:
    return sorted(rules, key=lambda r: (r.id in ours, r.confirmed))
