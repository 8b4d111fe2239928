"""Rules and names are taught, offered, explained and forgotten by voice."""

from homeassistant.helpers import entity_registry as er
import pytest

from custom_components.jarvis_learning.features.fixes.applying import async_apply, async_undo
from tests.support.assistants import SET_UPS

ON = ("turn on the light", ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}))
DESK = ("turn on the desk lamp", ("HassTurnOn", {"name": "Desk lamp"}))
TOOL = "jarvis_learning__teach"
OFFER = "Shall I always do that?"
TO_BEDROOM = "when I'm in the kitchen the lights always means the bedroom"
NAMES = ("rocket", "Rocket", "Rakete", "floor lamp", "bedroom", "light")

everywhere = pytest.mark.parametrize("assistant", SET_UPS, indirect=True)
built_in = pytest.mark.parametrize("assistant", ["built-in"], indirect=True)
with_model = pytest.mark.parametrize("assistant", ["model"], indirect=True)


async def darken(home):
    await home.wait(400)
    for name in home.lit():
        await home.wall(f"light.{name}", is_on=False, brightness=255)


async def statuses(home):
    return [rule["status"] for rule in await home.records("rules")]


async def correct_twice(home, assistant, words="no, the bedroom", on=ON[0], **who):
    await assistant(on, ON[1], **who)
    first = await assistant(words, **who)
    await darken(home)
    await assistant(on, ON[1], **who)
    return first, await assistant(words, **who)


def aliases(home, entity_id="light.desk_lamp"):
    return [a for a in er.async_get(home.hass).async_get(entity_id).aliases if a in NAMES]


@everywhere
@pytest.mark.parametrize(
    ("language", "words", "on"),
    [
        ("en", "Always use 20 percent.", ON[0]),
        ("en", "remember that i like the kitchen light at 20 percent", ON[0]),
        ("de", "Merk dir, dass ich das Licht in der Küche auf 20 Prozent mag", "Licht an"),
    ],
)
async def test_a_stated_rule_holds_at_once_and_is_nothing_else(
    home, assistant, language, words, on
):
    reply = await assistant(words, language=language)
    assert "20%" in reply
    assert ("Küche" if language == "de" else "Kitchen") in reply
    await home.wait(181)
    assert home.lit() == {}
    for kind in ("corrections", "outcomes", "exchanges", "fixes", "knowledge"):
        assert [r for r in await home.records(kind) if r.get("source") != "rule"] == []
    await assistant(on, ON[1], language=language)
    assert home.lit() == {"kitchen_light": 20}
    (rule,) = await home.records("rules")
    assert (rule["origin"], rule["taught_in"]) == ("taught", "kitchen")


@everywhere
async def test_what_we_refuse_is_not_passed_on(home, assistant):
    before = home.states()
    unlock = ("HassTurnOff", {"name": "Kitchen lock"})
    assert "locks" in await assistant("always unlock the door at night", unlock)
    assert "automation" in await assistant("always turn on the light at seven", ON[1])
    assert (home.states(), await statuses(home)) == (before, [])


@everywhere
@pytest.mark.parametrize(
    ("language", "on", "room", "always"),
    [
        ("en", ON[0], "no, the bedroom", "always do that"),
        ("de", "Licht an", "nein, im Schlafzimmer", "merk dir das"),
    ],
)
async def test_always_after_a_correction(home, assistant, language, on, room, always):
    await assistant(on, ON[1], language=language)
    await assistant(room, language=language)
    reply = await assistant(always, language=language)
    (rule,) = await home.records("rules")
    assert rule["summary"] in reply or language == "de"
    assert (rule["spoken_in"], len(rule["periods"])) == ("kitchen", 1)
    await darken(home)
    await assistant(on, ON[1], language=language)
    assert home.lit() == {"bedroom_light": 100}


@everywhere
@pytest.mark.parametrize(("answer", "status"), [("Yes, please.", "approved"), ("no", "active")])
async def test_the_offer_is_answered_under_a_new_wake_word(home, assistant, answer, status):
    first, second = await correct_twice(home, assistant)
    assert (OFFER in first, second.endswith(OFFER)) == (False, True)
    assistant.conversations.clear()
    await assistant(answer)
    await home.wait(181)
    assert await statuses(home) == [status]
    assert [o["reason"] for o in await home.records("outcomes")] == ["kept", "corrected"] * 2


