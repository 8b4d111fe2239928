"""Rewrites a record so that it follows an entity to its new id."""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, TypeAliasType, cast, get_args

from .codec import field_types
from .record import EntityId


def renamed[T](value: T, old: str, new: str) -> T:
    """Return the value with the entity id replaced, or the same object if it has none."""
    if isinstance(value, str):
        return cast("T", new) if value == old else value
    changed: Any = value
    if isinstance(value, tuple):
        changed = tuple(renamed(item, old, new) for item in value)
    elif isinstance(value, Mapping):
        changed = {renamed(k, old, new): renamed(v, old, new) for k, v in value.items()}
    elif is_dataclass(value) and not isinstance(value, type):
        changes = {
            name: after
            for name in entity_fields(value.__class__)
            if (after := renamed(before := getattr(value, name), old, new)) is not before
        }
        return replace(value, **changes) if changes else value
    return value if changed == value else cast("T", changed)


@cache
def entity_fields(kind: type) -> tuple[str, ...]:
    """Return the fields that hold an entity id at any depth."""
    return tuple(name for name, hint in field_types(kind).items() if _holds_entities(hint))


def _holds_entities(hint: Any) -> bool:
    if isinstance(hint, TypeAliasType):
        return hint is EntityId or _holds_entities(hint.__value__)
    if isinstance(hint, type) and is_dataclass(hint):
        return bool(entity_fields(hint))
    return any(_holds_entities(part) for part in get_args(hint))
