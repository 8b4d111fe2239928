"""From a thumbs-down to a better answer, in a real Home Assistant."""

import json
import os

import pytest

from house import MockOllama, Reply

JARVIS = "conversation.jarvis_learning"
OLLAMA_URL = os.environ.get("JARVIS_TEST_OLLAMA_URL")


@pytest.fixture(autouse=True)
async def fresh(house):
    await house.call("forget", everything=True)
    models = {"ollama_url": None, "embedding_model": None}
    await house.call("configure", settings={"agent": {"primary": house.llm}, "models": models})
    house.ollama.reset()
    yield
    assert "Traceback" not in house.log and "Detected blocking call" not in house.log


async def records(house, kind, **wanted):
    items = await house.records(kind)
    return [item for item in items if wanted.items() <= item.items()]


async def request_for(house, user, text, agent):
    await house.say(user, text, agent)
    return json.dumps(house.ollama.requests[-1]["messages"], ensure_ascii=False)


async def test_a_thumbs_down_becomes_a_lesson_in_the_models_request(house):
    house.ollama.queue(Reply("On Monday."))
    await house.say("ben", "When are the bins collected?", house.llm)
    await house.call("submit_feedback", "ben", rating="down", comment="No, on Thursday.")
    [lesson] = await house.until(lambda: records(house, "knowledge", type="lesson"))
    reworded = "Which day do I put the rubbish out?"
    for agent in (house.llm, JARVIS):
        assert "on Thursday" not in await request_for(house, "clara", reworded, agent)

    await house.call("update_knowledge", id=lesson["id"], status="approved")
    await house.restart()
    for agent in (house.llm, JARVIS):
        assert (await request_for(house, "clara", reworded, agent)).count("on Thursday") == 1
    assert (await records(house, "knowledge", type="lesson"))[0]["times_used"] == 2


async def test_one_persons_preference_is_never_in_anothers_request(house):
    await house.say("ben", "Remember that I like 19 degrees at night")
    house.ollama.queue(Reply.tool("remember", text="I like my tea with ginger"), Reply("Noted."))
    await house.say("clara", "Keep in mind how I like my tea", house.llm)
    for agent in (house.llm, JARVIS):
        for user, degrees, ginger in (("ben", 1, 0), ("clara", 0, 1), ("anna", 0, 0)):
            house.ollama.queue(Reply.tool("search_knowledge", query="tea at night"), Reply("OK."))
            request = await request_for(house, user, "How do I like my tea and my nights?", agent)
            assert ("19 degrees" in request, "ginger" in request) == (degrees, ginger)


async def test_the_jarvis_agent_retrieves_a_passage_that_a_complaint_makes_stale(house):
    care = "Close the lid firmly afterwards. " * 12
    text = f"# Filter\nRinse the filter weekly. {care}\n# Salt\nRefill the salt monthly. {care}"
    await house.call("add_knowledge", text=text, person="person.ben")
    assert "salt monthly" not in await request_for(house, "ben", "Any salt?", house.llm)
    house.ollama.queue(Reply("Refill it monthly."))
    request = await request_for(house, "ben", "How often does it need salt?", JARVIS)
    assert "salt monthly" in request and "filter weekly" not in request
    house.ollama.queue(Reply.tool("give_feedback", rating="down", comment="Outdated"), Reply("Oh."))
    await house.say("ben", "Hm, that is old news", house.llm)
    [stale] = await house.until(lambda: records(house, "knowledge", stale=True))
    assert stale["heading"] == "Salt"


async def test_tools_answer_bad_arguments_with_an_error(house):
    note = "Something to search."
    await house.call("add_knowledge", text=note)
    calls = [("remember", {"text": 5}), ("search_knowledge", {}), ("give_feedback", {"rating": []})]
    house.ollama.queue(Reply(tools=calls), Reply("Sorry."))
    assert (await request_for(house, "ben", "Hello", house.llm)).count("must be") == 3
    assert [item["text"] for item in await records(house, "knowledge")] == [note]
    assert await records(house, "feedback") == []


async def test_a_model_triages_and_rules_take_over_from_nonsense(house):
    await house.call("configure", settings={"models": {"ollama_url": house.ollama.url}})
    answer = {
        "category": "wrong_data",
        "is_actionable": True,
        "urgency": "high",
        "root_cause": "<think>hm</think>It guessed.",
        "suggested_fix": "Ask which garden is meant.",
        "knowledge_gap": "The gardens",
    }
    for reply, judge in ((json.dumps(answer), "model"), ("{", "rules")):
        house.ollama.queue(Reply(reply))
        given = await house.call("submit_feedback", "clara", rating=2, comment="Useless")
        [item] = (await house.call("triage_feedback", id=given["id"]))["items"]
        assert item["triaged_by"] == judge
    assert "spam" in house.ollama.requests[-1]["format"]["properties"]["category"]["enum"]
    [lesson] = await records(house, "knowledge")
    assert "Ask which garden" in lesson["text"] and "hm" not in lesson["text"]


async def test_search_falls_back_while_the_embedding_server_is_gone(house):
    models = {"ollama_url": MockOllama().url, "embedding_model": "any"}
    await house.call("configure", settings={"models": models})
    await house.call("add_knowledge", text="The spare key is in the shed.")
    found = await house.call("search_knowledge", query="spare keys")
    assert (found["mode"], found["items"][0]["type"]) == ("full_text", "example")


@pytest.mark.ollama
@pytest.mark.skipif(not OLLAMA_URL, reason="JARVIS_TEST_OLLAMA_URL is not set")
async def test_real_embeddings_find_a_note_that_shares_no_word(house):
    note = "Our cat gets fed at seven."
    for text in (note, "The spare key is in the shed.", "The meter is in the cellar."):
        await house.call("add_knowledge", text=text)
    query = "When does the kitten eat?"
    assert (await house.call("search_knowledge", query=query))["items"] == []
    models = {
        "ollama_url": OLLAMA_URL,
        "embedding_model": os.environ["JARVIS_TEST_OLLAMA_EMBEDDING"],
    }
    await house.call("configure", settings={"models": models})
    assert await house.call("sync_knowledge") == {"indexed": 3, "embedded": 3}

    async def blended():
        found = await house.call("search_knowledge", query=query)
        return found["items"] if found["mode"] == "blended" else None

    assert (await house.until(blended, 90))[0]["text"] == note
