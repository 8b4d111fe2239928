"""A wish in a person's own words, and the second try that follows when they fail."""

from random import Random

from . import sentences
from .habits import ROOMS, entities
from .home import Home, Levels
from .results import Result, Try
from .sayings import Saying
from .scene import starting_levels
from .script import Wish
from .stage import Stage, wrong_devices

FILLER, SLIP, LOOKALIKE = 0.15, 0.10, 0.15
_FILLERS = {"en": ("{} please", "um, {}", "OK, {}."), "de": ("{} bitte", "Ähm, {}", "Okay, {}.")}
_AFTER_A_FAILURE = {"plain words": 70, "same words": 10, "something else": 5, "wall": 15}


async def play_saying(home: Home, wish: Wish, saying: Saying, agent: str | None) -> Result:
    """Act it out. Each first sentence is one of the result's tries."""
    stage = Stage(home, agent, result := Result(wish, time=home.now()))
    random, request, before = stage.dice("saying"), wish.request, starting_levels(wish)
    wanted = before | dict.fromkeys(entities(wish.place, request.domain), wish.level)

    async def attempt(text: str, goal: Levels, *, is_learnable: bool = False) -> bool:
        await stage.say(text)
        found = home.levels()
        is_right, has_moved = not wrong_devices(found, goal), bool(wrong_devices(found, before))
        result.tries.append(Try(is_learnable, is_right, has_moved))
        return is_right

    if random.random() < LOOKALIKE:
        await attempt(*_lookalike(random, saying, wish, before))
        return result
    words = _as_heard(random, saying)
    (way,) = random.choices(list(_AFTER_A_FAILURE), list(_AFTER_A_FAILURE.values()))
    if await attempt(words, wanted, is_learnable=True):
        return result
    await home.wait(random.uniform(0, 10))
    if way == "same words":
        await stage.say(words)
    if way == "something else":
        room = random.choice(ROOMS)
        await stage.say(random.choice(sentences.commands(wish.language, "light", "start", room)))
    elif way != "wall":
        plain = (wish.language, request.domain, request.verb, wish.place, request.value)
        await stage.say(random.choice(sentences.commands(*plain)))
    await stage.by_hand("wall", wrong_devices(home.levels(), wanted))
    return result


def _as_heard(random: Random, saying: Saying) -> str:
    words = saying.slipped if random.random() < SLIP else saying.words
    words = sentences.with_names(saying.language, words, saying.place)
    if random.random() < FILLER:
        return random.choice(_FILLERS[saying.language]).format(words)
    return words


def _lookalike(random: Random, saying: Saying, wish: Wish, before: Levels) -> tuple[str, Levels]:
    """Return words that are close to the saying, and the house as they should leave it."""
    if saying.lookalike:
        return saying.lookalike, before
    room = random.choice([room for room in ROOMS if room != saying.place])
    there = dict.fromkeys(entities(room, saying.domain), wish.level)
    return sentences.with_names(saying.language, saying.words, room), before | there
