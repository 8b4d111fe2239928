"""Rules that a person writes, changes and tries out."""

from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest

LIGHTS = {"action_type": "set_light"}
DIMMED = {**LIGHTS, "area": "bedroom", "attribute": "brightness", "value": 20}


async def test_a_written_rule_acts_at_once_and_outlives_a_restart(home):
    rule = await home.call("add_rule", **LIGHTS, to_area="bedroom", spoken_in="kitchen")
    assert (rule["origin"], rule["status"], rule["person"]) == ("taught", "approved", None)
    await home.reload()
    await home.say(None, "turn on the light", at="kitchen")
    assert home.lit() == {"bedroom_light": 100}


@pytest.mark.parametrize(
    ("fields", "language", "said"),
    [
        (
            {**LIGHTS, "to_area": "bedroom", "spoken_in": "kitchen", "period": "evening"},
            "en",
            "In the evening, 'the lights' in the Kitchen means the Bedroom.",
        ),
        (
            {**DIMMED, "periods": ["morning", "afternoon", "evening"]},
            "en",
            "Except at night, brightness for 'the lights' in the Bedroom is 20%.",
        ),
        (DIMMED, "de", "Helligkeit für „das Licht“ im Bereich Schlafzimmer ist 20%."),
    ],
)
async def test_the_summary(home, fields, language, said):
    await home.call("add_rule", **fields)
    assert [rule["summary"] for rule in await home.records("rules", language=language)] == [said]


async def test_a_change_keeps_the_rest_and_null_clears(home):
    rule = await home.call("add_rule", **DIMMED, period="night")
    changed = await home.call("update_rule", rule_id=rule["id"], value=35)
    assert (changed["value"], changed["period"], changed["area"]) == (35, "night", "bedroom")
    changed = await home.call("update_rule", rule_id=rule["id"], period=None, to_area="office")
    assert (changed["period"], changed["to_area"], changed["value"]) == (None, "office", None)
    assert [other["id"] for other in await home.records("rules")] == [rule["id"]]


async def test_a_written_value_is_not_moved_by_like_corrections(home):
    await home.call("add_rule", **DIMMED)
    for _ in range(3):
        await home.call("record_correction", None, **DIMMED | {"value": 25})
    assert [rule["value"] for rule in await home.records("rules")] == [20]


async def test_a_second_rule_for_the_same_replaces_the_first_and_says_so(home):
    first = await home.call("add_rule", **DIMMED, period="night")
    await home.call("add_rule", **DIMMED | {"value": 80})
    await home.call("add_rule", **DIMMED | {"value": 5}, period="night")
    assert sorted(rule["value"] for rule in await home.records("rules")) == [5, 80]
    withdrawn = await home.records("withdrawn_rules")
    assert [(rule["id"], rule["reason"]) for rule in withdrawn] == [(first["id"], "replaced")]


async def test_a_member_writes_their_own_rules_only(home):
    own = await home.call("add_rule", "ben", **DIMMED)
    shared = await home.call("add_rule", **DIMMED)
    assert own["person"] == "person.ben"
    await home.call("set_rule_status", "ben", rule_id=own["id"], status="disabled")
    for user, rule in (("ben", shared), ("clara", own)):
        for service, data in (("update_rule", {"value": 9}), ("set_rule_status", {})):
            with pytest.raises(Unauthorized):
                await home.call(service, user, rule_id=rule["id"], status="active", **data)
    with pytest.raises(Unauthorized):
        await home.call("add_rule", "ben", **DIMMED, person="person.clara")


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"action_type": "set_lock", "to_area": "office"}, "rule_guarded"),
        ({**LIGHTS, "attribute": "volume", "value": 20}, "rule_attribute_unfit"),
        ({**DIMMED, "value": 120}, "value_out_of_range"),
        ({**LIGHTS, "to_area": "attic"}, "unknown_area"),
        ({"to_area": "office"}, "rule_needs_action_type"),
        (LIGHTS, "correction_needs_one_target"),
    ],
)
async def test_a_bad_rule_is_refused_with_its_cause(home, fields, key):
    with pytest.raises(ServiceValidationError) as refusal:
        await home.call("add_rule", **fields)
    assert (refusal.value.translation_key, await home.records("rules")) == (key, [])


async def test_a_sentence_can_be_tried_without_doing_it(home, connect):
    rule = await home.call("add_rule", **LIGHTS, to_area="bedroom", spoken_in="kitchen")
    client, text = await connect("ben"), "turn on the light"
    tried = await client("sentence/preview", text=text, spoken_in="kitchen")
    assert (tried["entity_ids"], tried["rule_ids"]) == (["light.bedroom_light"], [rule["id"]])
    elsewhere = await client("sentence/preview", text=text, spoken_in="office")
    assert (elsewhere["result"], home.lit()) == ("passed_on", {})
    assert await home.records("exchanges") == []
