"""Plans what a correction asks for."""

from collections.abc import Sequence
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
    command = corrected_command(request, subject, meant)
    if command is None or contradicts(request.reading, command):
        return None
    match meant:
        case WantedValue():
            return _plan_value(request, command, meant)
        case WantedArea() | WantedDevice():
            return None if command.names_media else plan_targets(request, command, [meant])


def corrected_command(request: Request, subject: Said, meant: Preference) -> DeviceCommand | None:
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
    if any(entry_of(domain).roams for domain in request.reading.domains):
        return None  # A vacuum and a room are a command of their own.
    if reading.unknown_name:
        name = name_of(request.env.house, meant) or ""
        reading = request.read(subject.turn.text.replace(reading.unknown_name, name))
    around, is_whole = subject.reading.around_name, reading.plain and len(reading.domains) == 1
    if around and not is_whole and _is_clear(request) and (device := _a_device_of(request, meant)):
        reading = request.read(f" {device} ".join(around))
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


def _is_clear(request: Request) -> bool:
    """Tell "I meant ...", or a name that we offered, from words that may be a new command."""
    alternative, last = request.reading.alternative, request.understanding.previous
    work = last.turn.agent_work if last else None
    return alternative is None or alternative.marked or bool(work and work.offered)


def _a_device_of(request: Request, meant: WantedTarget) -> str | None:
    """Return the name of the device that is meant, or of one of "the lights in the office"."""
    house, domains = request.env.house, request.reading.domains
    if isinstance(meant, WantedDevice):
        return house.entity_name(meant.entity_id)
    there = house.exposed_entities(min(domains), meant.area) if len(domains) == 1 else ()
    return house.entity_name(there[0]) if there else None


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
    return Plan(command=refined(command, asked), new_states=new_states)


def refined(command: DeviceCommand, asked: DeviceState) -> DeviceCommand:
    """Return a command with another value, as one more step that can be undone."""
    is_long = len(list(command.steps())) >= _MOST_STEPS
    return replace(
        command, asked=asked, names_value=True, earlier=command.earlier if is_long else command
    )


def plan_targets(request: Request, command: DeviceCommand, wanted: Sequence[WantedTarget]) -> Plan:
    """Return the plan that takes a command to other devices, and puts the rest back."""
    reading, house, meant = request.reading, request.env.house, wanted[0]
    if guarded := list(filter(house.is_guarded, command.entity_ids)):
        raise Refusal("guarded", [meant.entity_id] if isinstance(meant, WantedDevice) else guarded)
    new_states: dict[str, DeviceState] = {}
    rule_ids: tuple[str, ...] = ()
    for target in reversed(wanted):  # The first one's domain is the command's from now on.
        entity_ids = _new_targets(request, command, target, alone=len(wanted) == 1)
        domain = domain_of(entity_ids[0])
        asked = translated(command.asked, command.domain, domain) or {}
        if reading.value is not None:
            asked = with_spoken_value(reading, asked, domain) or {}
        if not asked:
            reason = "guarded" if house.is_guarded(entity_ids[0]) else "unsupported"
            raise Refusal(reason, entity_ids)
        keeps_value = command.names_value and domain == command.domain
        names_value = reading.value is not None or keeps_value
        states: StatesByEntity = dict.fromkeys(entity_ids, asked)
        if not names_value:
            states, applied = with_preferred_values(request, entity_ids, asked)
            rule_ids = tuple(dict.fromkeys((*applied, *rule_ids)))
        new_states = {**checked(request, states, needs=_essence(asked)), **new_states}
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
    area = meant.area if isinstance(meant, WantedArea) and len(wanted) == 1 else None
    return Plan(
        command=moved, new_states=new_states, restored=restored, area=area, rule_ids=rule_ids
    )


def _new_targets(
    request: Request, command: DeviceCommand, meant: WantedTarget, *, alone: bool
) -> list[str]:
    if isinstance(meant, WantedDevice):
        return [meant.entity_id]
    named = request.reading.domains
    domain = next(iter(named)) if len(named) == 1 and alone else command.domain
    if entry_of(domain).roams:
        raise Refusal("unsupported")
    like = command.entity_ids if domain == command.domain else ()
    return in_area(request, domain, meant.area, like=like, by_name=command.names_device)


def _essence(asked: DeviceState) -> set[str]:
    """Return what a device must be able to do. A lamp that cannot dim is still turned on."""
    return {"power"} if "power" in asked else set(asked)


def contradicts(reading: Reading, command: DeviceCommand) -> bool:
    """Tell "no, turn off the desk lamp" after a switch-on: that is a command of its own."""
    leans = reading.follow_up and (reading.follow_up.step or reading.follow_up.stays)
    if reading.direction is None or reading.value is not None or leans:
        return False
    spoken = asked_of(reading, command.domain)
    return spoken is None or is_on(spoken) != is_on(command.asked)
