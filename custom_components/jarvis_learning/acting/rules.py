"""Fills in what a plain command leaves open, from the rules that an administrator approved."""

from collections.abc import Sequence

from homeassistant.const import STATE_OFF, STATE_PAUSED, STATE_PLAYING, STATE_UNAVAILABLE

from ..core.preference import WantedArea, WantedCommands, WantedDevice, WantedValue
from ..devices import DeviceState, action_type_for, domain_in, domain_of, entry_of
from ..language import Cue, Direction
from ..learning.actions import POINTS_ELSEWHERE
from ..learning.rules import Rule, Situation
from .device_commands import DeviceCommand, asked_of, is_on, translated, with_value
from .intents import feasible, has_intent
from .plans import Plan, Refusal, StatesByEntity, checked
from .request import Request
from .targets import in_area, is_meant

# "All" is plain only with its room.
_LEANS_ON_MORE = POINTS_ELSEWHERE - {Cue.ALL}
_NOT_RUNNING = (None, STATE_OFF, STATE_UNAVAILABLE)


def plan_by_rules(request: Request) -> Plan | None:
    """Return what the rules make of the sentence, or None if the agent behind us is to have it."""
    reading = request.reading
    if not reading.plain or len(reading.domains) != 1 or reading.cues & _LEANS_ON_MORE:
        return None
    (domain,) = reading.domains
    if not (rules := _approved(request, domain)) or not (asked := asked_of(reading, domain)):
        return None
    try:
        return _plan(request, domain, asked, rules)
    except Refusal:
        return None


def may_have_a_rule(request: Request) -> bool:
    """Tell a sentence that our words cannot account for, where an approved rule holds."""
    speaker = request.speaker
    if request.reading.plain or not request.parts.rules.table:
        return False
    situation = Situation(request.env.period(), speaker.spoken_in)
    return any(not r.commands for r in request.parts.rules.approved_in(speaker.person, situation))


def can_be_applied(rule: Rule) -> bool:
    """Tell a rule that the agent could follow, were it approved."""
    domain = domain_in(rule.action_type)
    match rule.preference:
        case WantedCommands():
            return True
        case WantedValue(attribute, value):
            return has_intent(domain, attribute, value)
        case WantedArea() | WantedDevice():
            on = entry_of(domain).switched(on=True)
            return all(has_intent(domain, *part) for part in on.items())


def with_preferred_values(
    request: Request, entity_ids: Sequence[str], asked: DeviceState
) -> tuple[StatesByEntity, tuple[str, ...]]:
    """Return each entity's state, with the values that rules add where none was named."""
    new_states = dict.fromkeys(entity_ids, asked)
    used: dict[str, None] = {}
    rules = _approved(request, domain_of(entity_ids[0])) if _leaves_value_open(asked) else []
    for entity_id in entity_ids if rules else ():
        for rule in _value_rules(request, rules, entity_id, asked):
            new_states[entity_id] = {**new_states[entity_id], **_value(rule, entity_id)}
            used[rule.id] = None
    return new_states, tuple(used)


def _plan(request: Request, domain: str, spoken: DeviceState, rules: list[Rule]) -> Plan | None:
    reading = request.reading
    is_open = not (reading.areas or reading.entities)
    room_rule = (
        next((rule for rule in rules if rule.question.is_about_the_target), None)
        if is_open
        else None
    )
    entity_ids, area = _targets(request, domain, room_rule)
    if not entity_ids or not (asked := _asked_for(request, entity_ids[0], domain, spoken)):
        return None
    new_states: StatesByEntity = dict.fromkeys(entity_ids, asked)
    rule_ids: tuple[str, ...] = ()
    if room_rule and _switches_off(asked) and not room_rule.for_off:
        new_states = _here_as_well(
            request, domain, new_states, asked if "playing" in asked else spoken
        )
        area = area if new_states.keys() <= set(entity_ids) else None
        if not new_states:
            return None
    elif reading.value is None:
        new_states, rule_ids = with_preferred_values(request, entity_ids, asked)
    if not (rule_ids := ((room_rule.id,) if room_rule else ()) + rule_ids):
        return None
    command = DeviceCommand(
        domain=domain_of(entity_ids[0]),
        asked=asked,
        names_device=bool(reading.entities),
        names_value=reading.value is not None,
    )
    new_states = checked(request, new_states, needs=asked)
    return Plan(command=command, new_states=new_states, area=area, rule_ids=rule_ids)


