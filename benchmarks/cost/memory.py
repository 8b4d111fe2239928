"""Measures how much a fresh process grows: code, libraries and SQLite's pages count."""

import gc
import logging
import os
from pathlib import Path
import random
import subprocess
import sys
from tempfile import TemporaryDirectory

from .clock import move_the_time_of_day
from .house import House, house_of
from .manual import prose

PAGES = 200
_LINES, _WORDS = 40, 10


def growth(entities: int) -> tuple[float, float]:
    """Return the megabytes with nothing learned, and with a manual of 200 pages."""
    from tests.support.documents import pdf  # The fresh process must not have it.

    chance = random.Random(3)
    pages = ("\n".join(prose(chance, _WORDS) for _ in range(_LINES)) for _ in range(PAGES))
    with TemporaryDirectory() as folder:
        (manual := Path(folder, "manual.pdf")).write_bytes(pdf(*pages))
        command = [sys.executable, "-m", __name__, str(entities), str(manual)]
        empty, with_manual = map(float, subprocess.check_output(command).split())
    return empty, with_manual


async def _resident(house: House) -> float:
    for text in ("turn on the desk lamp", "turn off the desk lamp"):
        await house.speak(text)
        await house.skip(360)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


async def _measure(house: House, manual: Path) -> None:
    without = await _resident(house)
    assert not any(name.startswith("custom_components.jarvis") for name in sys.modules)
    await house.add_integration()
    empty = await _resident(house)
    house.hass.config.allowlist_external_dirs.add(str(manual.parent))
    assert len((await house.call("add_knowledge", path=str(manual)))["ids"]) >= PAGES
    assert (await house.call("search_knowledge", query="descale the kettle"))["items"]
    print(empty - without, await _resident(house) - without)


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    move_the_time_of_day()
    with house_of(int(sys.argv[1])) as fresh:
        fresh.run(_measure(fresh, Path(sys.argv[2])))