@built_in
async def test_a_rule_is_offered_once_and_a_later_yes_approves_nothing(home, assistant):
    await correct_twice(home, assistant, "no, 40 percent")
    await home.wait(61)
    await assistant("yes")
    await darken(home)
    await assistant(*ON)
    assert OFFER not in await assistant("no, 40 percent")
    assert await statuses(home) == ["active"]


@built_in
async def test_two_values_for_one_request_complete_no_rule(home, assistant):
    await assistant(*ON)
    await assistant("no, 40 percent")
    assert OFFER not in await assistant("no, 35 percent")
    assert "35%" in await assistant("always")


@built_in
async def test_the_offer_can_be_switched_off(home, assistant):
    await home.call("configure", settings={"acting": {"offer_rules": False}})
    assert OFFER not in (await correct_twice(home, assistant))[1]


@everywhere
async def test_just_this_once_takes_the_evidence_back(home, assistant):
    await correct_twice(home, assistant)
    assert "nothing" in await assistant("dont learn that it was just this once")
    await home.wait(181)
    assert home.lit() == {"bedroom_light": 100}
    assert (await statuses(home), len(await home.records("corrections"))) == ([], 1)


@built_in
@pytest.mark.parametrize(
    ("who", "user", "rule", "named"),
    [
        ("administrators", None, "active", []),
        ("administrators", "ben", "approved", []),
        ("administrators", "anna", "approved", ["rocket"]),
        ("nobody", "anna", "approved", []),
    ],
)
async def test_who_may_teach(home, assistant, who, user, rule, named):
    await home.call("configure", settings={"acting": {"voice_approval": who}})
    assert ("waits" in await assistant(TO_BEDROOM, user=user)) == (rule == "active")
    assert ("waits" in await assistant("call the desk lamp the rocket", user=user)) == (not named)
    assert (await statuses(home), aliases(home)) == ([rule], named)


@built_in
async def test_a_speaker_who_may_not_approve_is_told_so_and_ends_nothing(home, assistant):
    await home.call("configure", settings={"acting": {"voice_approval": "nobody"}})
    assert "waits" in (await correct_twice(home, assistant))[1]
    assert "waits" in await assistant("always")
    (rule,) = await home.records("rules")
    assert rule["status"] == "active"
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await darken(home)
    await assistant(*ON)
    assert "administrator" in await assistant("forget that")
    assert await statuses(home) == ["approved"]


@built_in
async def test_nothing_is_taught_while_learning_is_off(home, assistant):
    await home.app("anna", "turn_off", "switch.jarvis_learning_learning")
    for words in (TO_BEDROOM, "call the desk lamp the rocket"):
        assert "Learning is off" in await assistant(words)
    assert (await statuses(home), aliases(home)) == ([], [])


@everywhere
async def test_a_name_works_and_is_forgotten_after_use(home, assistant):
    await assistant(*DESK)
    await assistant("Call that one the Rocket.")
    assert aliases(home) == ["Rocket"]
    await darken(home)
    await assistant("turn on the rocket", ("HassTurnOn", {"name": "rocket"}))
    assert home.lit() == {"desk_lamp": 100}
    assert "Rocket" in await assistant("forget that")
    assert (aliases(home), await home.records("fixes")) == ([], [])


@built_in
async def test_the_inbox_undoes_a_name_and_approves_a_proposed_one(home, assistant):
    await assistant("Merk dir: die Rakete ist die Desk lamp", language="de")
    (fix_id,) = home.learner.fixes.rows.ids()
    assert (aliases(home), home.learner.fixes.open_count) == (["Rakete"], 0)
    await async_undo(home.coordinator, home.learner.fixes, fix_id)
    assert aliases(home) == []
    await home.call("configure", settings={"acting": {"voice_approval": "nobody"}})
    await assistant("call the desk lamp the rocket")
    (row,) = (row for row in home.learner.fixes.open() if row.id != fix_id)
    await async_apply(home.coordinator, home.learner.fixes, row.id)
    assert aliases(home) == ["rocket"]


@built_in
@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("call the kitchen lock the rocket", "locks"),
        ("call the desk lamp the floor lamp", "already means"),
        ("call the desk lamp the bedroom", "already means"),
        ("call the desk lamp the light", "already means"),
    ],
)
async def test_names_that_are_refused(home, assistant, words, reply):
    assert reply in await assistant(words)
    assert aliases(home) == aliases(home, "lock.kitchen_lock") == []


