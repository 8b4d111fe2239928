"""Tells the trackers that a member is calling, whose calls change nothing for anyone else."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_member: ContextVar[str | None] = ContextVar("jarvis_learning_member", default=None)


@contextmanager
def called_by(member: str | None) -> Iterator[None]:
    """Run a service for a member's person, or with None for anyone else."""
    token = _member.set(member)
    try:
        yield
    finally:
        _member.reset(token)


def is_own_call(person: str | None) -> bool:
    """Tell whether this person is a member whose service call is being carried out."""
    return person is not None and person == _member.get()
