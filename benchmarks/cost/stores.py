"""Fills the stores with sixty days of made-up turns, through the real trackers."""

import asyncio
import random
from unittest.mock import patch

from custom_components.jarvis_learning.core.facts import (
    Action,
    Change,
    Failure,
    Origin,
    OriginKind,
    Target,
    Turn,
)

from .house import ROOMS, LargeHouse

DAYS = 60
TURNS = 1500
WORDS = ("filter", "kettle", "descale", "boiler", "router", "bins", "winter", "plants", "oven")


def options_for(scale: int) -> dict[str, dict[str, int]]:
    """Return the settings for stores of this many times the default size."""
    return {
        "outcome_tracker": {"max_results": 500 * scale},
        "correction_memory": {"max_entries": 200 * scale},
    }


async def fill(house: LargeHouse, scale: int) -> dict[str, int]:
    """Fill every store to its bound, and return the tables' sizes."""
    coordinator, chance = house.coordinator, random.Random(1)
    await coordinator.observer.async_settle()
    start, turns = coordinator.clock.now() - DAYS * 86400, TURNS * scale
    for number in range(turns):
        now = start + number * (DAYS - 1) * 86400 / turns
        with patch.object(coordinator.clock, "now", lambda now=now: now):
            _live_one_exchange(house, chance, now)
            house.ring("watch")
        if number % 100 == 0:
            await asyncio.sleep(0)
    for number in range(100 * scale):
        text = f"Note {number}: " + " ".join(chance.choices(WORDS, k=40))
        await house.call("add_knowledge", text=text)
    for _ in range(12):
        await house.call("generate_report")
    await coordinator.storage.async_flush()
    return {name: len(table) for name, table in coordinator.env.ledger.tables.items()}


def _live_one_exchange(house: LargeHouse, chance: random.Random, now: float) -> None:
    coordinator, who = house.coordinator, chance.randrange(len(house.users))
    speaker = coordinator.speaker(house.users[who], house.speakers[who])

    def say(text: str, reply: str, **more: object) -> None:
        fields = {"time": now, "ended": now, "speaker": speaker, "language": "en"} | more
        coordinator.take_turn(Turn(id=coordinator.env.new_id(), text=text, reply=reply, **fields))

    draw = chance.random()
    if draw < 0.2:
        name = f"{chance.choice(WORDS)} {chance.choice(WORDS)}"
        reply = f"Sorry, I am not aware of any device called {name}"
        say(f"turn on the {name}", reply, failure=Failure.NO_TARGET)
        return
    if draw < 0.35:
        say("how is the weather", "Error", failure=Failure.AGENT_ERROR)
        return
    room = chance.randrange(len(ROOMS))
    entity_id = house.devices[room * 50].entity_id
    target = Target(
        entity_id=entity_id, before={"power": False}, wanted={"power": True}, rounding={}
    )
    on = Change(entity_id, now, {"power": True, "brightness": 100}, Origin(OriginKind.DEVICE))
    action_id = coordinator.env.new_id()
    action = Action(
        id=action_id, time=now, action_type="set_light", targets=(target,), changes=(on,)
    )
    say("turn on the light", "Turned on the light", actions=(action,))
    if draw < 0.5:
        say(f"no, {20 + 5 * room} percent", "Sorry, I couldn't understand that")
    elif draw < 0.6:
        say(f"no, the {ROOMS[who + 4]}", "Sorry, I couldn't understand that")
    elif draw < 0.75:
        say("that was wrong", "Sorry, I couldn't understand that")
