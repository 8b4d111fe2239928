"""A slow embedding server costs a conversation one short wait, and no result."""

from custom_components.jarvis_learning.features.knowledge.library.library import LIVE_TIMEOUT

MODELS = {"ollama_url": "http://127.0.0.1:1", "embedding_model": "any"}


async def test_after_one_timeout_conversations_stop_asking(home):
    waits, answering = [], True

    async def embed(texts, *, timeout, urgent=False):
        waits.extend([timeout] if urgent else [])
        return [[1.0, float("shed" in text)] for text in texts] if answering else None

    home.coordinator.library.embedder._embed = embed
    await home.call("configure", settings={"models": MODELS})
    await home.call("add_knowledge", text="The spare key is in the shed.")
    assert await home.call("sync_knowledge") == {"indexed": 1, "embedded": 1}
    answering = False
    for _ in range(3):
        assert "shed" in (await home.call("get_context", text="Where is the key?"))["prompt"]
    assert waits == [LIVE_TIMEOUT]
    answering = True
    await home.wait(31)
    assert (await home.call("search_knowledge", query="key"))["mode"] == "blended"
