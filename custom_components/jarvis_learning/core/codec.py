"""Turns records into JSON values and back, checking every field on the way in."""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
import math
import sys
from types import NoneType, UnionType
from typing import Any, TypeAliasType, get_args, get_origin, get_type_hints

from .record import Timestamp, Transcript

type _Decoder = Callable[[Any], Any]

_LATEST_TIME = 2.0**37  # Far in the future, and still a date that Python can show.
_LARGEST_INTEGER = 2**63 - 1
_INTERNED_LENGTH = 48


class DecodeError(ValueError):
    """A value does not have the shape of its record."""


def well_formed(text: str) -> str:
    """Replace half a surrogate pair, which a model can write and no JSON response can hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def encode(value: Any) -> Any:
    """Return a record, or any part of one, as plain JSON values."""
    if type(value) is str:
        return well_formed(value)
    if value is None or type(value) in (int, float, bool):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple | list):
        return [encode(item) for item in value]
    if isinstance(value, Mapping):
        return {encode(key): encode(item) for key, item in value.items()}
    return {name: encode(getattr(value, name)) for name in field_types(value.__class__)}


def decode[T](kind: type[T], data: Any) -> T:
    """Build a record from JSON values. Unknown keys are ignored; missing ones take defaults."""
    hint: Any = kind
    result: T = _decoder(hint)(data)
    return result


@cache
def field_types(kind: type) -> dict[str, Any]:
    """Return the declared type of each field of a dataclass."""
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind)}


@cache
def fields_of_type(kind: type, alias: object) -> tuple[str, ...]:
    """Return the fields that are declared as the alias, optional or not."""
    return tuple(
        name
        for name, hint in field_types(kind).items()
        if hint is alias or (isinstance(hint, UnionType) and alias in get_args(hint))
    )


def transcript_fields(kind: type) -> tuple[str, ...]:
    """Return the fields that hold what someone said."""
    return fields_of_type(kind, Transcript)


@cache
def _decoder(hint: Any) -> _Decoder:
    if hint is Timestamp:
        return _timestamp
    if isinstance(hint, TypeAliasType):
        return _decoder(hint.__value__)
    if hint in _SCALARS:
        return _SCALARS[hint]
    if isinstance(hint, UnionType):
        return _union(get_args(hint))
    if get_origin(hint) is tuple:
        item = _decoder(get_args(hint)[0])
        return lambda data: tuple(map(item, _expect(data, list)))
    if get_origin(hint) in (dict, Mapping):
        key, value = (_decoder(part) for part in get_args(hint))
        return lambda data: {key(k): value(v) for k, v in _expect(data, dict).items()}
    return _dataclass(hint) if is_dataclass(hint) else _enum(hint)


def _expect(data: Any, *kinds: type) -> Any:
    if type(data) not in kinds:
        raise DecodeError(f"expected {kinds[0].__name__}, found {type(data).__name__}")
    return data


def _text(data: Any) -> str:
    text: str = _expect(data, str)
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError as err:
            raise DecodeError("not valid Unicode") from err
    # Areas, people and entity ids repeat in thousands of records.
    return sys.intern(text) if len(text) <= _INTERNED_LENGTH else text


def _integer(data: Any) -> int:
    number: int = _expect(data, int)
    if abs(number) > _LARGEST_INTEGER:
        raise DecodeError("number too large")
    return number


def _number(data: Any) -> float:
    number: float = _integer(data) if type(data) is int else _expect(data, float)
    if not math.isfinite(number):
        raise DecodeError("not a finite number")
    return number


def _timestamp(data: Any) -> float:
    if not 0 <= (time := _number(data)) < _LATEST_TIME:
        raise DecodeError("not a time")
    return time


_SCALARS: dict[Any, _Decoder] = {
    str: _text,
    int: _integer,
    float: _number,
    bool: lambda data: _expect(data, bool),
}


def _enum(kind: Any) -> _Decoder:
    def read(data: Any) -> Any:
        try:
            return kind(_expect(data, str))
        except ValueError as err:
            raise DecodeError(f"not one of {', '.join(kind)}") from err

    return read


def _union(members: tuple[Any, ...]) -> _Decoder:
    *others, last = (_decoder(member) for member in members if member is not NoneType)
    optional = NoneType in members

    def read(data: Any) -> Any:
        if data is None and optional:
            return None
        for option in others:
            try:
                return option(data)
            except DecodeError:
                continue
        return last(data)

    return read


def _dataclass(kind: Any) -> _Decoder:
    decoders = {name: _decoder(hint) for name, hint in field_types(kind).items()}

    def read(data: Any) -> Any:
        values = {}
        for name, value in _expect(data, dict).items():
            try:
                if name in decoders:
                    values[name] = decoders[name](value)
            except DecodeError as err:
                raise DecodeError(f"{name}: {err}") from None
        try:
            return kind(**values)
        except (TypeError, ValueError) as err:  # A missing field, or the record's own check.
            raise DecodeError(str(err)) from None

    return read
