"""The trackers without Home Assistant: a clock to turn, a small house, and turns to tell."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo

from custom_components.jarvis_learning.core.environment import Environment
from custom_components.jarvis_learning.core.facts import (
    Action,
    Failure,
    Speaker,
    Target,
    ToolCall,
    Turn,
)
from custom_components.jarvis_learning.language import NamedArea, NamedEntity, load_reader
from custom_components.jarvis_learning.language.phrasebook import load_phrasebook
from custom_components.jarvis_learning.learner import Learner

ZONE = ZoneInfo("Europe/Berlin")
MONDAY_EVENING = datetime(2026, 3, 2, 19, 0, tzinfo=ZONE).timestamp()
AREAS = {
    "living_room": ("Living room", "Wohnzimmer"),
    "bedroom": ("Bedroom", "Schlafzimmer"),
    "kitchen": ("Kitchen", "Küche"),
    "office": ("Office", "Büro"),
}
KINDS = {"light": "light", "cover": "blind", "climate": "thermostat", "lock": "lock", "fan": "fan"}


@cache
def _words():
    return load_reader(), load_phrasebook()


class FakeClock:
    """The clock and the alarms. Time passes only in `advance`."""

    def __init__(self):
        self.time = MONDAY_EVENING
        self.alarms = {}

    def now(self):
        return self.time

    def local(self, time):
        return datetime.fromtimestamp(time, ZONE)

    def set(self, key, delay, action):
        self.alarms[key] = (self.time + max(delay, 0), action)

    def cancel(self, key):
        self.alarms.pop(key, None)

    def advance(self, seconds):
        end = self.time + seconds
        while due := [(when, key) for key, (when, _) in self.alarms.items() if when <= end]:
            self.time, key = min(due, key=lambda alarm: alarm[0])
            self.alarms.pop(key)[1]()
        self.time = end


@dataclass
class FakeHouse:
    """Four areas with five devices each, two named lamps, and Anna, Ben and Clara."""

    language: str = "en"
    temperature_unit: str = "°C"
    revision: int = 0
    areas: dict = field(default_factory=lambda: dict(AREAS))
    entities: dict = field(default_factory=dict)
    states: dict = field(default_factory=dict)
    switched: list = field(default_factory=list)

    def __post_init__(self):
        for area, (name, _) in self.areas.items():
            for domain, kind in KINDS.items():
                entity_id = f"{domain}.{area}_{kind}"
                self.entities[entity_id] = NamedEntity(entity_id, (f"{name} {kind}",), area)
        self.add(
            NamedEntity("light.floor_lamp", ("Floor lamp", "Stehlampe"), "living_room"),
            NamedEntity("light.desk_lamp", ("Desk lamp", "Schreibtischlampe"), "office"),
        )

    def add(self, *entities):
        """Add or replace entities, and read all names again."""
        self.entities |= {entity.entity_id: entity for entity in entities}
        areas = [NamedArea(area, names) for area, names in self.areas.items()]
        self.vocabulary = _words()[0].vocabulary(areas, self.entities.values())
        self.revision += 1

    def area_name(self, area_id):
        return self.areas[area_id][0] if area_id in self.areas else None

    def entity_name(self, entity_id):
        return self.entities[entity_id].names[0] if entity_id in self.entities else None

    def entity_area(self, entity_id):
        return self.entities[entity_id].area if entity_id in self.entities else None

    def entity_state(self, entity_id):
        return self.states.get(entity_id, "off" if entity_id in self.entities else None)

    def value_range(self, entity_id, attribute):
        return (7, 35) if attribute == "temperature" and self.temperature_unit == "°C" else None

    def is_exposed(self, entity_id):
        return entity_id in self.entities and self.entities[entity_id].exposed

    def is_guarded(self, entity_id):
        kind = self.entities[entity_id].device_class if entity_id in self.entities else None
        return entity_id.startswith(("lock.", "valve.", "alarm_")) or kind in ("garage", "gate")

    def exposed_entities(self, domain=None, area=None):
        return [
            entity.entity_id
            for entity in self.entities.values()
            if entity.exposed
            and domain in (None, entity.entity_id.partition(".")[0])
            and area in (None, entity.area)
        ]

    def switched_between(self, domain, start, end):
        return [change for change in self.switched if start <= change.time <= end]

    def person_name(self, person):
        return person.title() if person in ("anna", "ben", "clara") else None

    def person_entity_id(self, person):
        return f"person.{person}" if self.person_name(person) else None


class Bench:
    """A learner with its fakes. It starts on a Monday at 19:00."""

    def __init__(self):
        reader, phrases = _words()
        self.clock, self.house = FakeClock(), FakeHouse()
        self.env = Environment(
            clock=self.clock, alarms=self.clock, house=self.house, reader=reader, phrases=phrases
        )
        self.learner = Learner(self.env)
        self.env.ledger.restored.send()
        self.learner.outcomes.resume([])

    def configure(self, **sections):
        """Change settings, as in `configure(privacy={"store_transcripts": False})`."""
        old = self.env.settings
        new = {name: replace(getattr(old, name), **values) for name, values in sections.items()}
        self.learner.configure(replace(old, **new))

    def action(self, entity_id, wanted=None, before=None):
        """Return an action that turns an entity on, unless told otherwise. It has no reports."""
        before, wanted = before or {"power": False}, wanted or {"power": True}
        target = Target(entity_id=entity_id, before=before, wanted=wanted, rounding={})
        action_type = "set_" + entity_id.partition(".")[0]
        now = self.clock.now()
        return Action(id=self.env.new_id(), time=now, action_type=action_type, targets=(target,))

    def say(self, text, reply="Done.", *, person="anna", language="en", speaker=None, **fields):
        """Let the learner hear a turn, and one second pass."""
        now = self.clock.now()
        turn = Turn(
            id=self.env.new_id(),
            time=now,
            ended=now,
            speaker=speaker or Speaker(person=person),
            text=text,
            reply=reply,
            language=language,
            **fields,
        )
        heard = self.learner.hear(turn)
        self.clock.advance(1)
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

    def pause(self, seconds=400):
        self.clock.advance(seconds)

    @property
    def results(self):
        return [exchange.result for exchange in self.learner.quality.exchanges]

    def rows(self, person=None):
        return self.learner.fixes.items(person, "en")
