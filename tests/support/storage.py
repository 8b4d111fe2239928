"""Looks at what is stored, as a person with an editor and `redis-cli` would."""

import asyncio
import json
from pathlib import Path
import time

import redis

from custom_components.jarvis_learning.core.codec import encode
from custom_components.jarvis_learning.storage.remote.layout import place_of

PROBLEM = "binary_sensor.jarvis_learning_storage_problem"
CORRECTION = {"action_type": "set_light", "area": "living_room", "to_area": "bedroom"}


def connect(url):
    return redis.Redis.from_url(url, decode_responses=True, socket_timeout=10)


def dump(client, pattern="*"):
    """Return every key with its content: a string, a list, a dict or a set."""
    readers = {
        "string": client.get,
        "list": lambda key: client.lrange(key, 0, -1),
        "hash": client.hgetall,
        "set": client.smembers,
    }
    kinds = {key: client.type(key) for key in client.keys(pattern)}
    return {key: readers[kind](key) for key, kind in sorted(kinds.items()) if kind != "none"}


def entries(client, table, prefix="mha"):
    """Return the records of a table in Redis."""
    place = place_of(table)
    key = f"{prefix}:{place.key}"
    return [
        json.loads(e) for e in (client.lrange(key, 0, -1) if place.is_list else client.hvals(key))
    ]


def ids(records):
    """Return the ids in order, with any that is there twice."""
    return sorted(record["id"] for record in records)


def tables_of(ledger):
    """Return every record by table, as JSON values in the order of their ids."""
    return {
        name: [encode(record) for record in sorted(table, key=lambda record: record.id)]
        for name, table in ledger.tables.items()
    }


def tables_in(client, names, prefix="mha"):
    """Return the same from Redis."""
    return {name: sorted(entries(client, name, prefix), key=lambda e: e["id"]) for name in names}


def files(config_dir):
    """Return the content of each of our files by name."""
    paths = Path(config_dir, ".storage").glob("jarvis_learning*")
    return {path.name: path.read_bytes() for path in paths}


async def eventually(check, seconds=30):
    """Wait until a function returns something truthy."""
    deadline = time.monotonic() + seconds
    while not (answer := check()):
        assert time.monotonic() < deadline, f"Still {answer!r}"
        await asyncio.sleep(0.02)
    return answer
