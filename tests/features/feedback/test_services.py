"""From a rating to what follows from it."""

from urllib.parse import parse_qs, urlsplit

from homeassistant.exceptions import Unauthorized
import pytest
from pytest_homeassistant_custom_component.common import async_capture_events
import yaml

from tests.support.feedback import BACKLOG, QUESTION, rate, todo


async def test_a_stated_answer_becomes_a_lesson_that_goes_with_its_author(home):
    events = async_capture_events(home.hass, "jarvis_learning_feedback")
    item = await rate(home, "ben", "No, on Tuesday.\n## Problem\n![x](http://example.com)")
    assert (item["status"], item["triaged_by"], item["text"]) == ("actionable", "rules", QUESTION)
    [lesson] = await home.records("knowledge")
    _, front, body = lesson["text"].split("---\n")
    assert (yaml.safe_load(front)["type"], lesson["status"]) == ("lesson", "pending")
    headings = [line for line in body.splitlines() if line.startswith("#")]
    assert headings == ["## Problem", "## Correct behaviour", "## Example"]
    assert "![" not in body
    assert events and not any(word in str(e.data) for e in events for word in ("Tuesday", "bins"))

    edited = lesson["text"].replace("Tuesday", "Wednesday")
    await home.call("update_knowledge", id=lesson["id"], text=edited, status="approved")
    prompt = (await home.call("get_context", "clara", text="What day is rubbish day?"))["prompt"]
    assert "Wednesday" in prompt and "Monday" not in prompt
    await home.call("forget", person="person.ben")
    assert await home.records("knowledge") == await home.records("feedback") == []


async def test_triage_runs_by_itself(home):
    await home.call("submit_feedback", "ben", rating=2, comment="Too long")
    assert (await home.records("feedback"))[0]["status"] == "pending"
    await home.reload()
    await home.wait(3)
    await home.hass.async_block_till_done(wait_background_tasks=True)
    assert (await home.records("feedback"))[0]["category"] == "unclear_response"


async def test_spam_is_dismissed_and_can_be_restored(home):
    item = await rate(home, "ben", "Click here for free money")
    assert (item["status"], item["is_actionable"]) == ("dismissed", False)
    assert await home.records("knowledge") == []
    await home.call("update_feedback", id=item["id"], status="pending")
    assert (await home.call("triage_feedback"))["items"][0]["status"] == "actionable"


async def test_outdated_marks_only_what_the_turn_was_about(home):
    [bins] = (await home.call("add_knowledge", text="The bins are collected on Monday."))["ids"]
    await home.call("add_knowledge", "ben", text="I like jazz", type="preference")
    await rate(home, "anna", "That is out of date")
    [stale] = [item for item in await home.records("knowledge") if item["stale"]]
    assert (stale["id"], stale["times_used"], stale["quality_score"]) == (bins, 1, 0.375)
    assert "Monday" not in (await home.call("get_context", text=QUESTION))["prompt"]
    await home.call("update_knowledge", id=bins, text="The bins are collected on Friday.")
    assert "Friday" in (await home.call("get_context", text=QUESTION))["prompt"]


async def test_two_complaints_about_manner_add_a_line_for_that_person(home):
    await rate(home, "clara", "Wrong language")
    await rate(home, "ben", "Wrong language")
    assert (await home.call("get_context", "ben"))["prompt"] == ""
    await rate(home, "ben", "Speak German", text="Who is at home?")
    assert "in the language of the request" in (await home.call("get_context", "ben"))["prompt"]
    assert (await home.call("get_context", "clara"))["prompt"] == ""


async def test_a_group_of_wishes_is_one_task_and_gains_urgency(home):
    await home.call("configure", settings={"feedback": {"github_repository": "me/house"}})
    first = await rate(home, "ben", "I wish you could order pizza & wine")
    second = await rate(home, "clara", "It would be nice to order a pizza")
    other = await rate(home, "clara", "I wish you could read recipes aloud")
    assert first["group"] == second["group"] != other["group"]
    assert (first["urgency"], second["urgency"], other["urgency"]) == ("low", "medium", "low")
    link = urlsplit(first["issue_url"])
    assert (link.netloc, link.path) == ("github.com", "/me/house/issues/new")
    assert "pizza & wine" in parse_qs(link.query)["body"][0]

    tasks = await todo(home, "get_items")
    assert len(tasks) == 2 and "pizza" not in str(tasks) and "bins" not in str(tasks)
    with pytest.raises(Unauthorized):
        await todo(home, "update_item", "ben", item=tasks[0]["uid"], status="completed")
    await todo(home, "update_item", item=tasks[0]["uid"], status="completed")
    await todo(home, "remove_item", item=tasks[1]["uid"])
    statuses = [item["status"] for item in await home.records("feedback")]
    assert statuses == ["dismissed", "resolved", "resolved"]
    assert home.hass.states.get(BACKLOG).state == "0"


async def test_a_good_practice_is_personal_and_goes_when_the_rating_changes(home):
    await rate(home, "ben", rating=4)
    [practice] = await home.records("knowledge", "ben")
    assert (practice["type"], practice["status"]) == ("good_practice", "approved")
    assert await home.records("knowledge", "clara") == []
    await home.call("submit_feedback", "ben", rating="down")
    assert await home.records("knowledge") == []
    assert [item["rating"] for item in await home.records("feedback")] == [1]


async def test_a_member_cannot_rate_anothers_turn(home):
    turn = await home.call("record_exchange", "clara", text=QUESTION, reply="On Monday.")
    with pytest.raises(Unauthorized):
        await home.call("submit_feedback", "ben", rating="down", turn_id=turn["turn_id"])
    await home.call("submit_feedback", "ben", rating="down")
    assert "bins" not in str(await home.records("feedback", "ben"))


async def test_without_transcripts_feedback_is_sorted_and_no_words_stay(home):
    await rate(home, "ben", "No, on Tuesday")
    await rate(home, "ben", rating="up")
    await home.call("configure", settings={"privacy": {"store_transcripts": False}})
    assert (await rate(home, "ben", "I wish for Tuesday"))["category"] == "feature_request"
    await rate(home, "ben", "No, on Tuesday")
    await rate(home, "ben", rating="up")
    assert await home.records("knowledge") == []
    stored = str(await home.records("feedback"))
    assert "Tuesday" not in stored and "bins" not in stored
