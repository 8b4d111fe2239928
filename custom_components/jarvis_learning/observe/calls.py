"""Tells the turn that made a service call, and a person's turn from a machine's."""

import asyncio

from homeassistant.core import Context

from ..core.record import Timestamp
from .callers import Callers
from .open_turn import OpenTurn
from .turns import LiveTurns

# Its intent does not pass the turn's context on.
_CALLED_WITHOUT_CONTEXT = "climate"
# Before 2026.12 nothing else tells a timer's command from a satellite's.
_TIMER_TASK = "timer assist command"


def is_persons(turn: OpenTurn, callers: Callers) -> bool:
    """Tell a sentence of a person from that of a timer, an automation, an add-on or a tool."""
    # The answer to a question that an automation asked may carry that automation's context.
    if turn.in_pipeline or turn.satellite_id:
        return True
    if turn.outer is not None or _is_timer(turn.task):
        return False
    if (context := turn.context) is None:
        return True
    if context.parent_id or callers.is_automation(context):
        return False
    # A telephone speaks as a system user too, but from a device.
    return turn.device_id is not None or not callers.is_machine_user(context.user_id)


def turn_of_call(
    turns: LiveTurns, callers: Callers, context: Context, domain: str, time: Timestamp
) -> OpenTurn | None:
    """Return the turn that made a call, be it a person's or not."""
    if (turn := turns.current()) is not None and _made(turn, callers, context, domain):
        turn.has_called = True
        # A prompt that a sentence trigger or a tool sends on acts for the turn that began it all.
        while (outer := turn.outer) and not turn.in_pipeline and _is_part_of(turn, outer):
            turn = outer
            turn.has_called = True
        return turn
    # A call made from inside a listener is announced later, from outside the turn. But an
    # automation's own steps before and after `conversation.process` have that context too.
    if (found := turns.by_context(context)) is not None:
        return found if found.made_call_at(time) else None
    if turn is None and (turn := turns.without_chat_log(context, blank=callers.is_blank(context))):
        _made(turn, callers, context, domain)
        return turn
    return None


def _made(turn: OpenTurn, callers: Callers, context: Context, domain: str) -> bool:
    """Tell whether a call that was announced from within a turn is the turn's own."""
    if context.id in turn.triggered:
        return True
    if not callers.is_automation(context, since=turn.time):
        if domain == _CALLED_WITHOUT_CONTEXT and callers.is_blank(context):
            return True
        turn.meet_context(context)
    if turn.context is not None and turn.context.id == context.id:
        turn.passes_context = True
        return True
    # Some agents pass no context on. If this one does, a blank call is a listener's reaction.
    return callers.is_blank(context) and not (turn.passes_context or turn.triggered)


def _is_part_of(turn: OpenTurn, outer: OpenTurn) -> bool:
    if turn.context is None or not outer.is_running:
        return False
    own = outer.context is None or outer.context.id == turn.context.id
    return turn.context.id in outer.triggered or (own and turn.context.parent_id is None)


def _is_timer(task: asyncio.Task[object] | None) -> bool:
    return task is not None and task.get_name() == _TIMER_TASK
