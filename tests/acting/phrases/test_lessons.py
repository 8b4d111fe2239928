"""A phrase is taught by voice, offered, or learned from what people say next."""

import pytest

from tests.support.assistants import SET_UPS

MOVIE = "When I say movie time, dim the lights to 20 percent and close the blind."
FLOOR = ("turn on the floor lamp", ("HassTurnOn", {"name": "Floor lamp"}))


def only(*set_ups):
    return pytest.mark.parametrize("assistant", set_ups, indirect=True)


async def darken(home):
    await home.wait(400)
    for name in home.lit():
        await home.wall(f"light.{name}", is_on=False, brightness=255)


async def fail(assistant, text, **where):
    if assistant.model:
        assistant.model.script.append(["Sorry, I do not understand."])
    return await assistant(text, **where)


async def summaries(home):
    return [rule["summary"] for rule in await home.records("rules")]


@only(*SET_UPS)
@pytest.mark.parametrize(
    ("language", "lesson", "phrase"),
    [
        ("en", MOVIE, "movie time"),
        (
            "de",
            "Wenn ich Kinoabend sage, dimme das Licht auf 20 Prozent und schließe das Rollo.",
            "Kinoabend",
        ),
    ],
)
async def test_it_is_read_back_and_not_carried_out(home, assistant, language, lesson, phrase):
    await home.app("anna", "open_cover", "cover.kitchen_blind")
    before = home.states()
    reply = await assistant(lesson, language=language)
    assert all(
        part in reply for part in (phrase, "20%", "Küche" if language == "de" else "Kitchen")
    )
    assert home.states() == before
    await assistant(phrase, language=language, at="office")
    assert (home.lit(), home.value("cover.kitchen_blind")) == ({"kitchen_light": 20}, "closed")
    assert not (assistant.model and assistant.model.inputs)
    await home.wait(181)
    (rule,) = await home.records("rules")
    assert (rule["status"], rule["taught_in"], rule["person"]) == ("approved", "kitchen", None)


LESSONS = [
    (
        "en",
        "when i say movie time dim the lights to 20 percent and close the blind",
        "movie time",
        2,
    ),
    ("en", "if i say good night turn off the lights", "good night", 1),
    ("en", "when I say time to work turn on the desk lamp, open the blind", "time to work", 2),
    ("en", 'From now on, whenever I say "Focus", then turn on the desk lamp.', "Focus", 1),
    ("en", "turn off the desk lamp and the floor lamp when I say lamp party", "lamp party", 2),
    ("en", "when i say im cold set the thermostat to 22 degrees", "im cold", 1),
    ("en", "when i say hush pause the kitchen player and turn off the fan", "hush", 2),
    ("en", "when i say alert set the floor lamp to red", "alert", 1),
    ("en", "when i say calm down dim the lights to 10 percent", "calm down", 1),
    ("en", "when i say shine turn on the lights in the kitchen and the office", "shine", 2),
    ("de", "wenn ich Schluss sage, schalte die Stehlampe und den Büroventilator aus", "Schluss", 2),
    ("de", "wenn ich sage gute nacht mach das licht aus", "gute nacht", 1),
    ("de", "immer wenn ich feierabend sage dann schalte die stehlampe ein", "feierabend", 1),
    ("de", "Schließe das Rollo, wenn ich Sichtschutz sage", "Sichtschutz", 1),
]


@only("built-in")
async def test_wordings(home, assistant):
    found = []
    for language, lesson, *_ in LESSONS:
        reply = await assistant(lesson, language=language, pause=30)
        rules = await home.records("rules")
        found.append((rules[0]["phrase"], len(rules[0]["commands"])) if rules else reply)
        for rule in rules:
            await home.call("forget", kind="rules", id=rule["id"])
    assert found == [lesson[2:] for lesson in LESSONS]


@only("model")
@pytest.mark.parametrize(
    ("lesson", "why"),
    [
        ("when I say sesame unlock the kitchen lock", "For safety"),
        ("When I say stop, turn on the light", "cannot be a phrase"),
        ("When I say turn on the desk lamp, turn on the floor lamp", "already does"),
        ("When I say tidy, turn on the light and polish the silver", "'polish the silver'"),
        ("when I say tidy", "what it is to do"),
    ],
)
async def test_a_refusal_says_why_and_reaches_no_agent(home, assistant, lesson, why):
    before = home.states()
    assert why in await assistant(lesson)
    assert (home.states(), assistant.model.inputs, await summaries(home)) == (before, [], [])


@only("model")
async def test_two_names_share_their_verb(assistant):
    reply = await assistant("when I say bye lamps, turn off the desk lamp and the floor lamp")
    assert reply.endswith("turn off the Desk lamp and turn off the Floor lamp.")


@only("model")
async def test_talk_about_saying_things_reaches_the_agent(assistant):
    await fail(assistant, "why do you never listen when I say something")
    assert len(assistant.model.inputs) == 1


@only("built-in")
async def test_who_may_teach(home, assistant):
    await home.call("configure", settings={"acting": {"voice_approval": "administrators"}})
    assert "approval" in await assistant(MOVIE)
    await assistant("movie time")
    assert home.lit() == {}
    await assistant(MOVIE, user="ben")
    rules = {(rule["person"], rule["status"]) for rule in await home.records("rules")}
    assert rules == {(None, "active"), ("person.ben", "approved")}


@only(*SET_UPS)
async def test_a_third_failure_is_an_offer_once(home, assistant):
    replies = []
    for _ in range(4):
        replies.append(await fail(assistant, "movie time"))
        await home.wait(400)
    assert ["teach me" in reply for reply in replies] == [False, False, True, False]
    assert [fix["count"] for fix in await home.records("fixes")] == [4]


