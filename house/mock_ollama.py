"""An Ollama server that plays a script."""

import asyncio
from collections import deque
from dataclasses import dataclass, field
import json
import re
from typing import Any, Self

from aiohttp import web

from .ports import HOST, free_port

MODEL = "mock:latest"


@dataclass
class Reply:
    """One scripted answer to one chat request."""

    text: str = ""
    tools: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    delay: float = 0  # Seconds before the first byte.
    status: int = 200  # Any other status is sent with `text` as the error.
    cut: bool = False  # Drop the connection after the text instead of finishing.

    @classmethod
    def tool(cls, tool: str, /, **arguments: Any) -> Self:
        """Call one tool. The `domain__` prefix of its name may be left out."""
        return cls(tools=[(tool, arguments)])


class MockOllama:
    """Plays queued replies and records every chat request."""

    def __init__(self, port: int | None = None) -> None:
        self.port = port or free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.models = [MODEL]
        self.requests: list[dict[str, Any]] = []
        self.embed_requests: list[dict[str, Any]] = []
        self.replies: deque[Reply] = deque()
        self.default = Reply("OK.")
        self._runner: web.AppRunner | None = None

    @property
    def system_prompt(self) -> str:
        """The system prompt of the latest request."""
        return str(self.requests[-1]["messages"][0]["content"])

    def queue(self, *replies: Reply) -> None:
        """Answer the next requests with these replies, in order."""
        self.replies.extend(replies)

    def reset(self) -> None:
        """Forget the script and the recorded requests."""
        self.requests.clear()
        self.embed_requests.clear()
        self.replies.clear()
        self.default = Reply("OK.")

    async def start(self) -> None:
        """Listen."""
        app = web.Application()
        app.router.add_get("/api/tags", self._tags)
        app.router.add_post("/api/show", self._show)
        app.router.add_post("/api/chat", self._chat)
        app.router.add_post("/api/embed", self._embed)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, self.port).start()

    async def stop(self) -> None:
        """Stop listening, so that connections are refused until the next start."""
        if self._runner:
            await self._runner.cleanup()
            self._runner = None

    async def _tags(self, request: web.Request) -> web.Response:
        return web.json_response({"models": [{"name": m, "model": m} for m in self.models]})

    async def _show(self, request: web.Request) -> web.Response:
        return web.json_response({"model_info": {}, "capabilities": ["completion", "tools"]})

    async def _embed(self, request: web.Request) -> web.Response:
        self.embed_requests.append(body := await request.json())
        vectors = [[1 + text.count(vowel) for vowel in "aeiou"] for text in body["input"]]
        return web.json_response({"embeddings": vectors})

    async def _chat(self, request: web.Request) -> web.StreamResponse:
        body = await request.json()
        self.requests.append(body)
        reply = self.replies.popleft() if self.replies else self.default
        await asyncio.sleep(reply.delay)
        if reply.status != 200:
            return web.json_response({"error": reply.text}, status=reply.status)
        calls = _tool_calls(reply, body.get("tools") or [])
        if body.get("stream", True):
            return await _stream(request, reply, calls)
        return web.json_response(_chunk(reply.text, done=True, tool_calls=calls))


def _tool_calls(reply: Reply, offered: list[dict[str, Any]]) -> list[dict[str, Any]]:
    names = [tool["function"]["name"] for tool in offered]
    full_names = {name.rpartition("__")[2]: name for name in names}
    return [
        {"function": {"name": full_names.get(name, name), "arguments": arguments}}
        for name, arguments in reply.tools
    ]


def _chunk(content: str, *, done: bool = False, **extra: Any) -> dict[str, Any]:
    message = {"role": "assistant", "content": content, **extra}
    return {"model": MODEL, "message": message, "done": done}


async def _stream(
    request: web.Request, reply: Reply, calls: list[dict[str, Any]]
) -> web.StreamResponse:
    chunks = [_chunk(word) for word in re.findall(r"\s*\S+", reply.text)]
    if calls:
        chunks.append(_chunk("", tool_calls=calls))
    if not reply.cut:
        chunks.append(_chunk("", done=True))
    response = web.StreamResponse(headers={"Content-Type": "application/x-ndjson"})
    await response.prepare(request)
    for chunk in chunks:
        await response.write(json.dumps(chunk).encode() + b"\n")
    if reply.cut and request.transport:
        request.transport.close()
    return response
