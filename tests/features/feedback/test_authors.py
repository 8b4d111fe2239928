"""Each author has one rating, nothing of it goes unannounced, and it leads somewhere."""

import pytest

from tests.support.feedback import QUESTION, rate, todo


async def submit(home, user, comment=None, rating="down", **data):
    response = await home.call("submit_feedback", user, rating=rating, comment=comment, **data)
    await home.call("triage_feedback")
    return response


async def test_an_administrators_rating_stands_beside_the_members(home):
    own = await rate(home, "ben", "No, on Tuesday")
    await submit(home, "anna", "No, on Friday", turn_id=own["turn_id"])
    items = [(i["person"], i["speaker"], i["comment"]) for i in await home.records("feedback")]
    assert items == [
        ("person.anna", "person.ben", "No, on Friday"),
        ("person.ben", None, "No, on Tuesday"),
    ]
    assert "Friday" not in str(await home.records("feedback", "ben"))
    await home.call("forget", person="person.anna")
    assert "Friday" not in str([await home.records(kind) for kind in ("feedback", "knowledge")])
    assert len(await home.records("knowledge")) == 1

    added = await submit(home, "anna", turn_id=own["turn_id"])
    await home.call("update_feedback", id=added["id"], lesson="On Sunday.")
    await home.call("forget", person="person.ben")
    assert await home.records("feedback") == await home.records("knowledge") == []


async def test_rating_again_keeps_the_words_and_says_what_gave_way(home):
    first = await rate(home, "ben", "No, on Tuesday")
    assert first["takes_along"]
    again = await submit(home, "ben", "No, on Friday")
    assert again["replaced"] == {"rating": 1, "comment": "No, on Tuesday"}
    assert again["withdrawn"]["id"] == first["knowledge_id"]
    await submit(home, "ben", rating=2)
    [item] = await home.records("feedback")
    assert (item["comment"], item["earlier_comments"]) == ("No, on Friday", "No, on Tuesday")


async def test_an_edited_lesson_outlasts_its_feedback(home):
    item = await rate(home, "ben", "No, on Tuesday")
    await home.call("update_knowledge", id=item["knowledge_id"], text="Tuesdays at six.")
    assert (await submit(home, "ben", rating=3))["withdrawn"] is None
    await home.call("forget", kind="feedback", id=item["id"])
    assert "Tuesdays at six." in [entry["text"] for entry in await home.records("knowledge")]


async def test_of_two_lessons_for_one_question_the_later_approval_holds(home):
    for comment in ("No, on Tuesday", "No, on Friday"):
        item = await rate(home, "ben", comment)
        approved = await home.call("update_knowledge", id=item["knowledge_id"], status="approved")
    assert ["Tuesday" in entry["text"] for entry in approved["replaced"]] == [True]
    prompt = (await home.call("get_context", "clara", text=QUESTION))["prompt"]
    assert "Friday" in prompt and "Tuesday" not in prompt


async def test_a_lesson_keeps_its_signs_through_its_document(home):
    item = await rate(home, "ben", "No, the code is <4711>_[a]\\*b")
    [lesson] = await home.records("knowledge")
    await home.call("update_knowledge", id=lesson["id"], text=lesson["text"])
    assert home.learner.knowledge.table.get(lesson["id"]).text == item["comment"]


async def test_an_administrator_changes_the_category_and_adds_a_lesson(home):
    item = await rate(home, "ben", "Click here for free money")
    await home.call("update_feedback", id=item["id"], category="feature_request", title="Bin day")
    assert [task["summary"] for task in await todo(home, "get_items")] == ["Wish: Bin day"]
    changed = await home.call(
        "update_feedback", id=item["id"], category="wrong_data", lesson="On Thursday."
    )
    [item] = changed["items"]
    assert (item["status"], item["triaged_by"]) == ("resolved", "administrator")
    assert await todo(home, "get_items") == []
    assert "Thursday" in (await home.call("get_context", "clara", text=QUESTION))["prompt"]


@pytest.mark.parametrize(
    ("comment", "wait", "value"),
    [
        ("Way too bright", 5, 80),
        ("Viel zu hell!", 200, 80),
        ("Too bright, it should be 30 percent", 5, 30),
        ("Too much", 5, None),
        ("The office light is too bright", 5, None),
        ("Way too loud", 5, None),
    ],
)
async def test_a_complaint_about_a_value_is_evidence_for_a_rule(home, comment, wait, value):
    for _ in range(2):
        await home.say("ben", "turn on the kitchen light")
        await home.wait(wait)
        last = await submit(home, "ben", comment)
        await home.wait(400)
        await home.wall("light.kitchen_light", is_on=False)
    assert [rule["value"] for rule in await home.records("rules")] == ([value] if value else [])
    assert [entry for entry in await home.records("knowledge") if entry["type"] == "lesson"] == []
    await home.call("forget", kind="feedback", id=last["id"])
    assert len(await home.records("corrections")) == bool(value)
