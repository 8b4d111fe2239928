"""The wishes of one household, day by day. They depend on the seed alone."""

from dataclasses import dataclass, replace
from random import Random

from . import sentences
from .habits import (
    DEFAULT,
    HOURS,
    LAMPS,
    PEOPLE,
    PERIODS,
    REST,
    ROOMS,
    SHARED_SPEAKER,
    TASTES,
    Habit,
    Preferences,
    draw_preferences,
    room_of,
)

GUEST = "guest"
GERMAN_SHARE = {"anna": 1.0, "ben": 0.0, "clara": 0.7, "david": 0.3, GUEST: 0.5}
HABIT_A_DAY = 0.75  # The chance that a habit comes up on a day.
NEAR_MISSES_A_DAY = 5
OTHER_WISHES_A_DAY = 9
GUEST_DAYS = 0.15
SLOT = 480  # Seconds. No two wishes share a slot.
_PERIOD_WEIGHTS = (3, 2, 4, 1)


@dataclass(frozen=True)
class Request:
    """What someone asks for. The verb is start, stop, set, question or unsupported."""

    person: str
    spoken_in: str
    period: str
    domain: str
    verb: str = "start"
    named: str | None = None
    value: int = 0

    @property
    def user(self) -> str | None:
        """Return who Home Assistant takes the speaker for."""
        return None if self.spoken_in == SHARED_SPEAKER else self.person


@dataclass(frozen=True)
class Wish:
    """A request, what is meant by it, and the dice for all that follows."""

    request: Request
    day: int
    second: int  # Since the midnight that starts the day.
    language: str
    place: str
    level: int
    habits: tuple[Habit, ...]
    has_guests: bool
    dice: str

    def wordings(self) -> list[str]:
        request = self.request
        if request.verb in {"question", "unsupported"}:
            return sentences.wordings(self.language, request.verb, request.spoken_in)
        return sentences.commands(
            self.language, request.domain, request.verb, request.named, request.value
        )


@dataclass(frozen=True)
class Script:
    """A household and its wishes, in order."""

    preferences: Preferences
    wishes: tuple[Wish, ...]
    days: int


def write_script(seed: int, days: int) -> Script:
    """Draw a household and what it wishes for."""
    random = Random(seed)
    preferences = draw_preferences(random)
    wishes = [wish for day in range(1, days + 1) for wish in _day(random, preferences, day)]
    return Script(preferences, tuple(wishes), days)


def _day(random: Random, preferences: Preferences, day: int) -> list[Wish]:
    habits = [habit for habit in preferences.habits if day in habit.days]
    requests = [_habitual(random, habit) for habit in habits if random.random() < HABIT_A_DAY]
    requests += [_near_miss(random, random.choice(habits)) for _ in range(NEAR_MISSES_A_DAY)]
    requests += [_any_request(random) for _ in range(OTHER_WISHES_A_DAY)]
    if has_guests := random.random() < GUEST_DAYS:
        domains = random.choices(("light", "light", "cover", "fan"), k=3)
        requests += [Request(GUEST, SHARED_SPEAKER, "evening", domain) for domain in domains]
    free = {period: _slots(random, period) for period in PERIODS}
    wishes = []
    for request in requests:
        language = "de" if random.random() < GERMAN_SHARE[request.person] else "en"
        meaning = _meaning(random, preferences, request, day)
        second, dice = free[request.period].pop(), str(random.random())
        wishes.append(Wish(request, day, second, language, *meaning, has_guests, dice))
    return sorted(wishes, key=lambda wish: wish.second)


def _slots(random: Random, period: str) -> list[int]:
    start, end = HOURS[period]
    slots = list(range(start * 3600 + 60, end * 3600 - 60, SLOT))
    random.shuffle(slots)
    return slots


def _any_period(random: Random) -> str:
    return random.choices(PERIODS, _PERIOD_WEIGHTS)[0]


def _habitual(random: Random, habit: Habit) -> Request:
    """Return a request that the habit bears on."""
    person, period = habit.person or random.choice(PEOPLE), habit.period or _any_period(random)
    request = Request(person, habit.room, period, habit.domain)
    if habit.place:
        return replace(request, verb="stop") if random.random() < 0.25 else request
    return replace(request, named=habit.room) if random.random() < 0.3 else request


def _near_miss(random: Random, habit: Habit) -> Request:
    """Return a habit's request with one thing changed, where a rule that is too wide does harm."""
    request = _habitual(random, habit)
    changes = [
        {"person": random.choice(PEOPLE)},
        {"spoken_in": random.choice(ROOMS)},
        {"period": _any_period(random)},
        {"named": random.choice((habit.room, random.choice(ROOMS)))},
        {"verb": "stop"},
    ]
    if habit.domain == "light":
        changes.append({"verb": "set", "value": random.choice(TASTES["light"])})
    return replace(request, **random.choice(changes))


def _any_request(random: Random) -> Request:
    domain = random.choices(("light", "cover", "fan", "climate"), (6, 2, 1, 1))[0]
    verbs = ("start", "stop", "set", "question", "unsupported")
    verb = random.choices(verbs, (35, 30, 12, 15, 8))[0]
    places = (*ROOMS, *LAMPS.values()) if domain == "light" else ROOMS
    named = random.choice(places) if random.random() < 0.5 else None
    request = Request(random.choice(PEOPLE), random.choice(ROOMS), _any_period(random), domain)
    if verb in {"question", "unsupported"}:
        return replace(request, verb=verb, domain="light")
    if domain == "climate":
        return replace(request, verb="set", named=named, value=random.randint(19, 23))
    if verb == "set" and domain != "fan":
        named = named or (request.spoken_in if domain == "cover" else None)
        return replace(request, verb=verb, named=named, value=random.choice(TASTES[domain]))
    return replace(request, verb="stop" if verb == "stop" else "start", named=named)


def _meaning(
    random: Random, preferences: Preferences, request: Request, day: int
) -> tuple[str, int, tuple[Habit, ...]]:
    """Return the place and level that are meant, and the habits that say so."""
    person, domain, period = request.person, request.domain, request.period
    if person == GUEST:
        return request.spoken_in, random.choice((DEFAULT[domain], *TASTES[domain][:2])), ()
    where = (
        None if request.named else preferences.place(person, domain, request.spoken_in, period, day)
    )
    place = request.named or (where and where.place) or request.spoken_in
    much = None
    if request.verb == "start":
        much = preferences.level(person, domain, room_of(place), period, day)
        level = much.level if much else DEFAULT[domain]
    else:
        level = request.value if request.verb == "set" else REST[domain]
    return place, level, tuple(habit for habit in (where, much) if habit)
