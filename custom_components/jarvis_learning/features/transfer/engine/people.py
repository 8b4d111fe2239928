"""Finds the people of an export in a house where their ids differ."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
import re
from typing import Any

_PERSON_FIELDS = frozenset({"person", "speaker", "who"})
_PERSON_FIRST = frozenset({"habits"})
"""Tables whose ids start with the person. In all others, the person comes last."""


@dataclass(frozen=True, slots=True)
class Identity:
    """What a person is known by, besides their stable id."""

    entity_id: str
    name: str


def match_people(
    theirs: Mapping[str, Identity], ours: Mapping[str, Identity], deleted: Collection[str] = ()
) -> dict[str, str]:
    """Return our id for each of an export's people who is here. No two become one.

    Those who were `deleted`, here or there, match nobody.
    """
    theirs = {person: identity for person, identity in theirs.items() if person not in deleted}
    clues: tuple[Callable[[str, Identity], object], ...] = (
        lambda person, identity: (person, identity.name.casefold()),
        lambda _, identity: (identity.entity_id, identity.name.casefold()),
        lambda person, _: person,
        lambda _, identity: identity.entity_id,
        lambda _, identity: identity.name.casefold(),
    )
    matched: dict[str, str] = {}
    for clue in clues:
        wanted = _unique({p: clue(p, i) for p, i in theirs.items() if p not in matched})
        free = _unique({p: clue(p, i) for p, i in ours.items() if p not in matched.values()})
        matched |= {wanted[key]: free[key] for key in wanted.keys() & free.keys()}
    # Someone who is not here must not leave their records to the person who has their id.
    absent = {*theirs, *deleted} - matched.keys()
    return matched | {p: f"{p}_imported" for p in absent if p in ours}


def with_person(table: str, row: dict[str, Any], people: Mapping[str, str]) -> Any:
    """Return a record's JSON values with other person ids, also in an id that is made of one."""
    changed = _replaced(row, people)
    if (old := row.get("person") or "") in people:
        # An area may be called what a person is called, so only one part of the id is theirs.
        places = list(re.finditer(rf"(?<![^|:]){re.escape(old)}(?![^|:])", row["id"]))
        if places:
            start, end = places[0 if table in _PERSON_FIRST else -1].span()
            changed["id"] = row["id"][:start] + people[old] + row["id"][end:]
    return changed


def _replaced(value: Any, people: Mapping[str, str], field: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _replaced(item, people, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, people, field) for item in value]
    is_person = field in _PERSON_FIELDS and isinstance(value, str)
    return people.get(value, value) if is_person else value


def _unique(clues: Mapping[str, object]) -> dict[object, str]:
    """Return the person of each clue that fits only one."""
    people: dict[object, list[str]] = {}
    for person, clue in clues.items():
        people.setdefault(clue, []).append(person)
    return {clue: found[0] for clue, found in people.items() if len(found) == 1}
