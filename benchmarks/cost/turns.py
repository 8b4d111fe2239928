"""Times the same turns in two houses by turns, so that other load hits both alike."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
import gc
from statistics import mean, median
import time
from typing import NamedTuple

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT

from .house import House, house_of
from .stores import install

ROUNDS = 160
WARM_UP = 16
QUIET = 360
"""Seconds after a turn: its window closes, and Home Assistant drops its chat log."""


class Turn(NamedTuple):
    """A sentence at a satellite."""

    text: str
    at: str = "office"
    agent: str = HOME_ASSISTANT_AGENT
    after: str | None = None
    """Said five seconds earlier, and not timed."""
    lights: str | None = None
    """The light that it must switch on. All are off before it."""


class Cost(NamedTuple):
    """CPU seconds of all threads."""

    reply: float
    """The median until the reply."""
    whole: float
    """The mean until all is quiet again, so that rare work such as a new snapshot counts."""


COMMANDS = tuple(
    Turn(text)
    for text in (
        "turn on the desk lamp",
        "set the desk lamp to 40 percent",
        "turn off the desk lamp",
        "turn on the light",
        "turn on the office plug",
        "turn off the light",
        "turn off the office plug",
        "turn off the fan in the bedroom",
    )
)
BEDROOM = Turn("turn on the light in the bedroom", lights="bedroom_light")
CORRECTION = Turn("no, the bedroom", after="turn on the light", lights="bedroom_light")
FLOOR_LAMP = Turn("turn on the floor lamp", lights="floor_lamp")
PHRASE = Turn("movie time", lights="floor_lamp")


@contextmanager
def two_houses(entities: int) -> Iterator[tuple[House, House]]:
    """Yield a house without the integration, and the same house with it."""
    with house_of(entities) as bare, house_of(entities) as ours:
        ours.run(install(ours))
        bare.run(bare.skip(600))
        gc.collect()
        gc.freeze()  # A full collection of two houses is nobody's cost.
        yield bare, ours
    gc.unfreeze()


def compare(*sides: tuple[House, Sequence[Turn]], rounds: int = ROUNDS) -> list[Cost]:
    """Return what its turns cost in each house."""
    samples: list[list[Cost]] = [[] for _ in sides]
    for number in range(WARM_UP + rounds):
        order: Callable[..., Iterator[int]] = reversed if number % 2 else iter
        for side in order(range(len(sides))):
            house, turns = sides[side]
            samples[side].append(house.run(take(house, turns[number % len(turns)])))
    kept = [costs[WARM_UP:] for costs in samples]
    return [Cost(median(c.reply for c in costs), mean(c.whole for c in costs)) for costs in kept]


async def take(house: House, turn: Turn) -> Cost:
    """Say a sentence, and let every timer run that it sets."""
    if turn.lights:
        for name in house.home.lit():
            house.home.devices[f"light.{name}"].report({"is_on": False})
        await house.skip(QUIET)
    if turn.after:
        await house.speak(turn.after, turn.at, turn.agent)
        await house.skip(5)
    started = time.process_time()
    reply = await house.speak(turn.text, turn.at, turn.agent)
    await house.skip(QUIET)
    whole = time.process_time() - started
    assert turn.lights is None or turn.lights in house.home.lit(), turn
    return Cost(reply, whole)
