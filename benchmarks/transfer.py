"""How long a full import holds a real Home Assistant up, and how quickly bad input is refused."""

import asyncio
from collections.abc import Awaitable, Callable
import contextlib
import json
from pathlib import Path
from statistics import median
import tempfile
import time
from typing import Any

from house import House
from house.client import HouseError
from house.instance import CONFIGURATION

OUTCOMES, CORRECTIONS, RUNS = 20_000, 5000, 3
AREAS = ("living_room", "bedroom", "kitchen", "office")
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def full_export() -> dict[str, Any]:
    """Return an export with as many outcomes and corrections as the settings allow."""

    def rows(prefix: str, count: int, **fields: Any) -> list[dict[str, Any]]:
        common = {"person": "ben", "action_type": "set_light", "period": "evening", **fields}
        start = time.time() - count * 60
        return [
            {"id": f"{prefix}{n:022}", "time": start + n * 60, "area": AREAS[n % 4], **common}
            for n in range(count)
        ]

    kept = {"outcome": "positive", "reason": "kept", "final": True, "values": {"brightness": 40}}
    corrected = {"kind": "room", "source": "spoken", "to_area": "office", "text": "No, the office"}
    return {
        "integration": "jarvis_learning",
        "format": 1,
        "settings": {
            "outcome_tracker": {"max_results": OUTCOMES},
            "correction_memory": {"max_entries": CORRECTIONS},
        },
        "tables": {
            "outcomes": rows("o", OUTCOMES, entity_ids=["light.floor_lamp"], **kept),
            "corrections": rows("c", CORRECTIONS, **corrected),
        },
    }


async def timed(house: House, call: Awaitable[Any]) -> tuple[float, float]:
    """Return a call's seconds, and the longest wait of another user's request meanwhile."""
    start, longest = time.perf_counter(), 0.0
    task = asyncio.ensure_future(call)
    while not task.done():
        asked = time.perf_counter()
        await house.ws({"type": "auth/current_user"}, "ben")
        longest = max(longest, time.perf_counter() - asked)
        await asyncio.wait([task], timeout=0.005)
    await task
    return time.perf_counter() - start, longest


async def refused(call: Awaitable[Any]) -> None:
    """Wait for a call that must fail."""
    with contextlib.suppress(HouseError):
        await call
        raise AssertionError("It was accepted")


def cases(house: House, folder: Path) -> dict[str, Callable[[], Awaitable[Any]]]:
    """Write the files, and return the calls."""
    (folder / "full.json").write_text(json.dumps(full_export()))
    (folder / "deep.json").write_text("[" * 10_000_000)
    with (folder / "huge.json").open("wb") as file:
        file.truncate(51 * 2**20)

    def from_file(name: str) -> Awaitable[Any]:
        return house.call("import_data", path=str(folder / name))

    return {
        "import": lambda: from_file("full.json"),
        "import again": lambda: from_file("full.json"),
        "refuse 51 MB by path": lambda: refused(from_file("huge.json")),
        "refuse 3.5 MB as data": lambda: refused(house.call("import_data", data="x" * 3_670_016)),
        "refuse deep nesting": lambda: refused(from_file("deep.json")),
        "refuse an alias bomb": lambda: refused(house.call("configure", settings=BOMB)),
    }


async def main(folder: Path) -> None:
    """Print the medians."""
    core = CONFIGURATION["homeassistant"] | {"allowlist_external_dirs": [str(folder)]}
    async with House(llm=False, config={"homeassistant": core}) as house:
        calls = cases(house, folder)
        runs: dict[str, list[tuple[float, float]]] = {name: [] for name in calls}
        for _ in range(RUNS):
            await house.call("forget", everything=True)
            for name, call in calls.items():
                runs[name].append(await timed(house, call()))
        assert (await house.call("list_records", kind="outcomes", limit=0))["total"] == OUTCOMES
    whole = median(seconds for seconds, _ in runs["import"])
    print(f"{(folder / 'full.json').stat().st_size / 2**20:.1f} MB; shares are of one import")
    for name, results in runs.items():
        seconds, wait = map(median, zip(*results, strict=True))
        print(
            f"{name:22} {seconds * 1000:6.0f} ms ({seconds / whole:4.0%}),"
            f" longest wait {wait * 1000:4.0f} ms ({wait / whole:3.0%})"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        asyncio.run(main(Path(directory)))
