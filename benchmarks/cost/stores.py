"""Teaches rules and phrases, and fills the stores with sixty days of made-up turns."""

import asyncio
from dataclasses import replace
from itertools import cycle, islice, product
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
from custom_components.jarvis_learning.core.record import DAY, new_id
from custom_components.jarvis_learning.features.knowledge.engine import (
    Entry,
    EntrySource,
    EntryStatus,
    EntryType,
)
from custom_components.jarvis_learning.features.knowledge.engine.store import MAX_ENTRIES
from house.sim_house.plan import AREAS

from .house import House
from .manual import WORDS, prose

DAYS = 60
TURNS = 1500
RULES = 20
PHRASES = 50
LARGEST = {"outcome_tracker": {"max_results": 20_000}, "correction_memory": {"max_entries": 5000}}
_VALUES = {
    "set_light": ("brightness", 30),
    "set_cover": ("position", 30),
    "set_fan": ("speed", 30),
    "set_climate": ("temperature", 21),
    "set_media_player": ("volume", 30),
}
_OCCASIONS = (
    "movie",
    "dinner",
    "reading",
    "party",
    "yoga",
    "homework",
    "nap",
    "tea",
    "game",
    "gym",
)
_MOODS = ("time", "mode", "hour", "mood", "session")
_NOT_UNDERSTOOD = "Sorry, I couldn't understand that"


async def install(house: House, options: dict[str, dict[str, int]] | None = None) -> None:
    """Add the integration with full stores, 20 approved rules and 50 phrases."""
    await house.add_integration(options)
    await _live(house)
    await teach(house)
    for _ in range(12):
        await house.call("generate_report")
    await house.skip(600)


async def teach(house: House) -> None:
    """Approve the household's rules and phrases. No rule is for the office's lights."""
    for (action_type, (attribute, value)), area in product(_VALUES.items(), AREAS):
        wish = {"area": area, "attribute": attribute, "value": value}
        if (action_type, area) == ("set_light", "office"):
            wish = {"spoken_in": "kitchen", "to_area": "bedroom"}
        await house.call("add_rule", action_type=action_type, **wish)
    command = {"intent": "HassTurnOn", "entity_ids": ["light.floor_lamp"]}
    for occasion, mood in product(_OCCASIONS, _MOODS):
        await house.call("add_rule", phrase=f"{occasion} {mood}", commands=[command])
    rules = house.coordinator.learner.rules.table
    assert sum(rule.status == "approved" for rule in rules) == RULES + PHRASES


async def enlarge(house: House) -> None:
    """Copy outcomes and corrections up to their bounds, and add 25,000 passages."""
    coordinator, chance = house.coordinator, random.Random(2)
    tables, now = coordinator.env.ledger.tables, coordinator.clock.now()
    for table in (tables["outcomes"], tables["corrections"]):
        for record in islice(cycle(list(table)), table.limit() - len(table)):
            table.store(replace(record, id=new_id(record.time)))
        table.load(())
    for number in range(MAX_ENTRIES):
        manual = number // 500
        entry = Entry(
            id=new_id(now),
            time=now,
            type=EntryType.EXAMPLE,
            text=prose(chance, 40),
            status=EntryStatus.APPROVED,
            source=EntrySource.UPLOAD,
            subject=f"appliance {manual}",
            file_name=f"manual {manual}.pdf",
            document_id=f"manual{manual}",
            page=number % 500 + 1,
        )
        tables["knowledge"].store(entry)
    async with coordinator.storing():
        coordinator.env.ledger.restored.send()
    await coordinator.library.indexer.async_ready()


async def _live(house: House) -> None:
    coordinator, chance = house.coordinator, random.Random(1)
    await coordinator.observer.async_settle()
    start = coordinator.clock.now() - DAYS * DAY
    for number in range(TURNS):
        now = start + (number + 1) * DAYS * DAY / (TURNS + 1)
        with patch.object(coordinator.clock, "now", lambda now=now: now):
            _live_one_exchange(house, chance, now)
            _close_windows(house)
        if number % 100 == 0:
            await asyncio.sleep(0)


def _close_windows(house: House) -> None:
    timers = house.coordinator._alarms._timers
    for key in [key for key in timers if isinstance(key, tuple) and key[0] == "watch"]:
        if timer := timers.get(key):
            timer._run()
            timer.cancel()


def _live_one_exchange(house: House, chance: random.Random, now: float) -> None:
    coordinator, who = house.coordinator, chance.randrange(len(AREAS))
    speaker, areas = coordinator.speaker(*house.speaker(who)), list(AREAS)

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
    room = chance.randrange(len(areas))
    entity_id = f"light.{areas[room]}_light"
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
        say(f"no, {20 + 5 * room} percent", _NOT_UNDERSTOOD)
    elif draw < 0.6:
        say(f"no, the {AREAS[areas[room - 1]].name}", _NOT_UNDERSTOOD)
    elif draw < 0.75:
        say("that was wrong", _NOT_UNDERSTOOD)
