"""One wish, acted out: the request, the reaction and whatever interferes."""

from dataclasses import dataclass, field
from random import Random

from homeassistant.helpers.intent import IntentResponseType

from . import sentences
from .assistants import Assistant
from .habits import DEFAULT, REST, ROOMS, TASTES, TOLERANCE, entities, other_places, room_of
from .home import DEVICES, MOTION_ROOMS, Home, Levels, domain_of
from .script import GUEST, Wish

NOISE = 0.10
MISHEARD, MISHEARD_AGAIN = 0.07, 0.25
THANKS = 0.12
NEW_CONVERSATION = 0.25  # A follow-up that comes under a new conversation id.
MOTION, GUEST_AT_THE_WALL = 0.12, 0.25
PATIENCE = {1: 25, 2: 40, 3: 25, 4: 10}  # Tries before giving up, and their weights.
# How each person reacts to a mistake.
_WAYS = ("voice", "wall", "app", "not at all")
_TEMPERS = {
    "anna": (65, 15, 10, 10),
    "ben": (30, 40, 10, 20),
    "clara": (50, 15, 15, 20),
    "david": (35, 25, 10, 30),
    GUEST: (40, 40, 0, 20),
}


@dataclass(frozen=True)
class Reply:
    """What the assistant said, and whether it was of no use."""

    text: str
    failed: bool


@dataclass
class Result:
    """What came of a wish."""

    wish: Wish
    is_right: bool | None = None  # None: no device was meant, or the request was never heard.
    corrected: bool = False
    replies: list[Reply] = field(default_factory=list)


def starting_levels(wish: Wish) -> Levels:
    """Return the house before a wish: at rest, but for what is about to be stopped."""
    levels = {entity: REST[domain_of(entity)] for entity in DEVICES}
    if (request := wish.request).verb == "stop":
        for room in (request.spoken_in, room_of(wish.place)):
            levels |= dict.fromkeys(entities(room, request.domain), DEFAULT[request.domain])
    return levels


def wrong_devices(found: Levels, wanted: Levels) -> Levels:
    """Return the wanted level of each device that is noticeably off it."""
    return {
        entity: level
        for entity, level in wanted.items()
        if abs(found[entity] - level) > TOLERANCE[domain_of(entity)]
    }


