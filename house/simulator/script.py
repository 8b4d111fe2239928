"""The wishes of one household, day by day. They depend on its kind and seed alone."""

from dataclasses import dataclass, replace
from random import Random

from . import sentences
from .habits import (
    DEFAULT,
    HOURS,
    LAMPS,
    PERIODS,
    PLAYER,
    REST,
    ROOMS,
    SHARED_SPEAKER,
    TASTES,
    Habit,
    Preferences,
    room_of,
)
from .household import Household, Kind, draw_household
from .sayings import Saying, draw_sayings

GUEST = "guest"
GERMAN_SHARE = {"anna": 1.0, "ben": 0.0, "clara": 0.7, "david": 0.3, GUEST: 0.5}
HABIT_A_DAY = 0.75  # The chance that a habit comes up on a day.
SAYING_A_DAY = 0.6
OTHER_WISHES_A_DAY = 9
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
    household: Household
    saying: Saying | None = None

    @property
    def user(self) -> str | None:
        """Who Home Assistant takes the speaker for."""
        return self.household.user(self.request.person, self.request.spoken_in)

    @property
    def suits_plain_assist(self) -> bool:
        """Tell whether what is meant is what the built-in agent does anyway."""
        request = self.request
        is_default = request.verb != "start" or self.level == DEFAULT[request.domain]
        return is_default and self.place == (request.named or request.spoken_in)

    def wordings(self) -> list[str]:
        """Return every way to ask for it."""
        request = self.request
        if request.verb in {"question", "unsupported"}:
            return sentences.wordings(self.language, request.verb, request.spoken_in)
        return sentences.commands(
            self.language, request.domain, request.verb, request.named, request.value
        )


@dataclass(frozen=True)
class Script:
    """A household and its wishes, in order."""

    household: Household
    wishes: tuple[Wish, ...]
    days: int

    @property
    def preferences(self) -> Preferences:
        """What the household means."""
        return self.household.preferences


def write_script(seed: int, days: int, kind: Kind = Kind.MIXED) -> Script:
    """Draw a household and what it wishes for."""
    random = Random(f"{kind} {seed}")
    household = draw_household(random, kind, seed)
    script = script_for(random, household, days)
    return _with_sayings(Random(f"words {seed}"), script) if kind is Kind.SAYINGS else script


def _with_sayings(random: Random, script: Script) -> Script:
    """Add wishes in people's own words, in the slots that are left."""
    household, wishes = script.household, list(script.wishes)
    languages = {p: "de" if random.random() < GERMAN_SHARE[p] else "en" for p in household.people}
    levels = {saying: random.choice(TASTES["light"]) for saying in draw_sayings(random, languages)}
    for day in range(1, script.days + 1):
        for saying, value in levels.items():
            taken, period = {wish.second for wish in wishes if wish.day == day}, _any_period(random)
            free = [second for second in _slots(random, period) if second not in taken]
            if not free or random.random() >= SAYING_A_DAY:
                continue
            room, domain = saying.spoken_in or random.choice(ROOMS), saying.domain
            request = Request(saying.person, room, period, domain, saying.verb, saying.place, value)
            place, level, _ = _meaning(random, household, request, day)
            meaning = (saying.language, place, level, (), False, str(random.random()))
            wishes.append(Wish(request, day, free[0], *meaning, household, saying))
    return replace(script, wishes=tuple(sorted(wishes, key=lambda wish: (wish.day, wish.second))))


def script_for(random: Random, household: Household, days: int) -> Script:
    """Draw what a given household wishes for."""
    wishes = [wish for day in range(1, days + 1) for wish in _day(random, household, day)]
    return Script(household, tuple(wishes), days)


