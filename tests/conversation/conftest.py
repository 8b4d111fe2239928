"""Turns that fail or succeed the way real agents make them."""

import pytest

from custom_components.jarvis_learning.core.facts import Failure, ToolCall


class Talk:
    """Shorthand for a bench's turns."""

    def __init__(self, bench):
        self.bench = bench

    def works(self, text, entity_id="light.floor_lamp", wanted=None, **fields):
        action = self.bench.action(entity_id, wanted)
        call = ToolCall(name="HassTurnOn", arguments={})
        reply = "Turned on the light"
        return self.bench.say(text, reply, actions=(action,), tool_calls=(call,), **fields)

    def misses(self, text, **fields):
        return self.bench.say(text, "Sorry, no.", failure=Failure.NO_TARGET, **fields)

    def puzzles(self, text, reply="Sorry, I couldn't understand that", **fields):
        return self.bench.say(text, reply, failure=Failure.NOT_UNDERSTOOD, **fields)

    def model_misses(self, name, times=1, text="turn on that thing", **fields):
        call = ToolCall(name="HassTurnOn", arguments={"name": name}, failure=Failure.NO_TARGET)
        calls = (call,) * times
        return self.bench.say(text, "That failed.", tool_calls=calls, by_model=True, **fields)

    def pause(self, seconds=400):
        self.bench.clock.advance(seconds)

    @property
    def results(self):
        return [exchange.result for exchange in self.bench.learner.quality.exchanges]

    def rows(self, person=None):
        return self.bench.learner.fixes.items(person, "en")


@pytest.fixture
def talk(bench, caplog):
    yield Talk(bench)
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
