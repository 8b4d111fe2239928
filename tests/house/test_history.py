"""The demo's history has something for every view, whenever the demo is started."""

from datetime import datetime

import pytest

from house.engine import ZONE
from house.history import simulate

SHOWN = ("outcomes", "exchanges", "fixes", "feedback", "knowledge", "reports", "adjustments")


@pytest.mark.parametrize("start", ["2027-03-01 00:05", "2027-04-04 19:00", "2027-11-05 23:55"])
def test_four_weeks_fill_every_view(start):
    now = datetime.fromisoformat(start).replace(tzinfo=ZONE).timestamp()
    tables = simulate(now)["tables"]
    assert [name for name in (*SHOWN, "mitigations", "simulation") if not tables[name]] == []
    assert {rule["person"] for rule in tables["rules"]} == {"anna", "ben", "clara", None}
    preferences = [rule for rule in tables["rules"] if not rule.get("commands")]
    wishes = {rule.get("to_area") or rule["value"] for rule in preferences}
    assert wishes == {"bedroom", "office", "kitchen", 40, 33, 50}
    withdrawn = [(rule.get("value"), rule["reason"]) for rule in tables["withdrawn_rules"]]
    assert (80, "corrected") in withdrawn
    undos = {outcome["evidence"] for outcome in tables["outcomes"] if outcome["reason"] == "undone"}
    assert undos == {"silent", "none"}
    times = [outcome["time"] for outcome in tables["outcomes"]]
    assert now - 29 * 86400 < min(times) < now - 27 * 86400
    assert max(times) < now
    assert all(outcome["final"] for outcome in tables["outcomes"])
