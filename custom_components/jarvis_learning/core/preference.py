"""What a person wants instead: a place, a device or a value."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, Protocol, TypedDict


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


type WantedTarget = WantedArea | WantedDevice
type Preference = WantedTarget | WantedValue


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
