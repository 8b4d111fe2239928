"""Evenings of corrections and outcomes, without Home Assistant."""

from dataclasses import replace

import pytest

from custom_components.jarvis_learning.core.facts import Change, Origin, OriginKind, Speaker
from custom_components.jarvis_learning.core.preference import PreferenceKind
from custom_components.jarvis_learning.learning.corrections import (
    CorrectionSource,
    StoredCorrection,
)
from custom_components.jarvis_learning.learning.prompt import PromptRequest

WALL = Origin(OriginKind.DEVICE)


class Life:
    def __init__(self, bench):
        self.bench, self.learner, self.env = bench, bench.learner, bench.env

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
        self.bench.clock.advance(60)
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
        bench, entity_id = self.bench, f"light.{area}_light"
        start, speaker = bench.clock.now(), Speaker(person=person, device_id=at, spoken_in=at)
        on = Change(entity_id, start, {"power": True, "brightness": 100}, WALL)
        action = replace(bench.action(entity_id), changes=(on,))
        bench.say(text or "turn on the light", speaker=speaker, actions=(action,), **turn)
        if then:
            bench.say(then, speaker=speaker)
        if undo:
            self.learner.outcomes.see(Change(entity_id, start + 3, {"power": False}, WALL))
        bench.clock.advance(start + 86400 - bench.clock.now())
        return action

    def prompt(
        self, person="anna", spoken_in="living_room", period="evening", language="en", **more
    ):
        request = PromptRequest(
            person=person, spoken_in=spoken_in, period=period, language=language, **more
        )
        return self.learner.prompt.build(request).text


@pytest.fixture
def life(bench):
    return Life(bench)
