"""The learner without Home Assistant, and shorthand for the turns that tests tell it."""

from dataclasses import replace
from datetime import datetime

from custom_components.jarvis_learning.core.facts import (
    Change,
    Failure,
    Origin,
    OriginKind,
    Speaker,
    ToolCall,
)
from custom_components.jarvis_learning.core.preference import PreferenceKind
from custom_components.jarvis_learning.learning.corrections import (
    CorrectionSource,
    StoredCorrection,
)
from custom_components.jarvis_learning.learning.prompt import PromptRequest
from house.engine import ZONE, Engine

WALL = Origin(OriginKind.DEVICE)
MONDAY_EVENING = datetime(2026, 3, 2, 19, 0, tzinfo=ZONE).timestamp()


class Bench(Engine):
    """It starts on a Monday at 19:00."""

    def __init__(self):
        super().__init__(MONDAY_EVENING)

    def say(self, text, reply="Done.", *, person="anna", speaker=None, **fields):
        """Let the learner hear a turn, and one second pass."""
        turn = self.turn(speaker or Speaker(person=person), text, reply, **fields)
        heard = self.learner.hear(turn)
        self.wait(1)
        return heard

    def works(self, text, entity_id="light.floor_lamp", wanted=None, **fields):
        action = self.action(entity_id, wanted)
        call = ToolCall(name="HassTurnOn", arguments={})
        reply = "Turned on the light"
        return self.say(text, reply, actions=(action,), tool_calls=(call,), **fields)

    def misses(self, text, **fields):
        return self.say(text, "Sorry, no.", failure=Failure.NO_TARGET, **fields)

    def puzzles(self, text, reply="Sorry, I couldn't understand that", **fields):
        return self.say(text, reply, failure=Failure.NOT_UNDERSTOOD, **fields)

    def model_misses(self, name, times=1, text="turn on that thing", **fields):
        call = ToolCall(name="HassTurnOn", arguments={"name": name}, failure=Failure.NO_TARGET)
        calls = (call,) * times
        return self.say(text, "That failed.", tool_calls=calls, by_model=True, **fields)

    @property
    def results(self):
        return [exchange.result for exchange in self.learner.quality.exchanges]

    def rows(self, person=None):
        return self.learner.fixes.items(person, "en")

    @property
    def rules(self):
        return list(self.learner.rules.table)

    def correct(self, person="anna", action_type="set_light", period="evening", **fields):
        kind = PreferenceKind.ROOM if "to_area" in fields else PreferenceKind.VALUE
        if "to_entity" in fields:
            kind = PreferenceKind.ENTITY
        elif "value" in fields:
            fields.setdefault("attribute", "brightness")
        fields.setdefault("source", CorrectionSource.SERVICE)
        self.wait(60)
        return self.learner.corrections.add(
            StoredCorrection(
                id=self.env.new_id(),
                time=self.env.clock.now(),
                person=person,
                kind=kind,
                action_type=action_type,
                period=period,
                **fields,
            )
        )

    def ask(
        self, area, *, then=None, undo=False, person="anna", at="living_room", text=None, **turn
    ):
        """Say "turn on the light", have it go to an area, react, and let a day pass."""
        entity_id = f"light.{area}_light"
        start, speaker = self.clock.now(), Speaker(person=person, device_id=at, spoken_in=at)
        on = Change(entity_id, start, {"power": True, "brightness": 100}, WALL)
        action = replace(self.action(entity_id), changes=(on,))
        self.say(text or "turn on the light", speaker=speaker, actions=(action,), **turn)
        if then:
            self.say(then, speaker=speaker)
        if undo:
            self.learner.outcomes.see(Change(entity_id, start + 3, {"power": False}, WALL))
        self.wait(start + 86400 - self.clock.now())
        return action

    def prompt(
        self, person="anna", spoken_in="living_room", period="evening", language="en", **more
    ):
        request = PromptRequest(
            person=person, spoken_in=spoken_in, period=period, language=language, **more
        )
        return self.learner.prompt.build(request).text
