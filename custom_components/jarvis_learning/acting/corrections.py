"""Plans what a correction asks for."""

from dataclasses import replace

from ..core.facts import Said
from ..core.house import name_of
from ..core.preference import Preference, WantedArea, WantedDevice, WantedTarget, WantedValue
from ..devices import ATTRIBUTES, DeviceState, domain_of, entry_of
from ..language import Reading
from .device_commands import (
    DeviceCommand,
    asked_of,
    commands_of,
    is_on,
    translated,
    with_spoken_value,
    with_value,
)
from .plans import Plan, Refusal, StatesByEntity, checked, members_of, restorable
from .request import Request
from .rules import with_preferred_values
from .targets import among_named, in_area

_MOST_STEPS = 10


def plan_correction(request: Request) -> Plan | None:
    """Return the plan for a sentence that corrects the last command. It may raise a refusal."""
    meant, subject = request.understanding.correction, request.understanding.subject
    if meant is None or subject is None:
        return None
    command = _corrected(request, subject, meant)
    if command is None or _contradicts(request.reading, command):
        return None
    match meant:
        case WantedValue():
            return _plan_value(request, command, meant)
        case WantedArea() | WantedDevice():
            return None if command.names_media else _plan_target(request, command, meant)


def _corrected(request: Request, subject: Said, meant: Preference) -> DeviceCommand | None:
    """Return the command that the correction is about."""
    commands = commands_of(subject)
    if not commands:
        return _failed_command(request, subject, meant)
    domains = set(request.reading.domains)
    if isinstance(meant, WantedValue) and meant.attribute in ATTRIBUTES:
        domains = set(ATTRIBUTES[meant.attribute].domains)
    if len(commands) > 1:
        commands = [command for command in commands if command.domain in domains]
    if len(commands) != 1:
        raise Refusal("unsupported")
    return commands[0]


def _failed_command(request: Request, subject: Said, meant: Preference) -> DeviceCommand | None:
    """Return a command that found no device, if all its other words are plain."""
    reading = subject.reading
    if subject.turn.failure is None or isinstance(meant, WantedValue):
        return None
    if reading.unknown_name:
        name = name_of(request.env.house, meant) or ""
        reading = request.read(subject.turn.text.replace(reading.unknown_name, name))
    if not reading.plain or len(reading.domains) != 1:
        return None
    (domain,) = reading.domains
    if entry_of(domain).opens and reading.cover_kind == "other":
        return None
    asked = asked_of(reading, domain)
    return (
        DeviceCommand(domain=domain, asked=asked, names_value=reading.value is not None)
        if asked
        else None
    )


def _plan_value(request: Request, command: DeviceCommand, meant: WantedValue) -> Plan | None:
    if not command.targets:
        return None
    asked = with_value(command.asked, command.domain, meant.attribute, meant.value)
    # Only what differs is sent; the rest of the asked state stands already.
    was_off = {"power": False} if command.asked.get("power") is False else {}
    change = with_value(was_off, command.domain, meant.attribute, meant.value)
    if not (asked and change):
        raise Refusal("incapable", command.entity_ids)
    everywhere = dict.fromkeys(command.entity_ids, change)
    new_states = checked(request, among_named(request, everywhere) or everywhere, needs=change)
    is_long = len(list(command.steps())) >= _MOST_STEPS
    refined = replace(
        command, asked=asked, names_value=True, earlier=command.earlier if is_long else command
    )
    return Plan(command=refined, new_states=new_states)


def _plan_target(request: Request, command: DeviceCommand, meant: WantedTarget) -> Plan:
    reading, house = request.reading, request.env.house
    if guarded := list(filter(house.is_guarded, command.entity_ids)):
        raise Refusal("guarded", guarded)
    entity_ids = _new_targets(request, command, meant)
    domain = domain_of(entity_ids[0])
    asked = translated(command.asked, command.domain, domain)
    if reading.value is not None:
        asked = with_spoken_value(reading, asked or {}, domain)
    if not asked:
        raise Refusal("guarded" if house.is_guarded(entity_ids[0]) else "unsupported", entity_ids)
    names_value = reading.value is not None or (command.names_value and domain == command.domain)
    new_states: StatesByEntity = dict.fromkeys(entity_ids, asked)
    rule_ids: tuple[str, ...] = ()
    if not names_value:
        new_states, rule_ids = with_preferred_values(request, entity_ids, asked)
    new_states = checked(request, new_states, needs=_essence(asked))
    staying = members_of(request, new_states)
    back = {e: new_state for e, new_state in command.way_back().items() if e not in staying}
    moved = DeviceCommand(
        domain=domain,
        asked=asked,
        names_device=command.names_device or isinstance(meant, WantedDevice),
        names_value=names_value,
        earlier=command.only(staying),
    )
    restored = restorable(request, back)
    area = meant.area if isinstance(meant, WantedArea) else None
    return Plan(
        command=moved, new_states=new_states, restored=restored, area=area, rule_ids=rule_ids
    )


def _new_targets(request: Request, command: DeviceCommand, meant: WantedTarget) -> list[str]:
    if isinstance(meant, WantedDevice):
        return [meant.entity_id]
    named = request.reading.domains
    domain = next(iter(named)) if len(named) == 1 else command.domain
    if entry_of(domain).roams:
        raise Refusal("unsupported")
    like = command.entity_ids if domain == command.domain else ()
    return in_area(request, domain, meant.area, like=like, by_name=command.names_device)


def _essence(asked: DeviceState) -> set[str]:
    """Return what a device must be able to do. A lamp that cannot dim is still turned on."""
    return {"power"} if "power" in asked else set(asked)


def _contradicts(reading: Reading, command: DeviceCommand) -> bool:
    """Tell "no, turn off the desk lamp" after a switch-on: that is a command of its own."""
    if reading.direction is None or reading.value is not None:
        return False
    spoken = asked_of(reading, command.domain)
    return spoken is None or is_on(spoken) != is_on(command.asked)
