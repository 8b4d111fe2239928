"""What can happen in a scene. Each step reaches the trackers as the fact that it would be."""

from dataclasses import dataclass, replace
import random

from custom_components.jarvis_learning.core.facts import (
    Action,
    Change,
    Failure,
    Origin,
    OriginKind,
    Speaker,
    Target,
    Turn,
)
from custom_components.jarvis_learning.devices import DeviceState

from ..engine import Engine

SEED = 4


@dataclass(frozen=True)
class Deed:
    """A device that goes from one setting to another. With no `after`, it does not follow."""

    entity_id: str
    before: DeviceState
    wanted: DeviceState
    after: DeviceState | None


class Stage(Engine):
    """The real trackers, in a world of their own."""

    def __init__(self, start: float) -> None:
        super().__init__(start)
        self.dice = random.Random(SEED)

    def chance(self, share: float) -> bool:
        """Return True this often."""
        return self.dice.random() < share

    def pause(self) -> None:
        """Let the seconds pass in which a person reacts."""
        self.wait(self.dice.uniform(6, 16))

    def linger(self) -> None:
        """Let so long pass that what follows is life going on, and no reaction."""
        self.wait(self.dice.uniform(30, 140))

    def say(
        self, who: Speaker, text: str, reply: str, *agent_work: Deed, failure: Failure | None = None
    ) -> str:
        """Play a turn, and return its id."""
        now = self.clock.now()
        turn = Turn(
            id=self.env.new_id(),
            time=now,
            ended=now,
            speaker=who,
            text=text,
            reply=reply,
            language="en",
            conversation_id=f"{who.person}-{now // 300}",
            failure=failure,
            actions=tuple(self._action(who, deed) for deed in agent_work),
        )
        self.learner.hear(turn)
        self.pause()
        return turn.id

    def touch(self, who: Speaker | None, entity_id: str, setting: DeviceState) -> None:
        """Have a person change a device, or with None an automation."""
        origin = Origin(OriginKind.USER, who.person) if who else Origin(OriginKind.AUTOMATION)
        self.learner.outcomes.see(Change(entity_id, self.clock.now(), setting, origin))
        self.pause()

    def _action(self, who: Speaker, deed: Deed) -> Action:
        target = Target(
            entity_id=deed.entity_id, before=deed.before, wanted=deed.wanted, rounding={}
        )
        action_type, now = f"set_{deed.entity_id.partition('.')[0]}", self.clock.now()
        action = Action(id=self.env.new_id(), time=now, action_type=action_type, targets=(target,))
        if deed.after is None:
            return action
        origin = Origin(OriginKind.ASSISTANT, who.person, action.id)
        return replace(action, changes=(Change(deed.entity_id, now, deed.after, origin),))
