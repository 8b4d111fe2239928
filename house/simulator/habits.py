"""What the household wants and never tells: its hidden preferences."""

from dataclasses import dataclass, replace
from random import Random

from ..sim_house import plan

PEOPLE = (*plan.PEOPLE, "david")
ROOMS = tuple(plan.AREAS)
SHARED_SPEAKER = "kitchen"  # A satellite: it cannot tell who speaks.
LAMPS = {lamp.area: entity_id for entity_id, lamp in plan.LAMPS.items()}
HOURS = {"morning": (6, 11), "afternoon": (11, 17), "evening": (17, 23), "night": (23, 25)}
PERIODS = tuple(HOURS)
CHANGE_DAY = 14
WEEK = tuple(range(7))  # Day 1 is a Monday.

PLAYER = "media_player"

# A level is a brightness, speed or position in percent, or a temperature. Music plays at 100.
REST = {"light": 0, "fan": 0, "cover": 100, "climate": 18, PLAYER: 0}
DEFAULT = {"light": 100, "fan": 50, "cover": 0, PLAYER: 100}
TASTES = {
    "light": (10, 20, 30, 40, 50, 60, 70),
    "fan": (20, 30, 80, 100),
    "cover": (20, 30, 50, 70),
}
TOLERANCE = {"light": 7, "fan": 7, "cover": 7, "climate": 0.5, PLAYER: 0}
_DOMAINS = ("light", "light", "light", "cover", "fan")


def entities(place: str, domain: str) -> tuple[str, ...]:
    """Return the devices that a place stands for. A place is a room or a lamp."""
    if place not in ROOMS:
        return (place,)
    lamp = (LAMPS[place],) if domain == "light" and place in LAMPS else ()
    return (f"{domain}.{place}_{plan.NOUNS[domain][0]}", *lamp)


def room_of(place: str) -> str:
    """Return the room of a place or of any device."""
    lamps = {lamp: room for room, lamp in LAMPS.items()}
    return lamps.get(place) or next(room for room in ROOMS if room in place)


@dataclass(frozen=True)
class Habit:
    """In `room`, a request without a room means `place`; or its devices belong at `level`."""

    person: str | None  # None: everyone.
    domain: str
    room: str
    period: str | None  # None: all day.
    place: str | None = None
    level: int | None = None
    days: range = range(1, 1000)
    weekdays: tuple[int, ...] = WEEK
    is_awkward: bool = False  # No rule can say it, by its days or because nobody knows who speaks.

    def holds(self, person: str | None, domain: str, room: str, period: str, day: int) -> bool:
        """Tell whether it bears on a request."""
        return (
            (self.domain, self.room) == (domain, room)
            and self.person in {None, person}
            and self.period in {None, period}
            and day in self.days
            and (day - 1) % len(WEEK) in self.weekdays
        )


@dataclass(frozen=True)
class Preferences:
    """All habits of one household. Where none holds, what Assist does anyway is right."""

    habits: tuple[Habit, ...]

    def place(self, *situation: object) -> Habit | None:
        """Return the habit that says where, for the arguments of `Habit.holds`."""
        return next((h for h in self.habits if h.place and h.holds(*situation)), None)

    def level(self, *situation: object) -> Habit | None:
        """Return the habit that says how much, for the arguments of `Habit.holds`."""
        return next((h for h in self.habits if h.level is not None and h.holds(*situation)), None)


def draw_preferences(random: Random, *, all_shared: bool) -> Preferences:
    """Draw two habits for the household and three a person, or three shared ones a room.

    One changes on `CHANGE_DAY`.
    """
    owners = [(None, SHARED_SPEAKER, 2), *((person, None, 3) for person in PEOPLE)]
    if all_shared:
        owners = [(None, room, 3) for room in ROOMS]
    habits: list[Habit] = []
    for person, room, count in owners:
        for kind in ("place", "level", random.choice(("place", "level")))[:count]:
            while _clashes(habit := _draw_habit(random, person, room, kind), habits):
                pass
            habits.append(habit)
    old = habits.pop(random.randrange(len(habits)))
    return Preferences((*habits, replace(old, days=range(1, CHANGE_DAY)), _changed(random, old)))


def with_awkward_habits(random: Random, preferences: Preferences) -> Preferences:
    """Add one habit for weekends, one for working days, and one that only one person has."""
    habits = list(preferences.habits)
    for shape in (
        {"weekdays": WEEK[5:]},
        {"weekdays": WEEK[:5]},
        {"person": random.choice(PEOPLE)},
    ):
        kind, shared = random.choice(("place", "level")), [replace(h, person=None) for h in habits]
        while _clashes(habit := _draw_habit(random, None, random.choice(ROOMS), kind), shared):
            pass
        habits.append(replace(habit, is_awkward=True, **shape))
    return Preferences(tuple(habits))


def _draw_habit(random: Random, person: str | None, room: str | None, kind: str) -> Habit:
    domain = random.choice(_DOMAINS)
    room = room or random.choice([own for own in ROOMS if own != SHARED_SPEAKER])
    period = random.choice((None, None, None, "morning", "evening", "evening", "night"))
    if kind == "level":
        return Habit(person, domain, room, period, level=random.choice(TASTES[domain]))
    return Habit(person, domain, room, period, place=random.choice(other_places(room, domain)))


def other_places(room: str, domain: str) -> list[str]:
    """Return what someone in a room could mean instead of it. Its lamp is the likeliest."""
    lamp = [LAMPS[room]] * 3 if domain == "light" and room in LAMPS else []
    return [other for other in ROOMS if other != room] + lamp


def _clashes(new: Habit, habits: list[Habit]) -> bool:
    return any(
        (old.person, old.domain, old.room) == (new.person, new.domain, new.room)
        and (old.period == new.period or None in {old.period, new.period})
        for old in habits
    )


def _changed(random: Random, old: Habit) -> Habit:
    """Return another taste. One time in four the habit is given up."""
    new = replace(old, days=range(CHANGE_DAY, 1000))
    gives_up = random.random() < 0.25
    if old.level is None:
        places = [place for place in other_places(old.room, old.domain) if place != old.place]
        return replace(new, place=old.room if gives_up else random.choice(places))
    levels = [level for level in TASTES[old.domain] if abs(level - old.level) >= 20]
    return replace(new, level=DEFAULT[old.domain] if gives_up else random.choice(levels))
