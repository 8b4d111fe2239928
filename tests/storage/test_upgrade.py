"""A household upgrades from the first release.

The code of commit 9e531e1 wrote the sample: the kitchen's satellite was corrected to the bedroom
and Ben's office light to 30 percent, both rules were approved, and there are notes, a rating, a
failed request and a report. `entry.json` holds the config entry and the ids that were listed.
"""

from datetime import UTC, datetime
import json
from pathlib import Path
import shutil

import pytest

from tests.support.storage import tables_of

SAMPLE = Path(__file__).parent / "samples" / "first_release"
ENTRY = json.loads((SAMPLE / "entry.json").read_bytes())
STORED = json.loads((SAMPLE / "jarvis_learning").read_bytes())["data"]["records"]


@pytest.mark.parametrize("days_later", [1, 100])
async def test_everything_is_there_and_the_old_rules_act_in_place(home, days_later):
    await home.hass.config_entries.async_remove(home.entry.entry_id)
    folder = Path(home.hass.config.path(".storage"))
    folder.mkdir(exist_ok=True)
    for path in SAMPLE.glob("jarvis_learning*"):
        shutil.copy(path, folder)
    home.freezer.move_to(datetime.fromtimestamp(ENTRY["time"] + days_later * 86400, UTC))
    await home.install(**{k: ENTRY[k] for k in ("version", "minor_version", "data", "options")})
    await home.reload()

    loaded = tables_of(home.learner.env.ledger)
    for entry in STORED:
        [record] = [one for one in loaded[entry["table"]] if one["id"] == entry["record"]["id"]]
        assert holds(record, entry["record"]), (entry, record)
    for kind, listed in ENTRY["listed"].items():
        assert {item["id"] for item in await home.records(kind)} >= set(listed), kind
    assert home.coordinator.settings.correction_memory.max_entries == 300
    assert "2 tablets" in (await home.call("get_context", "ben"))["prompt"]

    await home.say(None, "turn on the light", at="kitchen")
    assert home.lit() == {"bedroom_light": 100}
    await home.say("ben", "turn on the light", at="office")
    assert home.lit() == {"bedroom_light": 100, "office_light": 30, "desk_lamp": 30}
    await home.wait(181)
    statuses = sorted(rule["status"] for rule in await home.records("rules"))
    assert statuses == ["active", "approved", "approved"]


def holds(new, old):
    """Tell whether all that was stored is still there. Fields may have been added."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old, strict=True))
    return new == old
