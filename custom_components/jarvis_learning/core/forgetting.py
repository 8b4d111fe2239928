"""Removes what was learned, when a person asks."""

from .environment import Environment
from .record import Timestamp
from .table import Role


def forget_person(env: Environment, person: str) -> int:
    """Delete every record of a person, and return how many there were."""
    return _delete(env, person)


def forget_everything(env: Environment) -> int:
    """Delete all that was learned, and return the number of records."""
    return _delete(env, None)


def forget_since(env: Environment, since: Timestamp, person: str | None) -> int:
    """Remove what happened since a time, to one person or to anyone, and what it taught."""
    removed = 0
    for table in env.ledger.tables.values():
        if table.role is Role.EVENT or table is env.tallies.table:
            gone = table.remove_where(lambda r: r.time >= since and person in (None, r.person))
            removed += gone if table.role is Role.EVENT else 0
    env.ledger.erased.send(person, since)
    env.forgotten.send()
    return removed


def _delete(env: Environment, person: str | None) -> int:
    removed = 0
    for table in env.ledger.tables.values():
        if table.role is not Role.SETUP:
            theirs = [record.id for record in table if person in (None, record.person)]
            for record_id in theirs:
                table.discard(record_id)
            removed += len(theirs) if table.role.counts_as_record else 0
    env.ledger.erased.send(person, 0)
    env.forgotten.send()
    env.ledger.restored.send()
    return removed
