"""One wish, acted out: the request, the reaction and the life that follows."""

from random import Random
from typing import Protocol

from ..sim_house.plan import domain_of
from . import sentences
from .habits import DEFAULT, PLAYER, REST, TASTES, TOLERANCE, Habit, entities, other_places, room_of
from .home import DEVICES, Home, Levels
from .life import Life
from .results import Command, Reply, Result, Try
from .script import GUEST, Wish
from .stage import Stage, wrong_devices

MISHEARD_AGAIN = 0.25
NEW_CONVERSATION = 0.25  # A follow-up that comes under a new conversation id.
PATIENCE = {1: 25, 2: 40, 3: 25, 4: 10}  # Tries before giving up, and their weights.
_OUT_OF_MIND = 200  # Seconds after which a change is no reaction.
# How each person reacts to a mistake.
_WAYS = ("voice", "wall", "app", "not at all")
_TEMPERS = {
    "anna": (65, 15, 10, 10),
    "ben": (30, 40, 10, 20),
    "clara": (50, 15, 15, 20),
    "david": (35, 25, 10, 30),
    GUEST: (40, 40, 0, 20),
}


def starting_levels(wish: Wish) -> Levels:
    """Return the house before a wish: at rest, but for what is about to be stopped.

    If that is named, the speaker's room is in use too, and is to stay so.
    """
    levels = {entity: REST[domain_of(entity)] for entity in DEVICES}
    if (request := wish.request).verb == "stop":
        for room in (room_of(wish.place), *([request.spoken_in] if request.named else [])):
            levels |= dict.fromkeys(entities(room, request.domain), DEFAULT[request.domain])
    return levels


class Rival(Protocol):
    """A learner that reads no sentence, and is told what each one means."""

    async def acted(self, wish: Wish, before: Levels) -> None:
        """Follow a device command up, given the levels before it."""

    async def corrected(self, wish: Wish, place: str, level: int, wanted: Levels) -> None:
        """Carry a spoken correction out."""


