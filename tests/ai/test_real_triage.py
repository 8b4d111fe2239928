"""A real model sorts feedback. The clock is frozen, so a slow machine meets no timeout."""

import os

import pytest

URL = os.environ.get("JARVIS_TEST_OLLAMA_URL")


@pytest.mark.ollama
@pytest.mark.skipif(not URL, reason="JARVIS_TEST_OLLAMA_URL is not set")
async def test_a_real_model_triages_within_the_schema(home, socket_enabled):
    model = {"model": os.environ["JARVIS_TEST_OLLAMA_MODEL"]}
    await home.call("configure", settings={"models": {"ollama_url": URL}, "self_report": model})
    await home.call("record_exchange", "ben", text="When are the bins due?", reply="On Monday.")
    given = await home.call("submit_feedback", "ben", rating="down", comment="No, on Thursday.")
    [item] = (await home.call("triage_feedback", id=given["id"]))["items"]
    assert (item["triaged_by"], item["category"]) == ("model", "wrong_data")
    assert item["status"] == "actionable"
    assert "on Thursday" in (await home.records("knowledge"))[0]["text"]