@only(*SET_UPS)
async def test_the_answer_to_the_offer_is_learned_and_done(home, assistant):
    for _ in range(3):
        await home.wait(400)
        await fail(assistant, "make it cosy")
    assert await assistant("yes please") == "What should it do?"
    assert "When you say 'make it cosy'" in await assistant(*FLOOR)
    assert home.lit() == {"floor_lamp": 100}
    await darken(home)
    await assistant("make it cosy")
    assert home.lit() == {"floor_lamp": 100}


@only("built-in")
async def test_an_offer_lapses_once_an_alias_has_mended_the_sentence(home, assistant):
    for _ in range(3):
        await home.wait(400)
        reply = await fail(assistant, "turn on the rocket")
    assert "teach me" in reply
    (fix,) = await home.records("fixes")
    await home.call("apply_fix", id=fix["id"], entity_id="light.floor_lamp")
    await assistant("turn on the desk lamp")
    assert (home.lit(), await home.records("rules")) == ({"desk_lamp": 100}, [])


@only(*SET_UPS)
async def test_two_retries_make_a_rule_and_a_suggestion(home, assistant):
    for _ in range(2):
        assert await summaries(home) == []
        await fail(assistant, "Make it cosy.")
        await assistant(*FLOOR)
        await darken(home)
    (rule,) = await home.records("rules")
    assert (rule["status"], rule["origin"]) == ("active", "learned")
    assert rule["summary"] == "'Make it cosy' means: turn on the Floor lamp."
    (fix,) = await home.records("fixes")
    assert (fix["suggestion"]["kind"], fix["suggestion"]["rule_id"]) == ("phrase", rule["id"])
    await home.call("apply_fix", id=fix["id"])
    await assistant("make it cozy")
    assert home.lit() == {"floor_lamp": 100}
    await home.call("apply_fix", id=fix["id"], undo=True)
    assert [rule["status"] for rule in await home.records("rules")] == ["active"]
    await home.call("configure", settings={"privacy": {"store_transcripts": False}})
    assert await summaries(home) == await home.records("withdrawn_rules") == []


@only("built-in")
async def test_a_learned_phrase_is_offered_and_holds_where_it_was_said(home, assistant):
    for _ in range(2):
        await assistant("make it cosy")
        await assistant("set the kitchen light to 30 percent")
        await darken(home)
    assert "Shall it mean" in await assistant("make it cosy")
    await assistant("yes")
    assert home.lit() == {"kitchen_light": 30}
    await darken(home)
    await assistant("make it cosy", at="bedroom")
    assert home.lit() == {}


@only("built-in")
@pytest.mark.parametrize(
    "said",
    [
        ["make it cosy", 61, FLOOR[0]],
        ["make it cosy", "what time is it", FLOOR[0]],
        ["make it cosy", FLOOR[0], "undo that"],
        ["make it cosy", "lock the kitchen lock"],
        ["who won the match", FLOOR[0]],
        ["frobnicate the office fan", FLOOR[0]],
        ["turn on the desk lamp", FLOOR[0]],
        ["turn on the light", "no the floor lamp"],
        ["turn on the desk lamp", "no 20 percent"],
    ],
)
async def test_what_teaches_no_phrase(home, assistant, said):
    for _ in range(2):
        for step in said:
            await (home.wait(step) if isinstance(step, int) else assistant(step))
        await darken(home)
    assert "phrase" not in [rule["type"] for rule in await home.records("rules")]


@only(*SET_UPS)
async def test_a_name_that_is_taken_for_another_device(home, assistant):
    wrong = ("turn on the desk lamp", ("HassTurnOn", {"name": "Desk lamp"}))
    for is_corrected in (True, False, True, True):
        assert await summaries(home) == []
        await assistant(*wrong)
        if is_corrected:
            await assistant("no the floor lamp")
        await darken(home)
    (rule,) = await home.records("rules")
    await home.call("set_rule_status", rule_id=rule["id"], status="approved")
    await assistant(*wrong)
    await assistant("turn on the light", ("HassTurnOn", {"area": "Kitchen", "domain": ["light"]}))
    assert home.lit() == {"floor_lamp": 100, "kitchen_light": 100}


@only("built-in")
async def test_two_corrections_end_a_phrase_and_teach_nothing_else(home, assistant):
    await assistant("when I say reading time, set the floor lamp to 80 percent")
    for _ in range(2):
        await darken(home)
        await assistant("reading time")
        await assistant("no 40 percent")
        assert home.lit() == {"floor_lamp": 40}
    assert await summaries(home) == ["'reading time' means: set the Floor lamp to 40%."]
    assert [rule["reason"] for rule in await home.records("withdrawn_rules")] == ["corrected"]


@only("built-in")
async def test_a_value_rule_completes_a_phrase_and_is_no_part_of_it(home, assistant):
    value = {"action_type": "set_light", "attribute": "brightness", "area": "living_room"}
    rule = await home.call("add_rule", **value, value=10)
    for _ in range(2):
        await assistant("make it cosy")
        await assistant(*FLOOR)
        await darken(home)
    (phrase,) = (rule for rule in await home.records("rules") if rule["type"] == "phrase")
    await home.call("set_rule_status", rule_id=phrase["id"], status="approved")
    await home.call("update_rule", rule_id=rule["id"], value=30)
    await assistant("make it cosy")
    assert home.lit() == {"floor_lamp": 30}
