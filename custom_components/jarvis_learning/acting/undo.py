"""Plans the way back from the last thing that was done."""

from dataclasses import replace

from ..language import Cue, Direction, Reading
from .device_commands import commands_of
from .plans import Plan, Refusal, checked
from .request import Request
from .targets import among_named


def plan_undo(request: Request) -> Plan | None:
    """Return the plan for "undo that": one step back. It may raise a refusal."""
    reading, subject = request.reading, request.understanding.subject
    if Cue.ONLY_ASKED in reading.cues:
        if subject is None or not subject.turn.actions:
            return None
    elif Cue.UNDO not in reading.cues or not _only_undoes(reading):
        return None
    commands = commands_of(subject) if subject else []
    steps = [
        next((step for step in command.steps() if among_named(request, step.step_back())), None)
        for command in commands
    ]
    undone = [step for step in steps if step]
    if not undone:
        has_no_state = any(not t.wanted for command in commands for t in command.targets)
        raise Refusal("unsupported" if has_no_state else "nothing_to_undo")
    back = {e: new_state for step in undone for e, new_state in step.step_back().items()}
    rest = undone[0].earlier or replace(undone[0], targets=())
    return Plan(command=rest, restored=checked(request, among_named(request, back)))


def _only_undoes(reading: Reading) -> bool:
    asks_more = reading.direction not in (None, Direction.STOP) or reading.value is not None
    return not (reading.is_question or asks_more)