class Scene:
    """What one person says and does to get one thing."""

    def __init__(self, home: Home, wish: Wish, agent: str | None = None) -> None:
        self._home, self._wish = home, wish
        self._request = wish.request
        self._before = starting_levels(wish)
        self._result = Result(wish, time=home.now())
        self._stage = Stage(home, agent, self._result)
        self._rival: Rival | None = None

    async def play(self, rival: Rival | None = None) -> Result:
        """Act it out."""
        self._rival = rival
        wish, result = self._wish, self._result
        if (since := await self._ask(self._stage.dice("ask"))) is None:
            return result
        if rival:
            await rival.acted(wish, self._before)
        result.is_right = self._is_as_wanted()
        result.missed = () if result.is_right else tuple(filter(self._was_missed, wish.habits))
        result.commands.append(Command(since, result.is_right, wish.suits_plain_assist))
        if await self._react(self._stage.dice("react")):
            since = self._home.now()
        await Life(self._stage, is_as_wanted=self._is_as_wanted()).go_on(since)
        return result

    def _house_with(self, place: str, level: int) -> Levels:
        return {**self._before, **dict.fromkeys(entities(place, self._request.domain), level)}

    def _is_as_wanted(self) -> bool:
        wanted = self._house_with(self._wish.place, self._wish.level)
        return not wrong_devices(self._home.levels(), wanted)

    def _moved(self) -> Levels:
        return wrong_devices(self._before, self._home.levels())

    def _was_missed(self, habit: Habit) -> bool:
        moved, domain = self._moved(), self._request.domain
        if habit.place:
            return set(moved) != set(entities(habit.place, domain))
        return not any(abs(level - habit.level) <= TOLERANCE[domain] for level in moved.values())

    async def _say(self, text: str, *, is_hopeless: bool = False) -> None:
        reply = await self._stage.say(text)
        self._result.replies.append(Reply(reply.text, is_hopeless or reply.failed))

    async def _remark(self, text: str) -> None:
        self._result.replies.append(reply := await self._stage.remark(text))
        language, is_meant = self._wish.language, self._result.corrected
        if (
            is_meant
            and self._request.person != GUEST
            and sentences.offers_a_rule(language, reply.text)
        ):
            await self._remark(self._stage.dice("yes").choice(sentences.wordings(language, "yes")))

    async def _ask(self, random: Random) -> float | None:
        """Ask until heard or out of patience. Returns when a device command was heard."""
        verb, chance = self._request.verb, self._wish.household.misheard
        text = random.choice(self._wish.wordings())
        for _ in range(random.choices(list(PATIENCE), list(PATIENCE.values()))[0]):
            if verb == "unsupported":
                await self._say(text, is_hopeless=True)
            elif random.random() < chance:
                await self._mishear(random)
                chance = MISHEARD_AGAIN
            else:
                time = self._home.now()
                await self._say(text)
                return None if verb == "question" else time
        return None

    async def _mishear(self, random: Random) -> None:
        """Be misheard. The scene goes on from the same house, whatever that did."""
        request, before = self._request, self._home.levels()
        said = (self._wish.language, request.domain, request.verb, request.named)
        await self._say(sentences.misheard(random, *said), is_hopeless=True)
        has_moved = bool(wrong_devices(self._home.levels(), before))
        self._result.tries.append(Try(False, has_moved and self._is_as_wanted(), has_moved))
        if has_moved:
            await self._home.wait(_OUT_OF_MIND)
            await self._home.set_at_wall(self._before)

    async def _react(self, random: Random) -> bool:
        """React, and return whether that was more than thanks."""
        is_noise = random.random() < self._wish.household.noise and self._wish.household.has_habits
        thanks = random.random() < self._wish.household.thanks
        way = random.choices(_WAYS, _TEMPERS[self._request.person])[0]
        if random.random() < NEW_CONVERSATION:
            self._stage.chats.clear()
        corrects = not self._result.is_right and way != "not at all"
        if not (is_noise or corrects):
            if thanks and self._result.is_right:
                await self._home.wait(random.uniform(0, 8))
                await self._thank(random)
            return False
        await self._home.wait(random.uniform(0, 8) if way == "voice" else random.uniform(2, 45))
        if is_noise:
            await self._whim(random, way)
        else:
            self._result.corrected = True
            await self._correct(random, way, self._wish.place, self._wish.level)
        return True

    async def _thank(self, random: Random) -> None:
        await self._remark(random.choice(sentences.wordings(self._wish.language, "thanks")))

    async def _whim(self, random: Random, way: str) -> None:
        """React in a way that has nothing to do with the wish."""
        domain, wish = self._request.domain, self._wish
        whim = random.choice(("silence", "thanks", "undo", "place", "level"))
        self._stage.tell(f"noise: {whim}")
        if whim == "thanks":
            await self._thank(random)
        elif whim == "undo":
            await self._home.set_at_wall(self._before)
        elif whim == "place":
            place = random.choice(other_places(room_of(wish.place), domain))
            await self._correct(random, way, place, wish.level)
        elif whim == "level" and domain != PLAYER:
            level = random.choice(TASTES.get(domain, (17, 20, 24)))
            await self._correct(random, way, wish.place, level)

    async def _correct(self, random: Random, way: str, place: str, level: int) -> None:
        """Put things right. What words do not achieve is done by hand."""
        wanted, most = self._house_with(place, level), self._wish.household.slip
        if way == "voice":
            await self._correct_by_voice(random, place, level)
            await self._home.wait(random.uniform(3, 15))
        for entity, target in wrong_devices(self._home.levels(), wanted).items():
            is_dial = way != "app" and 0 < target < 100 and domain_of(entity) != "climate"
            slip = random.randint(-most, most) if is_dial else 0
            await self._stage.by_hand(way, {entity: target + slip})
            await self._home.wait(random.uniform(2, 10))

    async def _correct_by_voice(self, random: Random, place: str, level: int) -> None:
        request, language = self._request, self._wish.language
        targets = entities(place, request.domain)
        wanted = self._house_with(place, level)
        if self._rival:
            await self._rival.corrected(self._wish, place, level, wanted)
            return
        if set(self._moved()) != set(targets):
            await self._remark(sentences.other_place(random, language, place))
            if self._home.levels()[targets[0]] == self._before[targets[0]] != wanted[targets[0]]:
                spelt_out = (language, request.domain, request.verb, place, request.value)
                await self._say(random.choice(sentences.commands(*spelt_out)))
        found = self._home.levels()
        if request.domain in TASTES and targets[0] in wrong_devices(found, wanted):
            now = found[targets[0]]
            await self._remark(sentences.other_level(random, language, request.domain, level, now))
