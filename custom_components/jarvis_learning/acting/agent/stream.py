"""Watches what an agent streams, so that a later answer can follow it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from homeassistant.components import conversation

from ...core.facts import Failure
from ...learning.tool_use import reads_only
from ...observe.tool_calls import tool_calls_in


class Stream:
    """Passes every delta on to the pipeline, and notes what it held."""

    def __init__(self, chat_log: conversation.ChatLog) -> None:
        """Remember who listens."""
        self._chat_log = chat_log
        self._listener = chat_log.delta_listener
        self._spoken = ""
        self._start = len(chat_log.content)
        self._started: dict[str, str] = {}
        self.has_called = False

    @property
    def may_be_acting(self) -> bool:
        """Whether a tool that changes something was started and has not been refused."""
        unanswered = dict(self._started)
        for content in (contents := self._chat_log.content[self._start :]):
            if isinstance(content, conversation.AssistantContent):
                unanswered.update((call.id, call.tool_name) for call in content.tool_calls or ())
            elif isinstance(content, conversation.ToolResultContent):
                unanswered.pop(content.tool_call_id, None)
        names = [name.rpartition("__")[2] for name in unanswered.values()]
        # A tool that timed out may still finish its work.
        names += [c.name for c in tool_calls_in(contents) if c.failure in (None, Failure.TIMEOUT)]
        return self.has_called or not all(map(reads_only, names))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Listen in while an agent answers."""
        self._chat_log.delta_listener = self._hear
        try:
            yield
        finally:
            self._chat_log.delta_listener = self._listener

    def finish(self, speech: str) -> None:
        """Send an answer that replaces streamed text. Streamed speech would end without it."""
        if self._listener and self._spoken and not self._spoken.rstrip().endswith(speech.rstrip()):
            self._listener(self._chat_log, {"role": "assistant", "content": f" {speech}"})

    def _hear(self, chat_log: conversation.ChatLog, delta: dict[str, Any]) -> None:
        self._spoken += delta.get("content") or ""
        if "role" not in delta:  # These calls start at once, before the chat log has them.
            self._started.update((c.id, c.tool_name) for c in delta.get("tool_calls") or ())
        self._started.pop(delta.get("tool_call_id", ""), None)
        if self._listener:
            self._listener(chat_log, delta)
