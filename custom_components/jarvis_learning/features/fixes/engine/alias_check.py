"""Compares what a failed sentence asks for with what an alias would make of it."""

from dataclasses import dataclass
from math import isclose
import re

from ....core.environment import Environment
from ....devices import ATTRIBUTES, domain_of, entry_of
from ....language import Direction, Reading
from ....language.readings import Mood
from ....learning.tool_use import reads_only
from .records import FailedRequest

_STARTS = frozenset({Direction.ON, Direction.UP})
_ENDS = frozenset({Direction.OFF, Direction.DOWN, Direction.STOP})
_DIRECTIONS = {"HassTurnOn": _STARTS, "HassTurnOff": _ENDS}
_LOCK_DIRECTIONS = {
    "HassTurnOn": frozenset({Direction.LOCK, Direction.OFF}),
    "HassTurnOff": frozenset({Direction.UNLOCK, Direction.ON}),
}
_SWITCHES = frozenset({Direction.ON, Direction.OFF})
_SETS_A_LEVEL = re.compile(r"Set(?!VolumeRelative)")


@dataclass(frozen=True, slots=True)
class Parse:
    """One thing that the built-in agent would do."""

    intent: str
    numbers: tuple[float, ...]
    exact: bool
    """One of its sentences matched word for word."""


def can_be_met(request: FailedRequest, entity_id: str | None, env: Environment) -> bool:
    """Tell from the words alone whether a missing name can be all that is wrong with them."""
    reading = _read(request, env)
    if reading.language is None:
        return True
    if reading.gist.mood is Mood.PROHIBITION or not _is_in_range(reading, entity_id, env):
        return False
    kinds = {kind for kind, _ in reading.gist.concepts}
    if not (request.name or kinds & {"word", "device", "room"}):
        return False
    acts = reading.direction or reading.value is not None or reading.is_question
    was_named = entity_id in reading.entities and not _is_run_by_name(entity_id)
    return bool(acts or "colour" in kinds or not was_named)


def does_as_asked(
    request: FailedRequest, parses: tuple[Parse, ...], entity_id: str | None, env: Environment
) -> bool:
    """Tell whether the built-in agent would do what the sentence says, with its numbers."""
    reading = _read(request, env)
    if reading.language is None:
        return True
    if reading.gist.mood is Mood.PROHIBITION or not _is_in_range(reading, entity_id, env):
        return False
    return all(
        _has_its_intent(reading, parse, entity_id or "") and _has_its_numbers(reading, parse)
        for parse in parses
    )


def _read(request: FailedRequest, env: Environment) -> Reading:
    return env.reader.read(request.text or "", request.language, env.house.vocabulary)


def _is_in_range(reading: Reading, entity_id: str | None, env: Environment) -> bool:
    if reading.value is None or reading.attribute is None:
        return True
    limits = env.house.value_range(entity_id, reading.attribute) if entity_id else None
    limits = limits or ((0, 100) if ATTRIBUTES[reading.attribute].unit == "%" else None)
    return limits is None or reading.value == 0 or limits[0] <= reading.value <= limits[1]


def _has_its_intent(reading: Reading, parse: Parse, entity_id: str) -> bool:
    if reads_only(parse.intent):
        return reading.is_question or (reading.direction is None and reading.value is None)
    if reading.is_question:
        return False
    is_lock = entity_id.startswith("lock.") or "lock" in reading.domains
    if (ways := (_LOCK_DIRECTIONS if is_lock else _DIRECTIONS).get(parse.intent)) is None:
        return True
    if is_lock and parse.exact:
        return True  # "Lock" in a name that we do not know yet reads as a verb.
    if reading.direction is None:  # A verb that we lack, but a loose match only guesses at one.
        return reading.value is None and (parse.exact or _is_run_by_name(entity_id))
    return reading.direction in ways and not (reading.relative and reading.attribute)


def _has_its_numbers(reading: Reading, parse: Parse) -> bool:
    if not _SETS_A_LEVEL.search(parse.intent):
        return True
    if reading.value is None:  # Not "ein" for one, or "to" for two.
        return not parse.numbers or not (
            reading.direction in _SWITCHES or reading.attribute is None
        )
    return all(isclose(number, reading.value, abs_tol=1) for number in parse.numbers)


def _is_run_by_name(entity_id: str | None) -> bool:
    return entry_of(domain_of(entity_id or "")).runs_others
