"""Only what an answer visibly used goes stale, by name, and for as long as the feedback stands."""

import pytest

from tests.support.feedback import QUESTION, rate

BINS, OUTDATED = "The bins are collected on Monday.", "That is outdated"


async def stale(home):
    return [item["text"] for item in await home.records("knowledge") if item["stale"]]


@pytest.mark.parametrize("note", ["I am allergic to penicillin", "I get up at six"])
async def test_what_the_answer_did_not_use_stays(home, note):
    await home.call("add_knowledge", "clara", text=note, type="preference")
    text = "When does the pharmacy close? I need something for my penicillin allergy"
    item = await rate(home, "clara", OUTDATED, text=text, reply="At six.")
    assert (item["category"], item["stale"], await stale(home)) == ("outdated_data", [], [])


@pytest.mark.parametrize("end", ["dismiss", "recategorise", "forget", "praise", "other comment"])
async def test_it_is_named_and_comes_back_with_the_feedbacks_end(home, end):
    await home.call("add_knowledge", "clara", text=BINS, scope="person")
    await home.call("get_context", "clara", text=QUESTION)
    await home.call("record_exchange", "clara", text=QUESTION, reply="On Monday.")
    rated = await home.call("submit_feedback", "clara", rating="down", comment=OUTDATED)
    [item] = (await home.call("triage_feedback"))["items"]
    assert [one["text"] for one in (*rated["stale"], *item["stale"])] == [BINS, BINS]
    service, user, data = {
        "dismiss": ("update_feedback", "anna", {"id": item["id"], "status": "dismissed"}),
        "recategorise": ("update_feedback", "anna", {"id": item["id"], "category": "wrong_data"}),
        "forget": ("forget", "clara", {"id": item["id"], "kind": "feedback"}),
        "praise": ("submit_feedback", "clara", {"rating": "up"}),
        "other comment": ("submit_feedback", "clara", {"rating": 2, "comment": "Too long"}),
    }[end]
    await home.call(service, user, **data)
    assert await stale(home) == []


async def test_a_household_note_goes_stale_only_on_an_administrators_word(home):
    await home.call("add_knowledge", text=BINS)
    item = await rate(home, "ben", OUTDATED)
    assert await stale(home) == []
    await home.call("update_feedback", id=item["id"], category="outdated_data")
    await home.reload()
    assert await stale(home) == [BINS]
    await home.call("forget", person="person.ben")
    assert await stale(home) == []


async def test_it_stays_stale_when_the_feedback_only_grows_old(home):
    await home.call("add_knowledge", text=BINS)
    await rate(home, "anna", OUTDATED)
    await home.wait(92 * 86400)
    await home.call("forget", person="person.ben")
    assert (await home.records("feedback"), await stale(home)) == ([], [BINS])
