"""What a person wants instead: a place, a device, a value, or commands for their words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar, Protocol, TypedDict

from .record import EntityId


class PreferenceKind(StrEnum):
    """The public name of each kind."""

    ROOM = "room"
    ENTITY = "entity"
    VALUE = "value"


@dataclass(frozen=True, slots=True)
class WantedArea:
    """The devices of another area."""

    kind: ClassVar = PreferenceKind.ROOM
    area: str


@dataclass(frozen=True, slots=True)
class WantedDevice:
    """One other device."""

    kind: ClassVar = PreferenceKind.ENTITY
    entity_id: str


@dataclass(frozen=True, slots=True)
class WantedValue:
    """Another value."""

    kind: ClassVar = PreferenceKind.VALUE
    attribute: str
    """Empty while nothing says what the number sets."""
    value: float


@dataclass(frozen=True, slots=True)
class Command:
    """One intent, for some entities or for all of a domain in an area."""

    intent: str
    domain: str
    entity_ids: tuple[EntityId, ...] = ()
    area: str | None = None
    slots: Mapping[str, float | str] = field(default_factory=dict, hash=False)
    """The values that it sets."""


@dataclass(frozen=True, slots=True)
class WantedCommands:
    """What a phrase stands for."""

    phrase: str | None
    """None where transcripts are withheld."""
    commands: tuple[Command, ...]


type WantedTarget = WantedArea | WantedDevice
type Preference = WantedTarget | WantedValue
"""What a correction can ask for."""
type RulePreference = Preference | WantedCommands


class StoredFields(TypedDict, total=False):
    """A preference as records, items and services spell it."""

    to_area: str
    to_entity: str
    attribute: str
    value: float


class _Stored(Protocol):
    @property
    def to_area(self) -> str | None: ...

    @property
    def to_entity(self) -> str | None: ...

    @property
    def attribute(self) -> str | None: ...

    @property
    def value(self) -> float | None: ...


def stored_fields(preference: Preference) -> StoredFields:
    """Return the fields that hold a preference in a record."""
    match preference:
        case WantedArea(area):
            return {"to_area": area}
        case WantedDevice(entity_id):
            return {"to_entity": entity_id}
        case WantedValue(attribute, value):
            return {"attribute": attribute, "value": value}


def preference_in(record: _Stored) -> Preference:
    """Return the preference that a record holds."""
    if record.attribute is not None and record.value is not None:
        return WantedValue(record.attribute, record.value)
    if record.to_entity is not None:
        return WantedDevice(record.to_entity)
    if record.to_area is not None:
        return WantedArea(record.to_area)
    raise ValueError("it names no area, entity or value")
