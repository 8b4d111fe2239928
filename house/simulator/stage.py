"""The voices and hands of one scene. All that they do goes into the scene's story."""

from random import Random

from ..sim_house.plan import domain_of
from .habits import TOLERANCE
from .home import Home, Levels
from .results import Reply, Result
from .script import GUEST

IN_EARSHOT = {"kitchen": "living_room", "living_room": "kitchen"}
HEARD_TWICE = 0.25  # The chance that someone in those rooms stands where both speakers hear.
_SECOND_SATELLITE_LAG = 0.4
_LOOK_AFTER = 4


def wrong_devices(found: Levels, wanted: Levels) -> Levels:
    """Return the wanted level of each device that is noticeably off it."""
    return {
        entity: level
        for entity, level in wanted.items()
        if abs(found[entity] - level) > TOLERANCE[domain_of(entity)]
    }


class Stage:
    """What the person who has a wish can do about it."""

    def __init__(self, home: Home, agent: str | None, result: Result) -> None:
        self.home, self.result, self.wish = home, result, result.wish
        self.chats: dict[str, str | None] = {}  # Each speaker has its own conversation.
        self._agent = agent
        self._before: Levels = {}  # The house before the last sentence.
        neighbour = IN_EARSHOT.get(self.wish.request.spoken_in)
        is_between = self.dice("earshot").random() < HEARD_TWICE
        self._also_hears = is_between and neighbour in self.wish.household.satellites and neighbour

    def dice(self, part: str) -> Random:
        """Each part has its own dice, so that every assistant meets the same luck."""
        return Random(self.wish.dice + part)

    def tell(self, line: str) -> None:
        """Add a line to the story."""
        self.result.story.append(f"{self.home.now() - self.result.time:3.0f} s {line}")

    async def say(self, text: str, room: str | None = None) -> Reply:
        """Speak to one speaker, and give the devices time."""
        reply = await self._heard(text, room or self.wish.request.spoken_in)
        await self._look()
        return reply

    async def remark(self, text: str) -> Reply:
        """Say something that a second satellite may hear too."""
        reply = await self._heard(text, self.wish.request.spoken_in)
        if self._also_hears:
            await self.home.wait(_SECOND_SATELLITE_LAG)
            await self._heard(text, self._also_hears)
        await self._look()
        return reply

    async def by_hand(self, way: str, levels: Levels) -> None:
        """Work devices in the app if that is the way and the person has it, else at the wall."""
        person = self.wish.request.person
        if way == "app" and person != GUEST:
            self.tell(f"in the app: {levels}")
            await self.home.set_in_app(person, levels)
        else:
            self.tell(f"at the wall: {levels}")
            await self.home.set_at_wall(levels)

    async def _heard(self, text: str, room: str) -> Reply:
        wish = self.wish
        user = wish.household.user(wish.request.person, room)
        self._before = self.home.levels()
        reply, self.chats[room] = await self.home.speak(
            user, room, text, wish.language, self._agent, self.chats.get(room)
        )
        self.tell(f"{room} hears {text!r}: {reply.text!r}")
        return reply

    async def _look(self) -> None:
        await self.home.wait(_LOOK_AFTER)
        if moved := wrong_devices(self._before, self.home.levels()):
            self.result.story[-1] += f" {moved}"
