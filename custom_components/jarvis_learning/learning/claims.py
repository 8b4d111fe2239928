"""Tells a reply that says "done" from one that did something."""

from dataclasses import replace
import re

from ..core.facts import Heard
from ..core.house import House
from ..language import Category, Direction, Reading
from ..language.orders import is_order
from ..language.readings import Mood
from .tool_use import has_effect

# Small models write the call into their reply instead of making it.
_CALL_AS_TEXT = re.compile(r"\bHass[A-Z][a-z]+[A-Z]|<tool_call>")
_ON = frozenset(
    {"on", "open", "opening", "playing", "heat", "cool", "heat_cool", "auto", "cleaning"}
)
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


def order_in(heard: Heard) -> Reading | None:
    """Return the order that a sentence gives, or completes by answering a question about it."""
    understanding = heard.understanding
    reading, asked = understanding.reading, understanding.previous
    if is_order(reading):
        return reading
    if not (understanding.answers_question and asked and is_order(asked.reading)):
        return None
    if reading.is_question or reading.gist.mood is not Mood.FRAGMENT:
        return None
    turn = asked.turn
    if turn.actions or any(map(has_effect, turn.tool_calls)) or not asked.reply.asks_back:
        return None
    return replace(
        asked.reading,
        areas=reading.areas or asked.reading.areas,
        entities=reading.entities or asked.reading.entities,
    )


def is_left_undone(heard: Heard, house: House) -> bool:
    """Tell an order that nothing carried out or tried to, and that was not needless."""
    turn, reply = heard.turn, heard.reply
    if _did_something(heard) or turn.failure or any(call.failure for call in turn.tool_calls):
        return False
    if (order := order_in(heard)) is None or reply.asks_back:
        return False
    if (is_so := _is_so_already(order, heard, house)) is not None:
        return not is_so
    # Where the states cannot tell, "already" is believed; about a list or timer, after a look.
    return not (reply.says_already and (turn.tool_calls or not _is_task(order)))


def is_refusal(heard: Heard) -> bool:
    """Tell a reply that owns up to having done nothing."""
    return heard.reply.is_fallback or heard.reply.refuses


def claims_without_effect(heard: Heard, house: House) -> bool:
    """Tell whether a reply says in so many words that it did what nothing did."""
    turn, reading, reply = heard.turn, heard.understanding.reading, heard.reply
    if _did_something(heard) or not _asks_for_an_action(heard):
        return False
    if reply.claims_done or _CALL_AS_TEXT.search(turn.reply):
        return _is_so_already(reading, heard, house) is not True
    # "OK." and "The lamp is off." claim nothing in words, so the devices decide.
    goes_along = not (reply.is_question or is_refusal(heard))
    agrees = reply.direction == reading.direction or " " not in reply.key
    return goes_along and agrees and _is_so_already(reading, heard, house) is False


def _did_something(heard: Heard) -> bool:
    turn = heard.turn
    return bool(turn.reported or turn.actions or any(map(has_effect, turn.tool_calls)))


def _is_task(reading: Reading) -> bool:
    """Tell a list, a timer or a reminder."""
    return any(kind == "task" for kind, _ in reading.gist.concepts)


def _asks_for_an_action(heard: Heard) -> bool:
    understanding, reply = heard.understanding, heard.reply
    reading = understanding.reading
    if reading.is_question:  # "Is it on?" - "It has been turned on."
        return False
    if reading.category is Category.DEVICE_COMMAND and reading.has_request:
        return True
    if _is_task(reading):
        return reply.claims_done
    # "It's too bright", "yes" or "no, the bedroom" ask for one if the reply takes them so.
    follows_up = understanding.correction is not None or understanding.answers_question
    names_device = bool(reply.entities and reply.direction)
    return reply.claims_done and names_device and (reading.has_request or follows_up)


def _is_so_already(reading: Reading, heard: Heard, house: House) -> bool | None:
    """Tell whether the devices are as the command wants them; None if there is no telling."""
    reply = heard.reply
    direction = reading.direction or reply.direction
    # That a player plays or a light is on says nothing about the song or the colour.
    if reading.gist.content or any(k in ("task", "colour") for k, _ in reading.gist.concepts):
        return None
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