def _day(random: Random, household: Household, day: int) -> list[Wish]:
    habits = [habit for habit in household.routines.habits if day in habit.days]
    people, near_misses = household.people, range(household.near_misses_a_day)
    requests = [_habitual(random, people, h) for h in habits if random.random() < HABIT_A_DAY]
    requests += [_near_miss(random, people, random.choice(habits)) for _ in near_misses]
    requests += [_any_request(random, people) for _ in range(OTHER_WISHES_A_DAY)]
    if has_guests := random.random() < household.guest_days:
        domains = random.choices(("light", "light", "cover", "fan"), k=3)
        requests += [Request(GUEST, SHARED_SPEAKER, "evening", domain) for domain in domains]
    free = {period: _slots(random, period) for period in PERIODS}
    wishes = []
    for request in requests:
        if not free[request.period]:
            continue  # The night is short.
        is_german = random.random() < GERMAN_SHARE[request.person] and household.speaks_german
        language = "de" if is_german else "en"
        meaning = _meaning(random, household, request, day)
        second, dice = free[request.period].pop(), str(random.random())
        wishes.append(Wish(request, day, second, language, *meaning, has_guests, dice, household))
    return sorted(wishes, key=lambda wish: wish.second)


def _slots(random: Random, period: str) -> list[int]:
    start, end = HOURS[period]
    slots = list(range(start * 3600 + 60, end * 3600 - 60, SLOT))
    random.shuffle(slots)
    return slots


def _any_period(random: Random) -> str:
    return random.choices(PERIODS, _PERIOD_WEIGHTS)[0]


def _habitual(random: Random, people: tuple[str, ...], habit: Habit) -> Request:
    """Return a request that the habit bears on."""
    person, period = habit.person or random.choice(people), habit.period or _any_period(random)
    request = Request(person, habit.room, period, habit.domain)
    if habit.place:
        return replace(request, verb="stop") if random.random() < 0.25 else request
    return replace(request, named=habit.room) if random.random() < 0.3 else request


def _near_miss(random: Random, people: tuple[str, ...], habit: Habit) -> Request:
    """Return a habit's request with one thing changed, where a rule that is too wide does harm."""
    request = _habitual(random, people, habit)
    changes = [
        {"person": random.choice(people)},
        {"spoken_in": random.choice(ROOMS)},
        {"period": _any_period(random)},
        {"named": random.choice((habit.room, random.choice(ROOMS)))},
        {"verb": "stop"},
    ]
    if habit.domain == "light":
        changes.append({"verb": "set", "value": random.choice(TASTES["light"])})
    return replace(request, **random.choice(changes))


def _any_request(random: Random, people: tuple[str, ...]) -> Request:
    domain = random.choices(("light", "cover", "fan", "climate", PLAYER), (6, 2, 1, 1, 2))[0]
    verbs = ("start", "stop", "set", "question", "unsupported")
    verb = random.choices(verbs, (35, 30, 12, 15, 8))[0]
    places = (*ROOMS, *LAMPS.values()) if domain == "light" else ROOMS
    named = random.choice(places) if random.random() < 0.5 else None
    request = Request(random.choice(people), random.choice(ROOMS), _any_period(random), domain)
    if verb in {"question", "unsupported"}:
        return replace(request, verb=verb, domain="light")
    if domain == "climate":
        return replace(request, verb="set", named=named, value=random.randint(19, 23))
    if verb == "set" and domain in {"light", "cover"}:
        named = named or (request.spoken_in if domain == "cover" else None)
        return replace(request, verb=verb, named=named, value=random.choice(TASTES[domain]))
    return replace(request, verb="stop" if verb == "stop" else "start", named=named)


def _meaning(
    random: Random, household: Household, request: Request, day: int
) -> tuple[str, int, tuple[Habit, ...]]:
    """Return the place and level that are meant, and the habits that say so."""
    person, domain, period = request.person, request.domain, request.period
    preferences = household.preferences
    if person == GUEST and household.has_habits:
        return request.spoken_in, random.choice((DEFAULT[domain], *TASTES[domain][:2])), ()
    where = (
        None if request.named else preferences.place(person, domain, request.spoken_in, period, day)
    )
    if where and request.verb == "stop" and where.place not in ROOMS:
        where = None  # Whoever means one lamp by "lights on" still means all by "lights off".
    place = request.named or (where and where.place) or request.spoken_in
    much = None
    if request.verb == "start":
        much = preferences.level(person, domain, room_of(place), period, day)
        level = much.level if much else DEFAULT[domain]
    else:
        level = request.value if request.verb == "set" else REST[domain]
    return place, level, tuple(habit for habit in (where, much) if habit)
