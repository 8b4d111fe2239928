"""Holds 100,000 turns in 20 conversations at once, with reloads and Redis restarts in between."""

import argparse
import asyncio
from collections import Counter
import gc
import json
import logging
from pathlib import Path
import sys
from tempfile import TemporaryDirectory
import time
import traceback
from typing import Any
import warnings

from .cost.house import House, furnished

# isort: split
from homeassistant import block_async_io
from homeassistant.components.conversation.chat_log import DATA_CHAT_LOGS, DATA_SUBSCRIPTIONS
from homeassistant.helpers.chat_session import DATA_CHAT_SESSION
from redis.asyncio import Redis

from house import RedisServer

CONVERSATIONS = 20
PHASES = 10
WINDOW = 2
TURNS_A_CONVERSATION = 4
RELOADS = 4
BLOCKS_A_TURN_ALLOWED = 0.1
NOT_OURS = ("has not been tested by Home Assistant", "zlib_ng")


class Complaints(logging.Handler):
    """Counts what is logged as a warning or worse, apart from the outages that we cause."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: Counter[str] = Counter()

    def emit(self, record: logging.LogRecord) -> None:
        text = record.getMessage()
        outage = ".storage" in record.name and "Redis" in text and not record.exc_info
        if not outage and not any(words in text for words in NOT_OURS):
            trace = traceback.format_exception(*record.exc_info) if record.exc_info else []
            self.lines[f"{record.name}: {text[:300]} {''.join(trace)}"] += 1


async def converse(house: House, who: int, turns: int, done: Counter[str]) -> None:
    """Hold short conversations about one lamp: three commands, then a word about the last."""
    lamp, conversation_id = house.lamps[who], None
    for number in range(turns):
        if number % TURNS_A_CONVERSATION == 0:
            conversation_id = f"{who}-{done['turns']}"
        if number % TURNS_A_CONVERSATION == TURNS_A_CONVERSATION - 1:
            corrects = number % 8 == 3
            result = await house.say(
                "no, 40 percent" if corrects else "thanks", who, conversation_id
            )
            done["actions"] += corrects and result.response.error_code is None  # We carry it out.
        else:
            await house.toggle(lamp, who, conversation_id)
            done["actions"] += 1
        done["turns"] += 1
        await asyncio.sleep(0)


async def blocks_in_use(house: House) -> int:
    """Return the memory blocks in use, once Home Assistant has dropped its chat logs."""
    await asyncio.sleep(WINDOW + 1)
    for session in house.hass.data[DATA_CHAT_SESSION].values():
        session.async_cleanup()
    house.hass.data[DATA_CHAT_SESSION].clear()
    assert not house.hass.data[DATA_CHAT_LOGS]
    await house.hass.async_block_till_done()
    gc.collect()
    return sys.getallocatedblocks()


async def outcomes_in_redis(url: str) -> list[str]:
    """Return the ids in Redis's list of outcomes."""
    async with Redis.from_url(url, driver_info=None) as client:
        items = await client.lrange("mha:outcome:results", 0, -1)
    return sorted(json.loads(item)["id"] for item in items)


def leftovers(house: House) -> dict[str, Any]:
    """Return what could outlive an unload."""
    ours = [task.get_name() for task in asyncio.all_tasks() if "jarvis_learning" in repr(task)]
    timers = [h for h in house.hass.loop._scheduled if not h.cancelled()]  # type: ignore[attr-defined]
    # The built-in agent's caches and core's stores add and drop listeners as they go.
    listeners = Counter(
        event
        for event, jobs in house.hass.bus._listeners.items()
        for job, _ in jobs
        if "DefaultAgent" not in repr(job.target) and event != "homeassistant_final_write"
    )
    return {f"listeners for {event}": count for event, count in listeners.items()} | {
        "chat log subscribers": len(house.hass.data.get(DATA_SUBSCRIPTIONS, ())),
        "tasks": ours,
        "timers": sum("jarvis_learning" in repr(timer) for timer in timers),
    }


async def endure(house: House, server: RedisServer, turns: int) -> dict[str, bool]:
    """Run the phases, and return each check's result."""
    entries, done, blocks = house.hass.config_entries, Counter[str](), []
    await converse(house, 0, 8, Counter())  # Core adds listeners in its first conversation.
    options = {"outcome_tracker": {"observation_delay_seconds": WINDOW}}
    await house.add_integration(options, redis_url=server.url, key_prefix="mha")
    await entries.async_unload(house.entry.entry_id)
    await house.hass.async_block_till_done()
    before = leftovers(house)
    await entries.async_setup(house.entry.entry_id)
    each = turns // PHASES // CONVERSATIONS
    for phase in range(PHASES):
        talking = asyncio.gather(*(converse(house, n, each, done) for n in range(CONVERSATIONS)))
        await asyncio.sleep(0.5)
        await asyncio.to_thread(
            server.wipe if phase % 2 else lambda: (server.stop(), server.start())
        )
        await talking
        if phase < RELOADS:  # After the last one, a leak has time to show.
            await entries.async_reload(house.entry.entry_id)
        blocks.append(await blocks_in_use(house))
        print(f"{done['turns']:>7} turns, {blocks[-1]} blocks of memory", flush=True)
    stats = await house.call("get_stats")
    local = sorted(outcome.id for outcome in house.coordinator.learner.outcomes.results)
    deadline = time.monotonic() + 120
    while await outcomes_in_redis(server.url) != local and time.monotonic() < deadline:
        await asyncio.sleep(1)
    remote = await outcomes_in_redis(server.url)
    await entries.async_unload(house.entry.entry_id)
    await house.hass.async_block_till_done()
    outcomes = sum(stats["outcomes"].values())
    exchanges = sum(category["total"] for category in stats["quality"].values())
    growth = (blocks[-1] - blocks[PHASES // 2 - 1]) / (turns / 2)
    left = {kind: now for kind, now in leftovers(house).items() if now != before.get(kind)}
    return {
        f"{outcomes} outcomes for {done['actions']} actions": outcomes == done["actions"],
        f"{exchanges} exchanges for {done['turns']} turns": exchanges == done["turns"],
        f"Redis holds the {len(local)} listed outcomes once each": remote == local,
        f"{growth:.3f} blocks kept for each turn of the second half": growth
        < BLOCKS_A_TURN_ALLOWED,
        f"listeners, tasks or timers left after unload: {left or 0}": not left,
    }


async def main(turns: int) -> bool:
    """Print each check, and return whether all hold."""
    complaints = Complaints()
    logging.getLogger().addHandler(complaints)
    logging.captureWarnings(True)
    logging.getLogger().addHandler(logging.NullHandler())
    warnings.filterwarnings("always", module="custom_components")
    with TemporaryDirectory() as folder, RedisServer(Path(folder)) as server:
        async with furnished(400) as house:
            block_async_io._IN_TESTS = False  # Or it would let file access pass.
            block_async_io.enable()
            checks = await endure(house, server, turns)
            logging.getLogger().removeHandler(complaints)
            checks[
                f"{complaints.lines.total()} warnings or errors in the log"
            ] = not complaints.lines
    for line, count in complaints.lines.most_common(10):
        print(f"{count} times: {line}")
    for check, holds in checks.items():
        print("ok    " if holds else "FAILED", check)
    return all(checks.values())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=100_000)
    sys.exit(0 if asyncio.run(main(parser.parse_args().turns)) else 1)
