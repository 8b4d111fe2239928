"""Builds the action that an automation reports right after it acted."""

from collections.abc import Iterable

from homeassistant.core import State

from ..core.facts import Action, Change, Origin, OriginKind, Target
from ..core.record import Timestamp, new_id
from ..devices import ASPECTS
from ..devices.aspects import approaches, fulfils
from .commands import DEVICE, Command, CommandLog
from .history import change_behind
from .states import device_state

_JUST_NOW = 60
# With no call to go by, only its time links a change to the automation.
_A_MOMENT_AGO = 10


def tracked_action(
    commands: CommandLog, states: Iterable[State], action_type: str, now: Timestamp
) -> Action:
    """Return the action, with the states before it where a recent call shows them."""
    action_id = new_id(now)
    targets, changes = [], []
    for state in states:
        shown = device_state(state)
        command = commands.last(state.entity_id)
        if command is not None and _explains(command, state, now):
            targets.append(command.target)
        else:
            wanted = {k: v for k, v in (shown or {}).items() if not ASPECTS[k].incidental}
            before = {} if shown and _has_just_changed(state, command, now) else shown
            targets.append(
                Target(entity_id=state.entity_id, before=before, wanted=wanted, rounding={})
            )
        if command is not None:  # From here on, its context no longer means an automation.
            command.origin = Origin(OriginKind.ASSISTANT, action_id=action_id)
            command.confirmed = fulfils(shown or {}, targets[-1].wanted)
        changes.append(Change(state.entity_id, now, shown, DEVICE))
    return Action(
        id=action_id,
        time=now,
        action_type=action_type,
        targets=tuple(targets),
        changes=tuple(changes),
    )


def _has_just_changed(state: State, command: Command | None, now: Timestamp) -> bool:
    """Tell whether the automation may have changed an entity without a call to it."""
    shown = device_state(state) or {}
    if now - state.last_updated_timestamp > _A_MOMENT_AGO:
        return False
    if command and command.origin.kind is OriginKind.ASSISTANT:
        wanted = command.target.wanted
        if wanted and fulfils(shown, wanted):
            return False  # An earlier action has the credit.
    change = change_behind(state)
    return change is None or device_state(change["old_state"]) not in (None, shown)


def _explains(command: Command, state: State, now: Timestamp) -> bool:
    if command.origin.kind is OriginKind.ASSISTANT or not 0 <= now - command.time < _JUST_NOW:
        return False
    # Its context proves nothing: a hand at the wall inherits that for five seconds.
    shown, target = device_state(state) or {}, command.target
    return (
        state is command.before
        or bool(shown.get("moving"))
        or fulfils(shown, target.wanted)
        or approaches(target.before or {}, shown, target.wanted)
    )
