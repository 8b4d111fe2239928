"""The commands of a phrase: which devices they reach, and how a person would say them."""

from collections.abc import Iterable, Mapping

from ...core.environment import Environment
from ...core.house import House, common_area
from ...core.preference import Command
from ...devices import ATTRIBUTES, domain_of, entry_of
from ...language.escaping import inert
from .names import area_in, entity_in

_MOST_NAMES = 3
_SWITCHES = {"HassTurnOn": ("on", "open"), "HassTurnOff": ("off", "close")}


def targets_of(house: House, command: Command) -> list[str]:
    """Return the entities that a command goes to, as the house is now."""
    if command.area:
        return house.exposed_entities(command.domain, command.area)
    return list(command.entity_ids)


def all_targets(house: House, commands: Iterable[Command]) -> list[str]:
    """Return the entities of several commands, each once."""
    return list(dict.fromkeys(e for command in commands for e in targets_of(house, command)))


def commands_for(
    house: House,
    intent: str,
    slots: Mapping[str, float | str],
    entity_ids: Iterable[str],
    *,
    named: bool,
) -> list[Command]:
    """Return one command a domain. Unless they were `named`, all of a room stand for the room."""
    commands, everything = [], sorted(entity_ids)
    for domain in dict.fromkeys(map(domain_of, everything)):
        own = tuple(e for e in everything if domain_of(e) == domain)
        area = None if named or not entry_of(domain).worked_together else common_area(house, own)
        if area and set(house.exposed_entities(domain, area)) == set(own):
            commands.append(Command(intent, domain, area=area, slots=slots))
        else:
            commands.append(Command(intent, domain, own, slots=slots))
    return commands


def slots_of(domain: str) -> dict[str, dict[str, str]]:
    """Return the intents that a phrase may use on a domain, with the aspect that each slot sets."""
    entry = entry_of(domain)
    intents: dict[str, dict[str, str]] = {name: {} for name in entry.intent_names}
    if entry.runs_others or not entry.aspects:
        intents = {} if entry.passive else {"HassTurnOn": {}}
    for aspect, control in entry.aspects.items():
        if control.set_by and control.set_by.slot:
            intents[control.set_by.name][control.set_by.slot] = aspect
    return intents


def spoken(env: Environment, commands: Iterable[Command], language: str) -> str:
    """Return "close the blinds in the Living room and turn on the TV"."""
    *first, last = (_spoken(env, command, language) for command in commands)
    return ", ".join(first) + env.phrases.say("phrase.and", language) + last if first else last


def _spoken(env: Environment, command: Command, language: str) -> str:
    entry, aspects = entry_of(command.domain), slots_of(command.domain).get(command.intent, {})
    values = [_value(env, aspects.get(slot), v, language) for slot, v in command.slots.items()]
    if values:
        verb = "set"
    elif command.intent in _SWITCHES:
        verb = _SWITCHES[command.intent][entry.opens] if entry.aspects else "run"
    else:
        is_worded = env.phrases.has(f"phrase.do_{command.intent}")
        verb = command.intent if is_worded else "other"
    what = _what(env, command, language)
    return env.phrases.say(f"phrase.do_{verb}", language, what=what, values=", ".join(values))


def _value(env: Environment, aspect: str | None, value: float | str, language: str) -> str:
    if isinstance(value, str) or aspect not in ATTRIBUTES:
        return inert(str(value))
    unit = ATTRIBUTES[aspect].unit or env.house.temperature_unit
    return env.phrases.amount(value, unit, language)


def _what(env: Environment, command: Command, language: str) -> str:
    say, house = env.phrases.say, env.house
    if command.area and env.phrases.has(f"summary.domain_{command.domain}"):
        area = area_in(env, command.area, language)
        kind = say(f"summary.domain_{command.domain}", language)
        return say("phrase.in_area", language, what=kind, area=area)
    if not 0 < len(entity_ids := targets_of(house, command)) <= _MOST_NAMES:
        return say("phrase.several", language, count=len(entity_ids))
    names = (say("phrase.named", language, name=entity_in(env, e, language)) for e in entity_ids)
    return say("phrase.and", language).join(names)