class Scene:
    """Each part has its own dice, so that every assistant meets the same luck."""

    def __init__(self, home: Home, assistant: Assistant, wish: Wish) -> None:
        self._home, self._assistant, self._wish = home, assistant, wish
        self._request = wish.request
        self._before = starting_levels(wish)
        self._chat: str | None = None
        self._result = Result(wish)

    async def play(self) -> Result:
        if await self._ask(self._dice("ask")):
            await self._assistant.acted(self._wish, self._before)
            wanted = self._house_with(self._wish.place, self._wish.level)
            self._result.is_right = not wrong_devices(self._home.levels(), wanted)
            await self._react(self._dice("react"))
            await self._interfere(self._dice("interfere"))
        return self._result

    def _dice(self, part: str) -> Random:
        return Random(self._wish.dice + part)

    def _house_with(self, place: str, level: int) -> Levels:
        return {**self._before, **dict.fromkeys(entities(place, self._request.domain), level)}

    async def _say(self, text: str, *, is_hopeless: bool = False) -> None:
        request, wish = self._request, self._wish
        result = await self._home.say(
            request.user, request.spoken_in, text, wish.language, self._assistant.agent, self._chat
        )
        self._chat = result.conversation_id
        failed = is_hopeless or result.response.response_type is IntentResponseType.ERROR
        speech = result.response.speech.get("plain", {}).get("speech", "")
        self._result.replies.append(Reply(speech, failed))
        await self._home.wait(4)

    async def _ask(self, random: Random) -> bool:
        """Ask until heard or out of patience. Returns whether a device command was heard."""
        verb, chance = self._request.verb, MISHEARD
        text = random.choice(self._wish.wordings())
        for _ in range(random.choices(list(PATIENCE), list(PATIENCE.values()))[0]):
            if verb == "unsupported":
                await self._say(text, is_hopeless=True)
            elif random.random() < chance:
                garbled = random.choice(sentences.wordings(self._wish.language, "misheard"))
                await self._say(garbled, is_hopeless=True)
                chance = MISHEARD_AGAIN
            else:
                await self._say(text)
                return verb != "question"
        return False

    async def _react(self, random: Random) -> None:
        is_noise, thanks = random.random() < NOISE, random.random() < THANKS
        way = random.choices(_WAYS, _TEMPERS[self._request.person])[0]
        if random.random() < NEW_CONVERSATION:
            self._chat = None
        await self._home.wait(random.uniform(0, 8) if way == "voice" else random.uniform(2, 45))
        if is_noise:
            await self._whim(random, way)
        elif self._result.is_right:
            if thanks:
                await self._thank(random)
        elif way != "not at all":
            self._result.corrected = True
            await self._correct(random, way, self._wish.place, self._wish.level)

    async def _thank(self, random: Random) -> None:
        await self._say(random.choice(sentences.wordings(self._wish.language, "thanks")))

    async def _whim(self, random: Random, way: str) -> None:
        """React in a way that has nothing to do with the wish."""
        domain, wish = self._request.domain, self._wish
        whim = random.choice(("silence", "thanks", "undo", "place", "level"))
        if whim == "thanks":
            await self._thank(random)
        elif whim == "undo":
            await self._home.wall(self._before)
        elif whim == "place":
            place = random.choice(other_places(room_of(wish.place), domain))
            await self._correct(random, way, place, wish.level)
        elif whim == "level":
            level = random.choice(TASTES.get(domain, (17, 20, 24)))
            await self._correct(random, way, wish.place, level)

    async def _correct(self, random: Random, way: str, place: str, level: int) -> None:
        """Put things right. What words do not achieve is done by hand."""
        wanted = self._house_with(place, level)
        if way == "voice":
            await self._correct_by_voice(random, place, level)
            await self._home.wait(random.uniform(3, 15))
        for entity, target in wrong_devices(self._home.levels(), wanted).items():
            if way == "app" and self._request.person != GUEST:
                await self._home.app(self._request.person, {entity: target})
            else:
                is_dial = 0 < target < 100 and domain_of(entity) != "climate"
                await self._home.wall({entity: target + (random.randint(-4, 4) if is_dial else 0)})
            await self._home.wait(random.uniform(2, 10))

    async def _correct_by_voice(self, random: Random, place: str, level: int) -> None:
        request, language = self._request, self._wish.language
        targets = entities(place, request.domain)
        wanted = self._house_with(place, level)
        found = self._home.levels()
        moved = {entity for entity in DEVICES if found[entity] != self._before[entity]}
        if moved != set(targets):
            await self._say(sentences.other_place(random, language, place))
            found = self._home.levels()
            if found[targets[0]] == self._before[targets[0]] != wanted[targets[0]]:
                spelt_out = (language, request.domain, request.verb, place, request.value)
                await self._say(random.choice(sentences.commands(*spelt_out)))
        found = self._home.levels()
        if request.domain != "climate" and targets[0] in wrong_devices(found, wanted):
            now = found[targets[0]]
            await self._say(sentences.other_level(random, language, request.domain, level, now))

    async def _interfere(self, random: Random) -> None:
        domain, room = self._request.domain, room_of(self._wish.place)
        if random.random() < MOTION:
            sensor = room if room in MOTION_ROOMS else random.choice(MOTION_ROOMS)
            for is_detected in (True, False):
                await self._home.wait(random.uniform(10, 60))
                await self._home.motion(sensor, is_detected)
        elif self._wish.has_guests and domain in TASTES and random.random() < GUEST_AT_THE_WALL:
            await self._home.wait(random.uniform(10, 100))
            devices = entities(random.choice((room, random.choice(ROOMS))), domain)
            level = random.choice((REST[domain], *TASTES[domain]))
            await self._home.wall(dict.fromkeys(devices, level))