def _switches_off(asked: DeviceState) -> bool:
    return asked.get("power", asked.get("playing")) is False


def _here_as_well(
    request: Request, domain: str, there: StatesByEntity, asked: DeviceState
) -> StatesByEntity:
    """Add what plain Assist would switch off. Return nothing if that is all there is to do."""
    house, area = request.env.house, request.speaker.spoken_in
    if area is None or not (here := house.exposed_entities(domain, area)):
        return there

    def is_running(entity_id: str) -> bool:
        state = house.entity_state(entity_id)
        return state == STATE_PLAYING if "playing" in asked else state not in _NOT_RUNNING

    elsewhere = {e: new_state for e, new_state in there.items() if e not in here and is_running(e)}
    return elsewhere and dict.fromkeys(filter(is_running, here), asked) | elsewhere


def _targets(request: Request, domain: str, rule: Rule | None) -> tuple[list[str], str | None]:
    """Return the devices: those named, else the rule's, else those where it was said."""
    reading = request.reading
    if len(reading.entities) > 1 or len(reading.areas) > 1:
        return [], None
    if reading.entities:
        elsewhere = request.env.house.entity_area(reading.entities[0]) not in reading.areas
        return ([] if reading.areas and elsewhere else list(reading.entities)), None
    match rule.preference if rule else None:
        case WantedDevice(entity_id):
            return [entity_id] if is_meant(request, entity_id) else [], None
        case WantedArea(wanted):
            area: str | None = wanted
        case WantedValue() | WantedCommands() | None:
            area = next(iter(reading.areas), request.speaker.spoken_in)
    return (in_area(request, domain, area) if area else []), area


def _asked_for(
    request: Request, entity_id: str, domain: str, asked: DeviceState
) -> DeviceState | None:
    reading = request.reading
    if domain_of(entity_id) != domain:
        return translated(asked, domain, domain_of(entity_id)) if reading.value is None else None
    if entry_of(domain).plays and reading.direction is Direction.ON and reading.value is None:
        # "Music on" means play, unless the player is off or was named to be switched on.
        state = request.env.house.entity_state(entity_id)
        if state == STATE_PAUSED or not (reading.entities or state == STATE_OFF):
            return {"playing": True}
    if entry_of(domain).plays and asked == {"power": False} and not reading.entities:
        return {"playing": False}  # "Music off" pauses, as it does in Assist.
    return asked


def _approved(request: Request, domain: str) -> list[Rule]:
    speaker, action_type = request.speaker, action_type_for(domain)
    situation = Situation(request.env.period(), speaker.spoken_in)
    book = request.parts.rules
    return book.holding(
        speaker.person,
        situation,
        approved_only=True,
        in_place=request.in_place,
        action_type=action_type,
    )


def _leaves_value_open(asked: DeviceState) -> bool:
    on = is_on(asked)
    return len(asked) == 1 and on is not None and (on or "position" in asked)


def _value_rules(
    request: Request, rules: list[Rule], entity_id: str, asked: DeviceState
) -> list[Rule]:
    """Return one rule an attribute that the entity can follow: its area's before any area's."""
    state, area = request.hass.states.get(entity_id), request.env.house.entity_area(entity_id)
    direction = (Direction.ON if is_on(asked) else Direction.OFF).value
    fitting = [
        rule
        for rule in rules
        if rule.area in (None, area)
        and rule.direction in (None, direction)
        and (value := _value(rule, entity_id))
        and state
        and feasible(state, value) == value
    ]
    fitting.sort(key=lambda r: (r.person is not None, r.area is not None, r.direction is not None))
    return list({rule.attribute: rule for rule in fitting}.values())


def _value(rule: Rule, entity_id: str) -> DeviceState:
    if not isinstance(wanted := rule.preference, WantedValue):
        return {}
    # A rule for 0% must not turn "on" into "off".
    new_state = with_value({}, domain_of(entity_id), wanted.attribute, wanted.value) or {}
    return {wanted.attribute: wanted.value} if wanted.attribute in new_state else {}
