"""Requests to an Ollama server. Importing this is slow, so it happens off the event loop."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
import math

from homeassistant.core import HomeAssistant
from homeassistant.util.ssl import get_default_context
import ollama

from . import core_ollama
from .answers import ModelError, Schema

_LONGEST_ANSWER = 600
_FOR_GOOD = -1


async def async_chat(
    hass: HomeAssistant, url: str, model: str, instructions: str, text: str, schema: Schema | None
) -> str | None:
    """Return the model's complete answer to the complete text."""
    size = core_ollama.context_size(hass, url, model)
    async with _client(hass, url) as client:
        # No keep_alive: sending one would overwrite the one that Assist asked for.
        response = await client.chat(
            model,
            [{"role": "system", "content": instructions}, {"role": "user", "content": text}],
            think=False,
            format=dict(schema) if schema else None,
            options={"num_ctx": size, "num_predict": _LONGEST_ANSWER, "temperature": 0.2},
        )
    if response.done_reason == "length":
        raise ModelError("the answer was cut off")
    if (response.prompt_eval_count or 0) >= size:
        raise ModelError("the text is longer than the model's context")
    return response.message.content


async def async_embed(
    hass: HomeAssistant, url: str, model: str, texts: Sequence[str]
) -> list[list[float]]:
    """Return one vector for each text."""
    async with _client(hass, url) as client:
        # An empty text would get no vector, and shift all the others.
        filled = [text if text.strip() else "." for text in texts]
        # Loading takes longer than a conversation waits. This shortens nobody else's keep_alive.
        response = await client.embed(model, filled, keep_alive=_FOR_GOOD)
    vectors = [list(vector) for vector in response.embeddings]
    if len(vectors) != len(texts) or len({len(vector) for vector in vectors}) != 1:
        raise ModelError("the vectors do not match the texts")
    if not all(0 < math.hypot(*vector) < math.inf for vector in vectors):
        raise ModelError("a vector is empty or not finite")
    return vectors


@asynccontextmanager
async def _client(hass: HomeAssistant, url: str) -> AsyncIterator[ollama.AsyncClient]:
    key = core_ollama.api_key(hass, url)
    try:
        async with ollama.AsyncClient(
            url,
            headers={"Authorization": f"Bearer {key}"} if key else None,
            verify=get_default_context(),
            follow_redirects=False,
        ) as client:
            yield client
    except ollama.ResponseError as err:
        cause = "has no such model" if err.status_code == 404 else "refused the request"
        raise ModelError(f"the server {cause} (HTTP {err.status_code})") from err
    except ConnectionError as err:
        raise ModelError("the server cannot be reached") from err
