"""Plans a step, an addition, an exclusion, or a move to several places."""

from dataclasses import replace

from ..core.facts import Revision, Said, Target
from ..devices import ATTRIBUTES, DeviceState, domain_of, entry_of
from ..devices.aspects import as_number
from ..observe.states import device_state
from .corrections import contradicts, corrected_command, plan_targets, refined
from .device_commands import DeviceCommand, commands_of, with_value
from .plans import Plan, Refusal, checked, restorable
from .request import Request


def plan_revision(request: Request) -> Plan | None:
    """Return the plan for a follow-up that is no simple correction. It may raise a refusal."""
    revision, subject = request.understanding.revision, request.understanding.subject
    if revision is None or subject is None:
        return None
    if revision.is_unclear:
        raise Refusal("which_one", revision.entity_ids)
    if revision.wanted:
        return _plan_more(request, revision, subject)
    about = set(revision.entity_ids)
    command = next((c for c in commands_of(subject) if about.intersection(c.entity_ids)), None)
    if command is None:
        return None
    if revision.attribute:
        return _plan_step(request, command, revision, revision.attribute)
    back = {e: new_state for e, new_state in command.way_back().items() if e in about}
    if not (restored := restorable(request, back)):
        raise Refusal("nothing_to_undo")
    rest = command.only(frozenset(command.entity_ids) - about)
    return Plan(command=rest or replace(command, targets=(), earlier=None), restored=restored)


def _plan_more(request: Request, revision: Revision, subject: Said) -> Plan | None:
    command = corrected_command(request, subject, revision.wanted[0])
    if command is None or command.names_media or contradicts(request.reading, command):
        return None
    plan = plan_targets(request, command, revision.wanted)
    if revision.adds:  # What follows an addition is about the addition.
        return replace(plan, command=replace(plan.command, earlier=None), restored={})
    return plan


def _plan_step(
    request: Request, command: DeviceCommand, revision: Revision, name: str
) -> Plan | None:
    house = request.env.house
    if guarded := list(filter(house.is_guarded, revision.entity_ids)):
        raise Refusal("guarded", guarded)
    targets = [target for target in command.targets if target.entity_id in revision.entity_ids]
    starts = {t.entity_id: v for t in targets if (v := _present(request, t, name)) is not None}
    if not starts:
        return None
    ends = {e: _stepped(request, e, name, start, revision.step) for e, start in starts.items()}
    if all((ends[e] - start) * revision.step <= 0 for e, start in starts.items()):
        raise Refusal("at_limit", starts)
    changes: dict[str, DeviceState] = {
        entity_id: with_value({}, command.domain, name, end) or {}
        for entity_id, end in ends.items()
    }
    asked = with_value(command.asked, command.domain, name, max(ends.values())) or command.asked
    return Plan(command=refined(command, asked), new_states=checked(request, changes, needs=[name]))


def _present(request: Request, target: Target, name: str) -> float | None:
    """Return the value to step from. A device may be on its way there, or ducked for speech."""
    state = device_state(request.hass.states.get(target.entity_id)) or {}
    shown, asked = as_number(state.get(name)), as_number(target.wanted.get(name))
    if asked is None or shown is None:
        return shown if asked is None else asked
    is_late = shown == (target.before or {}).get(name) or state.get("moving") is True
    is_ducked = name == "volume" and shown < asked
    return asked if is_late or is_ducked or abs(shown - asked) <= ATTRIBUTES[name].noise else shown


def _stepped(request: Request, entity_id: str, name: str, start: float, step: float) -> float:
    attribute = ATTRIBUTES[name]
    lowest, highest = request.env.house.value_range(entity_id, name) or (
        attribute.lowest,
        attribute.highest,
    )
    entry = entry_of(domain_of(entity_id))
    if entry.switched_by_value or entry.plays:  # A step never switches off or mutes.
        lowest = max(lowest, 1)
    state = request.hass.states.get(entity_id)
    if name == "speed" and state and (notch := as_number(state.attributes.get("percentage_step"))):
        step, lowest = max(abs(step), notch) * (1 if step > 0 else -1), max(lowest, int(notch))
    end = min(max(start + step, lowest), highest)
    return round(end, 1) if attribute.in_degrees else int(end + 0.5 * (name != "speed"))
