"""Runs the launcher with every clock ahead by the seconds in a file, which may grow meanwhile.

The time of day and the event loop's clock move together, as if that time had passed: what was due
in it runs as soon as the loop wakes. They are replaced before Home Assistant binds their names.
"""

from datetime import UTC, datetime
import mmap
from pathlib import Path
import runpy
import sys
import time


def _move_clocks(path: str) -> None:
    with Path(path).open("rb") as file:
        ahead = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
    wall, monotonic = time.time, time.monotonic
    time.time = lambda: wall() + ahead[0]
    time.monotonic = lambda: monotonic() + ahead[0]

    from homeassistant.util import dt as dt_util  # noqa: PLC0415

    vars(dt_util).update(
        utcnow=lambda: datetime.fromtimestamp(time.time(), UTC),
        now=lambda time_zone=None: datetime.fromtimestamp(
            time.time(), time_zone or dt_util.get_default_time_zone()
        ),
    )


if __name__ == "__main__":
    _move_clocks(sys.argv.pop(1))
    runpy.run_path(str(Path(__file__).with_name("launcher.py")), run_name="__main__")
