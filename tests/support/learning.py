"""The learner without Home Assistant, and shorthand for the turns that tests tell it."""

from datetime import datetime

from custom_components.jarvis_learning.core.facts import Failure, Speaker, ToolCall
from house.engine import ZONE, Engine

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
