"""Tells a reply that says "done" from a deed."""

import re

from ..language import Category, Direction, Reading
from .facts import Heard, ToolCall
from .house import House

_READS_ONLY = re.compile(r"(?:^|_)(?:get|search)(?:_|$)|Get[A-Z]|Status$")
# Small models write the call into their reply instead of making it.
_CALL_AS_TEXT = re.compile(r"\bHass[A-Z][a-z]+[A-Z]|<tool_call>")
_ON = frozenset({"on", "open", "opening", "playing", "heat", "cool", "heat_cool", "auto"})
_OFF = frozenset({"off", "closed", "closing", "standby"})
_STATES_AFTER = {
    Direction.ON: _ON | {"unlocked"},
    Direction.UP: _ON,
    Direction.OFF: _OFF | {"locked"},
    Direction.DOWN: _OFF,
    Direction.STOP: _OFF | {"idle", "paused", "docked"},
    Direction.LOCK: frozenset({"locked", "locking"}),
    Direction.UNLOCK: frozenset({"unlocked", "unlocking", "open"}),
}


def is_deed(call: ToolCall) -> bool:
    """Tell a tool call that changed something from one that failed or only looked."""
    return call.failure is None and not _READS_ONLY.search(call.name)


def claims_without_deed(heard: Heard, house: House) -> bool:
    """Tell whether a reply passes a command off as carried out, although nothing was done."""
    turn, reading, reply = heard.turn, heard.understanding.reading, heard.reply
    if turn.reported or turn.actions or any(map(is_deed, turn.tool_calls)):
        return False
    if not _asks_for_a_deed(heard):
        return False
    if reply.claims_done or _CALL_AS_TEXT.search(turn.reply):
        return _is_so_already(heard, house) is not True
    # "OK." and "The lamp is off." claim nothing in words, so the devices decide.
    goes_along = not (reply.is_question or reply.is_fallback or reading.is_question)
    agrees = reply.direction == reading.direction or " " not in reply.key
    return goes_along and agrees and _is_so_already(heard, house) is False


def _asks_for_a_deed(heard: Heard) -> bool:
    understanding, reply = heard.understanding, heard.reply
    reading = understanding.reading
    if reading.is_question:  # "Is it on?" - "It has been turned on."
        return False
    if reading.category is Category.DEVICE_COMMAND and reading.has_request:
        return True
    if any(kind == "task" for kind, _ in reading.gist.concepts):  # A list, a timer, a reminder.
        return reply.claims_done
    # "It's too bright", "yes" or "no, the bedroom" ask for one if the reply takes them so.
    follows_up = understanding.correction is not None or understanding.answers_question
    names_device = bool(reply.entities and reply.direction)
    return reply.claims_done and names_device and (reading.has_request or follows_up)


def _is_so_already(heard: Heard, house: House) -> bool | None:
    """Tell whether the devices are as the command wants them; None if there is no telling."""
    reading, reply = heard.understanding.reading, heard.reply
    direction = reading.direction or reply.direction
    if reading.relative or reading.value is not None or direction not in _STATES_AFTER:
        return None
    entity_ids = reading.entities or reply.entities or _in_rooms(reading, heard, house)
    states = {house.entity_state(entity_id) for entity_id in entity_ids} - {None}
    return states <= _STATES_AFTER[direction] if states else None


def _in_rooms(reading: Reading, heard: Heard, house: House) -> list[str]:
    """Return the devices that a command without a device's name is about."""
    if reading.unknown_name:
        return []
    areas = reading.areas or heard.reply.areas or (heard.turn.speaker.spoken_in,)
    return [
        entity_id
        for area in areas
        for domain in reading.domains
        for entity_id in house.exposed_entities(domain, area)
    ]
