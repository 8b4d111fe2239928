"""The learner in the simulated house without Home Assistant, on a clock that is turned by hand."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

import homeassistant  # noqa: F401 - It must come before the integration, whose libraries it aliases.

from custom_components.jarvis_learning.core.environment import Environment
from custom_components.jarvis_learning.core.facts import Action, Change, Speaker, Target, Turn
from custom_components.jarvis_learning.devices import DeviceState, action_type_for
from custom_components.jarvis_learning.language import NamedArea, NamedEntity, load_reader
from custom_components.jarvis_learning.language.phrasebook import load_phrasebook
from custom_components.jarvis_learning.learner import Learner

from .sim_house.plan import AREAS, DEVICES, PEOPLE, TIME_ZONE, domain_of

ZONE = ZoneInfo(TIME_ZONE)
_reader, _phrases = cache(load_reader), cache(load_phrasebook)


class Clock:
    """A clock with its alarms. Time passes only in `advance`."""

    def __init__(self, start: float) -> None:
        self.time = start
        self.alarms: dict[Hashable, tuple[float, Callable[[], None]]] = {}

    def now(self) -> float:
        """Return the simulated time."""
        return self.time

    def local(self, time: float) -> datetime:
        """Return a time in the house's time zone."""
        return datetime.fromtimestamp(time, ZONE)

    def set(self, key: Hashable, delay: float, action: Callable[[], None]) -> None:
        """Run an action after a delay."""
        self.alarms[key] = (self.time + max(delay, 0), action)

    def cancel(self, key: Hashable) -> None:
        """Drop an alarm, if it is set."""
        self.alarms.pop(key, None)

    def advance(self, seconds: float) -> None:
        """Go forward, ringing each alarm on the way."""
        end = self.time + seconds
        while due := [(time, key) for key, (time, _) in self.alarms.items() if time <= end]:
            self.time, key = min(due, key=lambda alarm: alarm[0])
            self.alarms.pop(key)[1]()
        self.time = end


class Registry:
    """What the learner may ask about the house. A person's id is their name in lower case."""

    language = "en"
    temperature_unit = "°C"
    revision = 0

    def __init__(self) -> None:
        self.areas = {area_id: (area.name, area.german) for area_id, area in AREAS.items()}
        self.entities: dict[str, NamedEntity] = {}
        self.states: dict[str, str] = {}  # What is not here is off.
        self.switched: list[Change] = []
        self.add(*(NamedEntity(key, (d.name, d.german), d.area) for key, d in DEVICES.items()))

    def add(self, *entities: NamedEntity) -> None:
        """Add or replace entities, and read all names again."""
        self.entities |= {entity.entity_id: entity for entity in entities}
        areas = [NamedArea(area, names) for area, names in self.areas.items()]
        self.vocabulary = _reader().vocabulary(areas, self.entities.values())
        self.revision += 1

    def area_name(self, area_id: str) -> str | None:
        """Return the name of an area."""
        return self.areas[area_id][0] if area_id in self.areas else None

    def entity_name(self, entity_id: str) -> str | None:
        """Return the name of a device."""
        return self.entities[entity_id].names[0] if entity_id in self.entities else None

    def entity_area(self, entity_id: str) -> str | None:
        """Return the id of a device's area."""
        return self.entities[entity_id].area if entity_id in self.entities else None

    def entity_state(self, entity_id: str) -> str | None:
        """Return the state of a device."""
        return self.states.get(entity_id, "off" if entity_id in self.entities else None)

    def value_range(self, entity_id: str, attribute: str) -> tuple[float, float] | None:
        """Return a thermostat's limits."""
        return (7, 35) if attribute == "temperature" and self.temperature_unit == "°C" else None

    def is_exposed(self, entity_id: str) -> bool:
        """Tell whether Assist may work a device."""
        return entity_id in self.entities and self.entities[entity_id].exposed

    def is_guarded(self, entity_id: str) -> bool:
        """Tell what learning must leave alone."""
        kind = self.entities[entity_id].device_class if entity_id in self.entities else None
        return entity_id.startswith(("lock.", "valve.", "alarm_")) or kind in ("garage", "gate")

    def exposed_entities(self, domain: str | None = None, area: str | None = None) -> list[str]:
        """Return the exposed devices of a domain and an area."""
        return [
            entity_id
            for entity_id, entity in self.entities.items()
            if entity.exposed and domain in (None, domain_of(entity_id))
            if area in (None, entity.area)
        ]

    def switched_between(self, domain: str, start: float, end: float) -> list[Change]:
        """Return what was put into `switched` for that time."""
        return [change for change in self.switched if start <= change.time <= end]

    def person_name(self, person: str) -> str | None:
        """Return a person's name."""
        return person.title() if person in PEOPLE else None

    def person_entity_id(self, person: str) -> str | None:
        """Return a person's entity id."""
        return f"person.{person}" if person in PEOPLE else None


class Engine:
    """The real learner, which is told each turn as a fact."""

    def __init__(self, start: float) -> None:
        self.clock, self.house = Clock(start), Registry()
        self.env = Environment(
            clock=self.clock,
            alarms=self.clock,
            house=self.house,
            reader=_reader(),
            phrases=_phrases(),
        )
        self.learner = Learner(self.env)
        self.env.ledger.restored.send()
        self.learner.outcomes.resume([])

    def configure(self, **sections: dict[str, Any]) -> None:
        """Change settings, as in `configure(privacy={"store_transcripts": False})`."""
        old = self.env.settings
        new = {name: replace(getattr(old, name), **values) for name, values in sections.items()}
        self.learner.configure(replace(old, **new))

    def wait(self, seconds: float) -> None:
        """Let time pass."""
        self.clock.advance(seconds)

    def action(
        self, entity_id: str, wanted: DeviceState | None = None, before: DeviceState | None = None
    ) -> Action:
        """Return an action that turns an entity on, unless told otherwise. It has no reports."""
        before, wanted = before or {"power": False}, wanted or {"power": True}
        target = Target(entity_id=entity_id, before=before, wanted=wanted, rounding={})
        action_type = action_type_for(domain_of(entity_id))
        now = self.clock.now()
        return Action(id=self.env.new_id(), time=now, action_type=action_type, targets=(target,))

    def turn(
        self, speaker: Speaker, text: str, reply: str, language: str = "en", **fields: Any
    ) -> Turn:
        """Return a turn that is spoken now."""
        now = self.clock.now()
        return Turn(
            id=self.env.new_id(),
            time=now,
            ended=now,
            speaker=speaker,
            text=text,
            reply=reply,
            language=language,
            **fields,
        )
