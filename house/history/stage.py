"""The real learner, which is told each step of the history as the fact that it would be."""

from collections.abc import Mapping
from dataclasses import replace
import random
from typing import Any

from custom_components.jarvis_learning.core.facts import Action, Change, Origin, OriginKind, Speaker
from custom_components.jarvis_learning.devices import DeviceState

from ..engine import Engine

SEED = 4


class Stage(Engine):
    """The engine with dice."""

    def __init__(self, start: float) -> None:
        super().__init__(start)
        self.dice = random.Random(SEED)

    def chance(self, share: float) -> bool:
        """Return True this often."""
        return self.dice.random() < share

    def pause(self) -> None:
        """Let the seconds pass in which a person reacts."""
        self.wait(self.dice.uniform(6, 16))

    def hear(self, who: Speaker, text: str, reply: str, **fields: Any) -> str:
        """Tell the learner a turn, and return its id."""
        chat = f"{who.person}-{who.spoken_in}-{self.clock.now() // 300}"
        turn = self.turn(who, text[0].upper() + text[1:], reply, conversation_id=chat, **fields)
        self.learner.hear(turn)
        return turn.id

    def say(self, who: Speaker, text: str, reply: str, **fields: Any) -> str:
        """Do the same, and pause."""
        turn_id = self.hear(who, text, reply, **fields)
        self.pause()
        return turn_id

    def work(
        self,
        who: Speaker,
        before: Mapping[str, DeviceState],
        wanted: DeviceState,
        after: DeviceState,
    ) -> Action:
        """Return an action on devices that followed it."""
        first, *others = (self.action(entity, wanted, state) for entity, state in before.items())
        origin = Origin(OriginKind.ASSISTANT, who.person, first.id)
        return replace(
            first,
            targets=tuple(action.targets[0] for action in (first, *others)),
            changes=tuple(Change(entity, first.time, after, origin) for entity in before),
        )
