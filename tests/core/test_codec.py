"""Records go to JSON and come back whole, or are refused with the field's name."""

from dataclasses import replace
import json

import pytest

from custom_components.jarvis_learning.core.codec import DecodeError, decode, encode
from custom_components.jarvis_learning.core.renaming import renamed
from custom_components.jarvis_learning.learning.outcomes import Outcome


@pytest.fixture
def watch(bench):
    action = bench.action("light.desk_lamp", {"power": True, "brightness": 30, "effect": "x"})
    bench.say("desk lamp to 30 percent", actions=(action,))
    return bench.learner.outcomes.watches.table.get(action.id)


def test_a_nested_record_survives_json(watch):
    back = decode(type(watch), json.loads(json.dumps(encode(watch))))
    assert back == watch and back.tracks[0].target.wanted["power"] is True


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("time", "noon"),
        ("time", -1),
        ("time", float("nan")),
        ("period", "teatime"),
        ("final", 1),
        ("entity_ids", "light.one"),
        ("values", {"brightness": None}),
        ("area", "\ud800"),
    ],
)
def test_a_wrong_field_is_named(watch, field, value):
    with pytest.raises(DecodeError, match=field):
        decode(Outcome, encode(watch.draft) | {field: value})


def test_unknown_fields_are_ignored_and_missing_ones_named(watch):
    assert decode(Outcome, encode(watch.draft) | {"later": 1}) == watch.draft
    with pytest.raises(DecodeError, match="action_type"):
        decode(Outcome, {"id": "1", "time": 1, "period": "night"})


def test_a_rename_reaches_entity_ids_at_any_depth_and_nothing_else(watch):
    watch = replace(watch, speaker="light.desk_lamp")
    after = renamed(watch, "light.desk_lamp", "light.new")
    assert (after.draft.entity_ids, after.tracks[0].target.entity_id) == (
        ("light.new",),
        "light.new",
    )
    assert after.speaker == "light.desk_lamp"
    assert renamed(watch, "light.other", "light.new") is watch
