"""Tells a person from a namesake, to whom Home Assistant gives a deleted person's id again."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
import hashlib

from ..core.environment import Environment
from ..core.record import Record
from ..core.table import Role

_NAMESAKE = "~"


@dataclass(frozen=True, slots=True, kw_only=True)
class Holder(Record):
    """One of those who have had a person id. It outlasts a `forget`, so it holds digests only."""

    of: str
    number: int = 1
    user: str | None = None
    entry_id: str | None = None
    """Where the user is known. In another installation, the same person has another."""
    deleted: bool = False


class Identities:
    """The first holder of an id has it as their stable id; the next gets `ben~2`."""

    def __init__(self, env: Environment, entry_id: str) -> None:
        """Create the table."""
        self._env = env
        self._entry_id = entry_id
        self._holders = env.ledger.table("person_ids", Holder, role=Role.SETUP)
        self._stable: dict[str, str] = {}

    def stable_id(self, person_id: str) -> str:
        """Return the id that the records of a person id's present holder carry."""
        return self._stable.get(person_id, person_id)

    def was_deleted(self, person: str) -> bool:
        """Tell whether this stable id is that of someone who was deleted here."""
        holder = self._holders.get(_holder(person).id)
        return holder is not None and holder.deleted

    def note_deleted(self, person: str) -> None:
        """Keep a stable id from whoever comes next, unless it is in use."""
        if self._holders.get((holder := _holder(person)).id) is None:
            self._put(replace(holder, deleted=True))

    def review(
        self, users: Mapping[str, str | None], existing: Collection[str], relinked: str | None
    ) -> None:
        """Follow each person id's user. `relinked` was seen to get another, and stays who it is."""
        if not self._holders:  # Someone may have been deleted before we kept track.
            owners = {r.person for table in self._env.ledger.tables.values() for r in table}
            for person in filter(None, owners.difference(existing)):
                self.note_deleted(person)
        there = set(map(_digest, existing))
        for holder in list(self._holders):
            if holder.entry_id == self._entry_id and holder.of not in there:
                self._put(replace(holder, deleted=True))
        for person_id, user_id in users.items():
            number = self._settle(person_id, user_id and _digest(user_id), person_id == relinked)
            self._stable.pop(person_id, None)
            if number > 1:
                self._stable[person_id] = f"{person_id}{_NAMESAKE}{number}"

    def _settle(self, person_id: str, user: str | None, relinked: bool) -> int:
        first = _holder(person_id)
        known = [holder for holder in self._holders if holder.of == first.of]
        last = max((h for h in known if not h.deleted), key=lambda h: h.number, default=None)
        if last and (relinked or self._may_be(last, user)):
            holder = last
        elif same_login := [h for h in known if user and h.user == user]:
            holder = same_login[-1]
        else:
            number = max((h.number for h in known), default=0) + 1
            holder = replace(first, id=f"{first.of}:{number}", number=number)
        for other in known:
            if other is not holder:
                self._put(replace(other, deleted=True))
        self._put(replace(holder, user=user or holder.user, entry_id=self._entry_id, deleted=False))
        return holder.number

    def _may_be(self, holder: Holder, user: str | None) -> bool:
        return (
            holder.entry_id != self._entry_id or holder.user is None or user in (None, holder.user)
        )

    def _put(self, holder: Holder) -> None:
        # A first holder has no time, so that whatever a late restore knows of them holds.
        if holder != self._holders.get(holder.id):
            is_plain = holder.number == 1 and not (holder.deleted or holder.time)
            self._holders.put(holder if is_plain else replace(holder, time=self._env.clock.now()))


def _holder(person: str) -> Holder:
    person_id, _, suffix = person.partition(_NAMESAKE)
    of, number = _digest(person_id), int(suffix) if suffix.isdecimal() else 1
    return Holder(id=f"{of}:{number}", time=0, of=of, number=number)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
