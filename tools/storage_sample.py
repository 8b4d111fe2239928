"""Writes the sample of the stored format: `python -m tools.storage_sample`.

A real Home Assistant learns a short story, with a real Redis. A sample stays as it is once its
format is released, because it stands for the data that households have.
"""

import asyncio
import json
from pathlib import Path
import tempfile
import time

from custom_components.jarvis_learning.features.thresholds.engine.records import MIN_REACTIONS
from custom_components.jarvis_learning.storage import FORMAT_VERSION
from house import House, RedisServer
from tests.support.storage import connect, dump, files

SAMPLES = Path(__file__).parents[1] / "tests" / "storage" / "samples"
WINDOW_SECONDS = 5
SETTLE_SECONDS = 3


async def tell_story(house: House) -> None:
    """Leave a record in every table that a household's doings reach."""
    settings = {"observation_delay_seconds": WINDOW_SECONDS, "max_results": 800}
    await house.call(
        "configure",
        settings={"outcome_tracker": settings, "adaptive_thresholds": {"enabled": True}},
    )
    for chapter in (_failures, _outcomes, _corrections, _notifications, _knowledge):
        await chapter(house)
    await house.call("generate_report", language="en")
    await house.call("configure", settings={"outcome_tracker": {"observation_delay_seconds": 600}})
    await house.say("anna", "turn on the floor lamp")
    await asyncio.sleep(SETTLE_SECONDS)


async def _outcomes(house: House) -> None:
    await house.say("ben", "turn on the kitchen light")
    await house.say("ben", "thanks")
    await house.say("clara", "Schalte die Schreibtischlampe ein", language="de")
    await asyncio.sleep(1)
    await house.wall("light.desk_lamp", is_on=False)
    await asyncio.sleep(WINDOW_SECONDS)


async def _corrections(house: House) -> None:
    wish = {"action_type": "set_light", "area": "living_room", "to_area": "bedroom"}
    for _ in range(3):
        await house.call("record_correction", "ben", period="evening", **wish)


async def _failures(house: House) -> None:
    for _ in range(3):
        await house.call("record_error", error_type="service_unavailable", action_type="set_cover")
    conversation_id = None
    for _ in range(3):
        answer = await house.say("anna", "turn on the reading lamp", None, conversation_id)
        conversation_id = answer["conversation_id"]
    await house.say("anna", "no", None, conversation_id)  # It has offered to learn the sentence.
    [fix] = await house.records("fixes")
    await house.call("apply_fix", id=fix["id"], entity_id="light.floor_lamp")


async def _notifications(house: House) -> None:
    for kind in ("notice", "energy"):
        for number in range(MIN_REACTIONS):
            request = {"event_type": f"{kind}_{number}", "kind": kind, "deviation_percent": 60}
            sent = await house.call("request_notification", "ben", **request)
            reaction = {"notification_id": sent["notification_id"], "reaction": "dismissed"}
            await house.call("record_notification_feedback", "ben", **reaction)
    [proposal] = (await house.call("analyze_thresholds"))["proposals"]
    await house.call("resolve_proposal", proposal_id=proposal["id"], approve=True)


async def _knowledge(house: House) -> None:
    await house.call("add_knowledge", text="Die Mülltonne wird dienstags geleert.")
    await house.call("submit_feedback", "clara", rating="down", comment="Das war zu hell.")


def write_sample(directory: Path, house: House, url: str, now: float) -> None:
    """Copy the files, and every Redis key with its type and its time to live."""
    directory.mkdir(parents=True, exist_ok=True)
    for name in ("jarvis_learning", "jarvis_learning.journal"):
        (directory / name).write_bytes(files(house.dir)[name])
    with connect(url) as client:
        keys = {
            key: {
                "type": client.type(key),
                "ttl": client.ttl(key),
                "value": sorted(value) if isinstance(value, set) else value,
            }
            for key, value in dump(client).items()
        }
    document = json.dumps({"time": now, "keys": keys}, indent=1, ensure_ascii=False)
    (directory / "redis.json").write_text(document + "\n", encoding="utf-8")


async def main() -> None:
    """Tell the story, and end with a crash, so that the journal holds something."""
    with tempfile.TemporaryDirectory() as directory, RedisServer(Path(directory)) as redis:
        async with House(entry={"redis_url": redis.url}, llm=False) as house:
            await tell_story(house)
            reload = {"entry_id": house.entry_id}
            await house.call_service("anna", "homeassistant", "reload_config_entry", reload)
            await house.call("record_reaction", "anna", reaction="thanks")
            await asyncio.sleep(SETTLE_SECONDS)
            await house.kill9()
            write_sample(SAMPLES / f"format_{FORMAT_VERSION}", house, redis.url, time.time())


if __name__ == "__main__":
    asyncio.run(main())
