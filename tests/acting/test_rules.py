"""Approved rules fill in what a plain command leaves open."""

from homeassistant.components import conversation
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
import pytest

from custom_components.jarvis_learning.const import DOMAIN
from custom_components.jarvis_learning.repairs import async_create_fix_flow


@pytest.fixture
async def evening(talk):
    """In the evening Ben wants the bedroom, and there 30%."""
    return (
        await talk.rule(to_area="bedroom"),
        await talk.rule(area="bedroom", attribute="brightness", value=30),
    )


@pytest.mark.parametrize(
    ("language", "sentence", "lit"),
    [
        ("en", "turn on the light", {"bedroom_light": 30}),
        ("de", "Licht an", {"bedroom_light": 30}),
        ("de-CH", "Mach bitte das Licht an", {"bedroom_light": 30}),
        ("en", "turn on the light in the bedroom", {"bedroom_light": 30}),
        ("de", "Schalte das Schlafzimmerlicht ein", {"bedroom_light": 30}),
        ("en", "set the light to 80 percent", {"bedroom_light": 80}),
        ("en", "set the bedroom light to 80 percent", {"bedroom_light": 80}),
        ("en", "turn on the light in the kitchen", {"kitchen_light": 100}),
        ("en", "turn on the desk lamp", {"desk_lamp": 100}),
        ("en", "turn on the lights in here", {"kitchen_light": 100}),
        ("de", "Mach das Licht nicht an", {}),
        ("en", "is the light on", {}),
    ],
)
async def test_words_win_and_rules_fill_in_the_rest(talk, evening, language, sentence, lit):
    await talk(sentence, language=language)
    assert talk.lit() == lit


async def test_the_answer_says_what_was_done_and_off_goes_to_the_same_room(talk, evening):
    assert await talk("turn on the light") == "Turned on the light in Bedroom, brightness 30%."
    assert [t.id for t in talk.last.response.success_results] == ["light.bedroom_light"]
    assert await talk("Licht aus", language="de") == "Licht in Schlafzimmer ausgeschaltet."
    assert talk.lit() == {}


async def test_a_rule_holds_for_its_person_and_period_only(talk, home, evening):
    await talk("turn on the light", user="clara")
    await talk("turn on the light", user=None, at="office")
    await home.wait(14 * 3600)
    await talk("turn on the light", at="living_room")
    assert "bedroom_light" not in talk.lit()
    assert len(talk.lit()) == 5


@pytest.mark.parametrize("status", ["active", "disabled"])
async def test_a_rule_that_is_not_approved_changes_nothing(talk, status):
    await talk.rule(status, to_area="bedroom")
    await talk.rule(status, area="kitchen", attribute="brightness", value=30)
    await talk("turn on the light")
    assert talk.lit() == {"kitchen_light": 100}


async def test_an_active_rule_does_not_shadow_an_approved_one(talk):
    await talk.rule(person=None, to_entity="light.desk_lamp")
    await talk.rule("active", to_area="bedroom")
    await talk("turn on the light")
    assert talk.lit() == {"desk_lamp": 100}


async def test_a_room_correction_takes_the_new_rooms_value_not_the_old_ones(talk):
    await talk.rule(area="kitchen", attribute="brightness", value=60)
    await talk.rule(area="bedroom", attribute="brightness", value=30)
    await talk("turn on the light")
    assert talk.lit() == {"kitchen_light": 60}
    await talk("no, the bedroom")
    assert talk.lit() == {"bedroom_light": 30}
    await talk("no, the desk lamp")
    assert talk.lit() == {"desk_lamp": 100}


async def test_a_position_holds_for_the_direction_that_it_was_learned_in(talk, home):
    for _ in range(2):
        await talk("close the kitchen blind")
        await talk("no, 20 percent")
        await home.wait(400)
        await home.wall("cover.kitchen_blind", current_cover_position=100)
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await talk("open the window")
    await talk("close the window")
    assert talk.value("cover.kitchen_blind", "current_position") == 100
    await talk("Rollo runter", language="de")
    assert talk.value("cover.kitchen_blind", "current_position") == 20
    await talk("open the kitchen blind")
    assert talk.value("cover.kitchen_blind", "current_position") == 100


async def test_a_rule_is_applied_before_a_model_is_asked(talk, evening):
    model = await talk.model("primary")
    await talk("turn on the light")
    assert (talk.lit(), model.inputs) == ({"bedroom_light": 30}, [])


async def test_the_households_own_sentences_win(talk, hass, tmp_path):
    folder = tmp_path / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    (folder / "own.yaml").write_text(
        "language: en\nintents:\n  HassTurnOn:\n    data:\n"
        "      - {sentences: [lights on], slots: {name: Floor lamp}}\n"
    )
    await conversation.async_get_agent(hass).async_reload()
    trigger = {"trigger": "conversation", "command": ["turn on the light", "thanks"]}
    automation = {"triggers": [trigger], "actions": [{"set_conversation_response": "Ours."}]}
    assert await async_setup_component(hass, "automation", {"automation": [automation]})
    await talk.rule(to_area="bedroom")
    assert [await talk("turn on the light"), await talk("thanks")] == ["Ours.", "Ours."]
    await talk("lights on")
    assert talk.lit() == {"floor_lamp": 100}


async def test_a_new_rule_raises_one_issue_that_approves_it(talk, home, hass):
    rule_id = await talk.rule("active", to_area="bedroom")
    await home.call("record_correction", "ben", action_type="set_light", to_area="bedroom")
    await home.call("record_correction", "ben", action_type="any_slug", to_area="bedroom")
    await home.call("record_correction", "ben", action_type="any_slug", to_area="bedroom")
    issues = ir.async_get(hass).issues
    (issue,) = [i for i in issues.values() if i.translation_key == "approve_rule"]
    assert issue.translation_placeholders["who"] == "Ben"
    assert "Bedroom" in issue.translation_placeholders["rule"]
    flow = await async_create_fix_flow(hass, issue.issue_id, issue.data)
    flow.hass, flow.handler, flow.context = hass, DOMAIN, {"issue_id": issue.issue_id}
    await flow.async_step_confirm({})
    assert home.learner.rules.table.get(rule_id).status == "approved"
    assert (DOMAIN, issue.issue_id) not in issues


async def test_the_issue_says_when_there_is_no_room_for_another_rule(talk, hass, monkeypatch):
    await talk.rule("active", to_area="bedroom")
    monkeypatch.setattr(
        "custom_components.jarvis_learning.learning.rules.book.APPROVED_A_PERSON", 0
    )
    issues = ir.async_get(hass).issues
    (issue,) = [i for i in issues.values() if i.translation_key == "approve_rule"]
    flow = await async_create_fix_flow(hass, issue.issue_id, issue.data)
    flow.hass, flow.handler, flow.context = hass, DOMAIN, {"issue_id": issue.issue_id}
    result = await flow.async_step_confirm({})
    assert (result["type"], result["reason"]) == ("abort", "too_many_approved_rules")
    assert result["description_placeholders"] == {"limit": "200"}


async def test_the_issue_keeps_a_personal_rule_private_as_the_sensors_do(talk, home, hass):
    await talk.rule("active", to_area="bedroom")
    await home.call("configure", settings={"privacy": {"personal_sensors": False}})
    (issue,) = [
        i for i in ir.async_get(hass).issues.values() if i.translation_key == "approve_rule"
    ]
    shown = " ".join(issue.translation_placeholders.values())
    assert "Ben" not in shown and "Bedroom" not in shown