@everywhere
@pytest.mark.parametrize(
    ("user", "who", "left"), [(None, "Kitchen", ["disabled"]), ("ben", "you", [])]
)
async def test_why_and_forget_that(home, assistant, user, who, left):
    await assistant(TO_BEDROOM, user=user)
    await home.wait(86400)
    await assistant(*ON, user=user)
    reply = await assistant("Why did you do that?", user=user)
    assert all(part in reply for part in (who, "yesterday", "means the Bedroom"))
    await assistant("forget that", user=user)
    assert await statuses(home) == left
    await darken(home)
    await assistant(*ON, user=user)
    assert "No rule" in await assistant("why", user=user)
    await assistant("no, the office", user=user)
    assert "office_light" in home.lit()


@built_in
async def test_forgetting_a_new_rule_brings_the_replaced_one_back(home, assistant):
    await assistant("always use 20 percent")
    assert "replaces" in await assistant("always use 60 percent")
    await assistant("thanks")
    await assistant("forget that")
    await assistant("forget that")
    await assistant(*ON)
    assert home.lit() == {"kitchen_light": 20}


@built_in
@pytest.mark.parametrize("between", [["and then he said hello"], []])
async def test_never_mind_ends_no_rule(home, assistant, between):
    await assistant(TO_BEDROOM)
    await assistant(*ON)
    for words in between:
        await assistant(words)
    await assistant("forget that" if between else "forget it")
    assert await statuses(home) == ["approved"]


@built_in
async def test_a_note_promises_nothing_and_can_be_forgotten(home, assistant):
    assert "changes no command" in await assistant("remember that I like tea", user="ben")
    assert len(home.learner.knowledge.table) == 1
    assert "note" in await assistant("forget that", user="ben")
    assert len(home.learner.knowledge.table) == 0


@everywhere
async def test_what_have_you_learned_tells_nobody_elses_rules(home, assistant):
    assert "no rules" in await assistant("what have you learned")
    await assistant("always use 35 percent", user="ben")
    await assistant(TO_BEDROOM)
    shared = await assistant("was hast du gelernt", language="de")
    own = await assistant("What have you learned?", user="ben")
    assert ("Schlafzimmer" in shared, "35%" in shared) == (True, False)
    assert ("Bedroom" in own, "35%" in own) == (True, True)


@built_in
async def test_that_was_wrong_is_answered_and_still_a_complaint(home, assistant):
    await assistant("Licht an", language="de")
    assert "Raum" in await assistant("das war falsch", language="de")
    await home.wait(181)
    assert [o["reason"] for o in await home.records("outcomes")] == ["complained"]


@with_model
async def test_a_models_wording_waits_for_approval(home, assistant):
    sentence = {"sentence": "always use 20 percent in the bedroom"}
    await assistant("the bedroom is forever too bright for my taste", (TOOL, sentence))
    assert await statuses(home) == ["active"]
    await assistant("hm", (TOOL, {"sentence": "call the desk lamp the rocket"}), (TOOL, {"x": 1}))
    assert aliases(home) == []


@with_model
async def test_the_persons_own_sentence_holds_through_the_tool(home, assistant):
    await home.call("configure", settings={"acting": {"enabled": False}})
    await assistant("always use 20 percent", (TOOL, {"sentence": "always use 90 percent"}))
    (rule,) = await home.records("rules")
    assert (rule["status"], rule["value"]) == ("approved", 20)


@built_in
async def test_a_rule_from_the_dimmer_is_offered_once_when_someone_says_the_same(home, assistant):
    for _ in range(2):
        await assistant(*ON)
        await home.wait(10)
        await home.wall("light.kitchen_light", brightness=102)
        await darken(home)
    assert await statuses(home) == ["active"]
    first, second = await correct_twice(home, assistant, "no, 40 percent")
    assert (first.endswith(OFFER), second.endswith(OFFER)) == (True, False)


@built_in
async def test_an_appliance_that_has_no_name_is_not_the_only_plug_of_its_room(home, assistant):
    await assistant(*ON)
    before = home.states()
    await assistant("I meant the charger in the bedroom")
    assert home.states() == before


@built_in
async def test_that_light_is_not_guessed_once_something_else_was_said(home, assistant):
    await assistant(*DESK)
    await assistant("what time is it")
    await assistant("call that light the rocket")
    assert aliases(home, "light.kitchen_light") == []
