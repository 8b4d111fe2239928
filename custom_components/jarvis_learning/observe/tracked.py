"""Builds the action that an automation reports right after it acted."""

from collections.abc import Iterable

from homeassistant.core import State

from ..learning.facts import Action, Change, Origin, OriginKind, Target
from ..learning.outcomes.aspects import approaches, fulfils
from ..learning.record import Timestamp, new_id
from .commands import DEVICE, Command, CommandLog
from .settings import setting_of

_JUST_NOW = 60
_NOT_A_WISH = frozenset({"idle", "moving", "hue", "effect", "color_temperature", "source"})


def tracked_action(
    commands: CommandLog, states: Iterable[State], action_type: str, now: Timestamp
) -> Action:
    """Return the action, with the settings before it where a recent call shows them."""
    action_id = new_id(now)
    targets, changes = [], []
    for state in states:
        setting = setting_of(state)
        command = commands.last(state.entity_id)
        if command is not None and _explains(command, state, now):
            targets.append(command.target)
        else:
            wanted = {k: v for k, v in (setting or {}).items() if k not in _NOT_A_WISH}
            before: dict[str, float] | None = None if setting is None else {}
            targets.append(
                Target(entity_id=state.entity_id, before=before, wanted=wanted, rounding={})
            )
        if command is not None:  # From here on, its context no longer means an automation.
            command.origin = Origin(OriginKind.ASSISTANT, action_id=action_id)
            command.confirmed = fulfils(setting or {}, targets[-1].wanted)
        changes.append(Change(state.entity_id, now, setting, DEVICE))
    return Action(
        id=action_id,
        time=now,
        action_type=action_type,
        targets=tuple(targets),
        changes=tuple(changes),
    )


def _explains(command: Command, state: State, now: Timestamp) -> bool:
    if command.origin.kind is OriginKind.ASSISTANT or not 0 <= now - command.time < _JUST_NOW:
        return False
    # Its context proves nothing: a hand at the wall inherits that for five seconds.
    setting, target = setting_of(state) or {}, command.target
    return (
        state is command.before
        or bool(setting.get("moving"))
        or fulfils(setting, target.wanted)
        or approaches(target.before or {}, setting, target.wanted)
    )
