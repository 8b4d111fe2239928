"""Life going on after a command. None of it says anything about what was wanted."""

from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from random import Random

from . import sentences
from .habits import DEFAULT, PLAYER, REST, ROOMS, TASTES, entities, room_of
from .home import ADD_ON, MOTION_ROOMS
from .results import Command
from .stage import Stage, wrong_devices

BRIEF_LIGHT, WALK_AFTER_ON, WALK_AFTER_OFF = 0.20, 0.15, 0.25
USUAL_ROUTE = 0.8
BRIEF_MUSIC = 0.30
FAMILY_TALK = 0.08
ADD_ON_FLOW, VALVE_DRIFT = 0.06, 0.30
MOTION, GUEST_AT_THE_WALL = 0.12, 0.25
_WAYS = {"wall": 50, "voice": 40, "app": 10}
_WORDS = {"wall": "at the wall", "voice": "by voice", "app": "in the app"}
_FLOWS = {"light": 40, "cover": 60, "fan": 30, "climate": 20}  # A flow always sets the same level.

type Event = tuple[float, Callable[[], Awaitable[None]]]


class Life:
    """Draws what follows a command, and lets it happen in the order of time."""

    def __init__(self, stage: Stage, *, is_as_wanted: bool) -> None:
        self._stage, self._home, self._wish = stage, stage.home, stage.wish
        self._request = stage.wish.request
        self._devices = entities(self._wish.place, self._request.domain)
        self._command = stage.result.commands[0]
        self._is_as_wanted = is_as_wanted

    async def go_on(self, since: float) -> None:
        """Count the seconds from the moment at which the person had what they asked for."""
        parts = (self._use, self._talk, self._add_on, self._valve, self._motion, self._guest)
        events = [event for part in parts for event in part(self._stage.dice(part.__name__))]
        for second, happen in sorted(events, key=lambda event: event[0]):
            await self._home.wait(since + second - self._home.now())
            await happen()

    def _note(self, sequel: str) -> None:
        """Name what followed the command. The parts are drawn with the weightiest first."""
        self._command.sequel = self._command.sequel or sequel

    def _use(self, random: Random) -> Iterator[Event]:
        """Use a light or music briefly, or walk on to the next room."""
        if not self._is_as_wanted:
            return
        domain, is_on, luck = self._request.domain, self._request.verb != "stop", random.random()
        way = random.choices(list(_WAYS), list(_WAYS.values()))[0]
        stop = partial(self._stop, random, way)
        if domain == PLAYER and is_on and luck < BRIEF_MUSIC:
            self._note(f"Music paused {_WORDS[way]}")
            yield random.uniform(40, 90), stop
        elif domain == "light" and is_on and luck < BRIEF_LIGHT + WALK_AFTER_ON:
            walks = luck >= BRIEF_LIGHT
            self._note(f"Light off {_WORDS[way]}" + (", on in the next room" if walks else ""))
            yield (second := random.uniform(20, 150)), stop
            if walks:
                yield second + random.uniform(2, 10), partial(self._arrive, random, way)
        elif domain == "light" and not is_on and luck < WALK_AFTER_OFF:
            self._note("Light on in the next room")
            yield random.uniform(2, 10), partial(self._arrive, random, way)

    async def _stop(self, random: Random, way: str) -> None:
        request, place = self._request, self._wish.place
        if way == "voice":
            # Naming the place keeps a habit from being corrected where nobody counts it.
            named = request.named or (None if place == request.spoken_in else place)
            await self._speak(random, request.spoken_in, "stop", named, place)
        else:
            await self._stage.by_hand(way, dict.fromkeys(self._devices, REST[request.domain]))

    async def _arrive(self, random: Random, way: str) -> None:
        request, household, here = self._request, self._wish.household, self._request.spoken_in
        elsewhere = random.choice([room for room in ROOMS if room != here])
        room = household.routes[here] if random.random() < USUAL_ROUTE else elsewhere
        lights, levels = entities(room, "light"), self._home.levels()
        if room == room_of(self._wish.place) or any(levels[light] for light in lights):
            return
        situation = (request.person, "light", room, request.period, self._wish.day)
        wanted = household.preferences
        if way == "voice" and not (wanted.place(*situation) or wanted.level(*situation)):
            await self._home.set_at_wall(
                dict.fromkeys(lights, 0)
            )  # They forget their last brightness.
            await self._speak(random, room, "start", None, room)
        else:
            await self._stage.by_hand(way, {lights[0]: DEFAULT["light"]})

    async def _speak(
        self, random: Random, room: str, verb: str, named: str | None, place: str
    ) -> None:
        """Give a command that plain Assist gets right. What goes wrong is put right by hand."""
        domain, time = self._request.domain, self._home.now()
        level = (REST if verb == "stop" else DEFAULT)[domain]
        wanted = {**self._home.levels(), **dict.fromkeys(entities(place, domain), level)}
        text = random.choice(sentences.commands(self._wish.language, domain, verb, named))
        await self._stage.say(text, room)
        wrong = wrong_devices(self._home.levels(), wanted)
        sequel = "Nothing: it ended a brief use, or lit the next room"
        self._stage.result.commands.append(Command(time, not wrong, True, sequel))
        if wrong:
            await self._stage.by_hand("wall", wrong)

    def _talk(self, random: Random) -> Iterator[Event]:
        is_satellite = self._request.spoken_in in self._wish.household.satellites
        if is_satellite and random.random() < FAMILY_TALK:
            self._note("Family talk")
            text = sentences.family_talk(random, self._wish.language)
            yield random.uniform(4, 40), partial(self._overhear, text)

    async def _overhear(self, text: str) -> None:
        await self._home.wait(1)  # What was done in the app has arrived.
        before = self._home.levels()
        await self._stage.remark(text)
        if wrong := wrong_devices(self._home.levels(), before):
            self._command.is_spoilt = True
            await self._stage.by_hand("wall", wrong)

    def _add_on(self, random: Random) -> Iterator[Event]:
        level = _FLOWS.get(self._request.domain)
        if level and self._request.verb != "stop" and random.random() < ADD_ON_FLOW:
            self._note("An add-on set a level")
            yield random.uniform(5, 120), partial(self._run_flow, level)

    async def _run_flow(self, level: int) -> None:
        self._stage.tell(f"an add-on sets {self._wish.place} to {level}")
        await self._home.set_in_app(ADD_ON, dict.fromkeys(self._devices, level))
        await self._home.wait(3)

    def _valve(self, random: Random) -> Iterator[Event]:
        if self._request.domain == "climate" and random.random() < VALVE_DRIFT:
            self._note("The valve moved by itself")
            yield random.uniform(10, 150), partial(self._drift, random.choice((0.5, 0.5, -0.5)))

    async def _drift(self, step: float) -> None:
        self._stage.tell(f"the valve moves by {step}")
        levels = self._home.levels()
        await self._home.set_at_wall({valve: levels[valve] + step for valve in self._devices})

    def _motion(self, random: Random) -> Iterator[Event]:
        if random.random() < MOTION:
            self._note("A motion automation")
            room, second = room_of(self._wish.place), 0.0
            sensor = room if room in MOTION_ROOMS else random.choice(MOTION_ROOMS)
            for is_detected in (True, False):
                second += random.uniform(10, 60)
                yield second, partial(self._trip, sensor, is_detected)

    async def _trip(self, room: str, is_detected: bool) -> None:
        self._stage.tell(f"motion in the {room} {'starts' if is_detected else 'ends'}")
        await self._home.motion(room, is_detected)
        await self._home.wait(1)

    def _guest(self, random: Random) -> Iterator[Event]:
        wish, domain = self._wish, self._request.domain
        may_meddle = wish.has_guests and wish.household.has_habits and domain in TASTES
        if may_meddle and random.random() < GUEST_AT_THE_WALL:
            self._note("A guest worked a device")
            devices = entities(random.choice((room_of(wish.place), random.choice(ROOMS))), domain)
            levels = dict.fromkeys(devices, random.choice((REST[domain], *TASTES[domain])))
            yield random.uniform(10, 100), partial(self._stage.by_hand, "wall", levels)
