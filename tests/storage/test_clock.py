"""Nothing expires on a clock that only claims that time has passed."""

from datetime import timedelta
from pathlib import Path
import random

import pytest

from custom_components.jarvis_learning.core.ledger import Ledger
from custom_components.jarvis_learning.core.record import DAY, Record
from custom_components.jarvis_learning.storage.timeline import Timeline
from tests.support.storage import CORRECTION, entries, files


async def boot(home, days):
    """Restart with the clock moved."""
    await home.stop()
    home.freezer.tick(timedelta(days=days))
    assert await home.start()


async def counts(home):
    return [len(await home.records(kind)) for kind in ("corrections", "rules")]


@pytest.mark.parametrize("days", [100, -100])
async def test_a_wrong_boot_erases_nothing_old_or_new(home, days):
    for _ in range(2):
        await home.call("record_correction", "ben", **CORRECTION)
    await boot(home, days)
    await home.wait(2 * DAY)
    await home.reload()
    for _ in range(2):
        await home.call("record_correction", "clara", **CORRECTION)
    assert await counts(home) == [4, 2]
    await boot(home, -days)
    await home.wait(80 * DAY)
    await home.reload()
    assert await counts(home) == [4, 2]
    await home.wait(200 * DAY)
    assert await counts(home) == [0, 0]


async def test_redis_keeps_all_and_restores_all_on_a_wrong_clock(client, redis_server, home):
    for _ in range(2):
        await home.call("record_correction", "ben", **CORRECTION)
    data = {"redis_url": redis_server.url, "key_prefix": "mha"}
    home.hass.config_entries.async_update_entry(home.entry, data=data)
    await boot(home, 100)
    await home.stop()
    assert [len(entries(client, table)) for table in ("corrections", "rules")] == [2, 1]
    for name in files(home.hass.config.config_dir):
        Path(home.hass.config.path(".storage", name)).unlink()
    home.freezer.tick(timedelta(days=100))
    assert await home.start()
    assert await counts(home) == [2, 1]
    await home.stop()


class Machine:
    """A ledger that survives restarts, with a clock that is `off` by some seconds."""

    def __init__(self):
        self.real, self.off, self.born, self.ledger = 5000 * DAY, 0, {}, None
        self.boot()

    def now(self):
        return self.real + self.off

    def boot(self):
        old, self.ledger = self.ledger, Ledger()
        self.table = self.ledger.table("things", Record, max_age=30 * DAY)
        self.timeline = Timeline(self.ledger, self.now, lambda: self.real)
        for name, table in old.tables.items() if old else ():
            self.ledger.tables[name].load(table)
        self.ledger.restored.send()

    def add(self):
        self.born[self.table.put(Record(id=str(len(self.born)), time=self.now())).id] = self.real
        self.timeline.mark()

    def ages(self, *, kept):
        self.ledger.enforce_bounds(self.now())
        held = {record.id for record in self.table}
        return [self.real - born for key, born in self.born.items() if (key in held) is kept]


@pytest.mark.parametrize("seed", range(20))
def test_no_jump_or_crash_makes_a_record_expire_early(seed):
    machine, choose = Machine(), random.Random(seed).choice
    for _ in range(120):
        match choose(["add", "add", "run", "run", "jump", "crash"]):
            case "add":
                machine.add()
            case "run":
                machine.real += choose([60, DAY, 3 * DAY])
            case step:
                machine.off = choose([0, 0, 100 * DAY, -100 * DAY, 3000 * DAY, -4000 * DAY])
                if step == "crash":
                    machine.boot()
        assert min(machine.ages(kept=False), default=30 * DAY) >= 29 * DAY


def test_records_age_on_through_short_stops_and_after_a_wrong_boot():
    machine = Machine()
    machine.add()
    for machine.off in (3000 * DAY, 0):
        machine.boot()
        machine.timeline.mark()
    for _ in range(60):
        assert machine.ages(kept=True)
        machine.real += DAY / 2 + 1
        machine.boot()
        machine.timeline.mark()
    assert not machine.ages(kept=True)


def test_data_without_a_mark_goes_on_from_its_newest_record():
    machine = Machine()
    machine.table.put(Record(id="old", time=machine.now()))
    machine.off = 100 * DAY
    machine.boot()
    machine.ledger.enforce_bounds(machine.now())
    assert len(machine.table) == 1
