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


async def test_the_model_is_loaded_at_the_start_and_kept_loaded(home, mock_ollama, tmp_path):
    home.hass.config.allowlist_external_dirs = {str(tmp_path)}
    (path := tmp_path / "house.txt").write_text("The spare key is in the shed.")
    await home.call("configure", settings={"models": MODELS | {"ollama_url": mock_ollama.url}})
    await home.call("add_knowledge", path=str(path))
    assert await home.call("sync_knowledge") == {"indexed": 1, "embedded": 1}
    assert {request["keep_alive"] for request in mock_ollama.embed_requests} == {-1}
    mock_ollama.reset()
    await home.reload()
    await home.hass.async_block_till_done(wait_background_tasks=True)
    assert [request["input"] for request in mock_ollama.embed_requests] == [["ready"]]
