"""Plans what a correction asks for."""

from dataclasses import replace

from ..core.facts import Said
from ..core.house import name_of
from ..core.preference import Preference, WantedArea, WantedDevice, WantedTarget, WantedValue
from ..devices import ATTRIBUTES, DeviceState, domain_of
from ..language import Reading
from .device_commands import (
    DeviceCommand,
    commands_of,
    is_on,
    translated,
    wish_of,
    with_spoken_value,
    with_value,
)
from .plans import Plan, Refusal, StatesByEntity, checked, members_of, restorable
from .request import Request
from .rules import with_preferred_values
from .targets import among_named, in_area, spoken_kinds

# The "area" of these is where they are parked, not where they are to work.
_ROAMING = frozenset({"vacuum", "lawn_mower"})
_MOST_STEPS = 10


def plan_correction(request: Request) -> Plan | None:
    """Return the plan for a sentence that corrects the last command. It may raise a refusal."""
    meant, subject = request.understanding.correction, request.understanding.subject
    if meant is None or subject is None:
        return None
    errand = _corrected(request, subject, meant)
    if errand is None or _contradicts(request.reading, errand):
        return None
    match meant:
        case WantedValue():
            return _plan_value(request, errand, meant)
        case WantedArea() | WantedDevice():
            return None if errand.names_media else _plan_target(request, errand, meant)


def _corrected(request: Request, subject: Said, meant: Preference) -> DeviceCommand | None:
    """Return the errand that the correction is about."""
    errands = commands_of(subject)
    if not errands:
        return _failed_command(request, subject, meant)
    domains = set(request.reading.domains)
    if isinstance(meant, WantedValue) and meant.attribute in ATTRIBUTES:
        domains = set(ATTRIBUTES[meant.attribute].domains)
    if len(errands) > 1:
        errands = [errand for errand in errands if errand.domain in domains]
    if len(errands) != 1:
        raise Refusal("unsupported")
    return errands[0]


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
    if domain == "cover" and spoken_kinds(request, reading) == {None}:
        return None
    wish = wish_of(reading, domain)
    return (
        DeviceCommand(domain=domain, wish=wish, names_value=reading.value is not None)
        if wish
        else None
    )


def _plan_value(request: Request, errand: DeviceCommand, meant: WantedValue) -> Plan | None:
    if not errand.targets:
        return None
    wish = with_value(errand.wish, errand.domain, meant.attribute, meant.value)
    # Only what differs is sent; the rest of the wish stands already.
    was_off = {"power": False} if errand.wish.get("power") is False else {}
    change = with_value(was_off, errand.domain, meant.attribute, meant.value)
    if not (wish and change):
        raise Refusal("incapable", errand.entity_ids)
    everywhere = dict.fromkeys(errand.entity_ids, change)
    settings = checked(request, among_named(request, everywhere) or everywhere, needs=change)
    is_long = len(list(errand.steps())) >= _MOST_STEPS
    refined = replace(
        errand, wish=wish, names_value=True, earlier=errand.earlier if is_long else errand
    )
    return Plan(errand=refined, settings=settings)


def _plan_target(request: Request, errand: DeviceCommand, meant: WantedTarget) -> Plan:
    reading, house = request.reading, request.env.house
    if guarded := list(filter(house.is_guarded, errand.entity_ids)):
        raise Refusal("guarded", guarded)
    entity_ids = _new_targets(request, errand, meant)
    domain = domain_of(entity_ids[0])
    wish = translated(errand.wish, errand.domain, domain)
    if reading.value is not None:
        wish = with_spoken_value(reading, wish or {}, domain)
    if not wish:
        raise Refusal("guarded" if house.is_guarded(entity_ids[0]) else "unsupported", entity_ids)
    names_value = reading.value is not None or (errand.names_value and domain == errand.domain)
    settings: StatesByEntity = dict.fromkeys(entity_ids, wish)
    rule_ids: tuple[str, ...] = ()
    if not names_value:
        settings, rule_ids = with_preferred_values(request, entity_ids, wish)
    settings = checked(request, settings, needs=_essence(wish))
    staying = members_of(request, settings)
    back = {e: setting for e, setting in errand.way_back().items() if e not in staying}
    moved = DeviceCommand(
        domain=domain,
        wish=wish,
        names_device=errand.names_device or isinstance(meant, WantedDevice),
        names_value=names_value,
        earlier=errand.only(staying),
    )
    restored = restorable(request, back)
    area = meant.area if isinstance(meant, WantedArea) else None
    return Plan(errand=moved, settings=settings, restored=restored, area=area, rule_ids=rule_ids)


def _new_targets(request: Request, errand: DeviceCommand, meant: WantedTarget) -> list[str]:
    if isinstance(meant, WantedDevice):
        return [meant.entity_id]
    named = request.reading.domains
    domain = next(iter(named)) if len(named) == 1 else errand.domain
    if domain in _ROAMING:
        raise Refusal("unsupported")
    like = errand.entity_ids if domain == errand.domain else ()
    return in_area(request, domain, meant.area, like=like, by_name=errand.names_device)


def _essence(wish: DeviceState) -> set[str]:
    """Return what a device must be able to do. A lamp that cannot dim is still turned on."""
    return {"power"} if "power" in wish else set(wish)


def _contradicts(reading: Reading, errand: DeviceCommand) -> bool:
    """Tell "no, turn off the desk lamp" after a switch-on: that is a command of its own."""
    if reading.direction is None or reading.value is not None:
        return False
    spoken = wish_of(reading, errand.domain)
    return spoken is None or is_on(spoken) != is_on(errand.wish)
