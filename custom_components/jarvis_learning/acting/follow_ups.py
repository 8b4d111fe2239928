"""Plans a command that points back to what was just done."""

from dataclasses import replace

from ..language import Cue
from .device_commands import DeviceCommand, asked_of, commands_of, own_command, with_spoken_value
from .plans import Plan, Refusal, checked
from .request import Request


def plan_follow_up(request: Request) -> Plan | None:
    """Return the plan for "turn it off", where no other agent knows what "it" is."""
    reading = request.reading
    command = _last_command(request) if reading.direction or reading.value is not None else None
    if command is None or not command.targets or not _refers_back(request, command):
        return None
    if reading.value is None:
        asked = asked_of(reading, command.domain)
    else:
        asked = with_spoken_value(reading, {}, command.domain)
    if not asked:
        return None
    try:
        new_states = checked(request, dict.fromkeys(command.entity_ids, asked), needs=asked)
    except Refusal:
        return None  # It is a command in its own right, which the primary may carry out.
    again = replace(command, asked=asked, names_value=reading.value is not None, earlier=None)
    return Plan(command=again, new_states=new_states)


def _last_command(request: Request) -> DeviceCommand | None:
    """Return our own last command, or after a "no" the built-in agent's."""
    if (subject := request.understanding.subject) is None:
        return None
    if command := own_command(subject):
        return command
    objects = request.reading.opens_with_no
    commands = commands_of(subject) if objects and not subject.turn.by_model else []
    return commands[0] if len(commands) == 1 else None


def _refers_back(request: Request, command: DeviceCommand) -> bool:
    reading = request.reading
    if reading.is_question or reading.areas or reading.entities:
        return False
    if Cue.REVERT in reading.cues and reading.domains == {command.domain}:
        return reading.plain_with_back
    return reading.points_back
