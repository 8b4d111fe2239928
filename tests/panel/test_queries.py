"""The views' queries count what happened, filter and page."""

import pytest


@pytest.fixture
async def day(home):
    """Anna's light is kept, Ben's is undone, and Clara is not understood."""
    await home.say("anna", "turn on the kitchen light")
    await home.wait(10)
    await home.say("ben", "turn on the office light")
    await home.wait(10)
    await home.app("ben", "turn_off", "light.office_light")
    await home.say("clara", "turn on the disco ball")
    await home.wait(200)


async def teach(home, person):
    for _ in range(2):
        await home.call("record_correction", person, action_type="set_light", to_area="bedroom")


def texts(page):
    return [item["exchange"] and item["exchange"]["text"] for item in page["items"]]


async def test_the_overview_agrees_with_get_stats(home, day, connect):
    overview = await (await connect("anna"))("overview/get", days=3)
    stats = await home.call("get_stats")
    assert overview["totals"]["outcomes"] == stats["outcomes"]
    assert overview["totals"]["success_rate"] == 0.5
    assert {(c["area"], c["period"], c["success_rate"]) for c in overview["cells"]} == {
        ("kitchen", "evening", 1),
        ("office", "evening", 0),
    }
    assert {p["person"]: p["success_rate"] for p in overview["persons"]} == {
        "person.anna": 1,
        "person.ben": 0,
        "person.clara": None,
    }


async def test_a_day_ends_at_local_midnight_and_outlives_the_list(home, day, connect):
    await home.call("configure", settings={"outcome_tracker": {"max_results": 10}})
    await home.wait(5 * 3600)  # Past midnight in Berlin, but not in UTC.
    for state in ("on", "off") * 6:
        await home.say("anna", f"turn {state} the bedroom light")
        await home.wait(200)
    days = (await (await connect("anna"))("overview/get", days=3))["days"]
    assert [(day["date"], day["sample_size"]) for day in days] == [
        ("2027-02-28", 0),
        ("2027-03-01", 2),
        ("2027-03-02", 12),
    ]


async def test_activity_joins_turns_and_outcomes_and_has_tracked_actions(home, day, connect):
    await home.app(None, "turn_on", "fan.office_fan")
    await home.call("track_action", None, entity_id="fan.office_fan")
    tracked, clara, ben, anna = (await (await connect("anna"))("activity/list"))["items"]
    assert (tracked["exchange"], tracked["actions"][0]["pending"]) == (None, True)
    assert (clara["exchange"]["result"], clara["actions"]) == ("not_understood", [])
    assert [(a["reason"], a["pending"]) for a in ben["actions"]] == [("undone", False)]
    assert (anna["person"], anna["actions"][0]["reason"]) == ("person.anna", "kept")


@pytest.mark.parametrize(
    ("fields", "found"),
    [
        ({"person": "person.ben"}, ["turn on the office light"]),
        ({"area": "kitchen"}, ["turn on the kitchen light"]),
        ({"outcome": "negative"}, ["turn on the office light"]),
        ({"outcome": "failed"}, ["turn on the disco ball"]),
        ({"search": " DISCO "}, ["turn on the disco ball"]),
        ({"period": "morning"}, []),
        ({"period": "evening", "limit": 1, "offset": 1}, ["turn on the office light"]),
    ],
)
async def test_activity_is_filtered_and_paged(day, connect, fields, found):
    page = await (await connect("anna"))("activity/list", **fields)
    assert texts(page) == found
    assert page["total"] == (3 if "limit" in fields else len(found))


async def test_a_verdict_that_is_put_right_moves_the_figures(day, connect):
    ben = await connect("ben")
    (turn,) = (await ben("activity/list"))["items"]
    await ben("outcome/set", id=turn["actions"][0]["id"], outcome="positive")
    await ben("feedback/submit", rating="up", turn_id=turn["id"])
    assert (await ben("overview/get"))["days"][-1]["success_rate"] == 1
    assert (await ben("activity/list"))["items"][0]["rating"] == 5


async def test_a_rule_comes_with_its_corrections(home, connect):
    await teach(home, "ben")
    (rule,) = (await (await connect("ben"))("rule/list", language="de"))["items"]
    assert "Bereich" in rule["text"]
    assert [correction["to_area"] for correction in rule["corrections"]] == ["bedroom"] * 2


async def test_the_preview_is_the_prompt_and_can_be_an_unknown_speakers(home, connect):
    await teach(home, "anna")
    anna = await connect("anna")
    preview = await anna("prompt/preview", person="person.anna")
    assert "Bedroom" in preview["prompt"]
    assert preview == await home.call("get_context")
    assert (await anna("prompt/preview"))["prompt"] == ""


async def test_the_inbox_keeps_what_was_dismissed_for_undo(day, connect):
    anna = await connect("anna")
    (fix,) = (await anna("fix/list"))["items"]
    await anna("fix/apply", id=fix["id"], dismiss=True)
    assert [one["status"] for one in (await anna("fix/list"))["items"]] == ["dismissed"]
    assert (await anna("status/get"))["waiting"]["fixes"] == 0


async def test_open_feedback_comes_first_by_urgency(home, connect):
    comments = ["Wrong, it is collected on Thursday.", "I wish you could sing.", "Buy cheap pills"]
    for question, comment in zip(
        ("When is the bin collected?", "Sing", "Hi"), comments, strict=True
    ):
        await home.call("record_exchange", text=question, reply="On Tuesday.")
        await home.call("submit_feedback", rating="down", comment=comment)
        await home.wait(100)
    anna = await connect("anna")
    await anna("feedback/triage")
    queue = await anna("feedback/list")
    assert [item["comment"] for item in queue["items"]] == comments
    assert "Thursday" in queue["items"][0]["lesson"]["behaviour"]
    assert queue["statuses"] == {"actionable": 2, "dismissed": 1}
    assert (await anna("feedback/list", status="dismissed"))["total"] == 1


async def test_knowledge_is_listed_by_its_cell_of_the_map(connect):
    anna = await connect("anna")
    for topic in ("kitchen", "office"):
        await anna("knowledge/add", text=f"It flickers ({topic}).", subject="light", topic=topic)
    cell = await anna("knowledge/list", subject="light", topic="office")
    assert [item["text"] for item in cell["items"]] == ["It flickers (office)."]
    (row,) = [s for s in (await anna("knowledge/map"))["subjects"] if s["subject"] == "light"]
    assert (await anna("knowledge/list", subject="light"))["total"] == row["entries"] == 3
