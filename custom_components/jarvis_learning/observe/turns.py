"""Notices when turns begin and end, for any agent and on every version."""

import asyncio
from collections.abc import Callable
import logging
from typing import Any

from homeassistant.core import Context, HomeAssistant, callback
from homeassistant.helpers.chat_session import current_session
from homeassistant.util import dt as dt_util

from ..core.signals import Signal
from .core_names import chat_log_variable, is_creation, request_of
from .open_turn import OpenTurn, current_open_turn, live_trace
from .pipelines import pipeline_request

_LOGGER = logging.getLogger(__name__)

_POLL_SECONDS = 0.25
_LONGEST_TURN = 600


class LiveTurns:
    """The turns that are running, and those that have ended and wait to be recorded."""

    def __init__(
        self, hass: HomeAssistant, wake: Callable[[], None], busy: Callable[[bool], None]
    ) -> None:
        """Call `wake` when a turn may have ended, and `busy` around any running turn."""
        self._hass = hass
        self._wake = wake
        self._busy = busy
        self._poll: asyncio.TimerHandle | None = None
        self.began: Signal[[OpenTurn]] = Signal()
        """Sent inside a turn when its sentence enters the chat log, before any agent has it."""
        self.running: list[OpenTurn] = []
        self.ended: list[OpenTurn] = []

    def current(self) -> OpenTurn | None:
        """Return the running turn that the present code was started from."""
        turn = current_open_turn.get()
        while turn is not None and not (turn in self.running and turn.is_running):
            turn = turn.outer
        if turn is not None:
            turn.look_around()
        return turn

    def by_context(self, context: Context) -> OpenTurn | None:
        """Return the last turn, not yet recorded, that has this context."""
        turns = reversed((*self.ended, *self.running))
        return next((t for t in turns if t.context and t.context.id == context.id), None)

    def without_chat_log(self, context: Context, *, blank: bool) -> OpenTurn | None:
        """Begin the turn of an agent that keeps no chat log, at its first service call."""
        request = request_of(found) if (found := live_trace()) else {}
        if not request or not (blank or getattr(request.get("context"), "id", None) == context.id):
            return None
        return self._begin(request.get("conversation_id"), request["text"])

    @callback
    def hear(self, conversation_id: str, kind: str, data: dict[str, Any]) -> None:
        """Take in a chat log event. It runs inside the turn, and an exception would fail that."""
        try:
            self._hear(conversation_id, kind, data)
        except Exception:
            _LOGGER.exception("Could not follow a conversation")

    def collect(self, *, everything: bool = False) -> None:
        """Move the turns that are over from `running` to `ended`."""
        if not self.running:
            return
        now = dt_util.utcnow().timestamp()
        for turn in list(self.running):
            if everything or not turn.is_running or now - turn.time > _LONGEST_TURN:
                if turn.task is not None:
                    turn.task.remove_done_callback(self._task_done)
                turn.end(max(now, turn.time))
                self.running.remove(turn)
                self.ended.append(turn)
        if not self.running:
            if self._poll is not None:
                self._poll.cancel()
                self._poll = None
            self._busy(False)

    def _hear(self, conversation_id: str, kind: str, data: dict[str, Any]) -> None:
        # An AI task, or an agent that passes a sentence on, writes into a chat log that is open.
        chat_log = chat_log_variable().get()
        is_open = chat_log is not None and chat_log.conversation_id == conversation_id
        content = data.get("content")
        if is_creation(kind):  # From 2026.12 it holds the first sentence.
            content = data["chat_log"]["content"][-1]
        role = content["role"] if content else None
        if role == "user" and content and not is_open:
            self.began.send(self._begin(conversation_id, content["content"]))
            return
        turn = self.current()
        if turn and role == "assistant" and content and "tool_calls" not in content:
            self._wake()

    def _begin(self, conversation_id: str | None, text: str) -> OpenTurn:
        outer = self.current()
        self.collect()
        if self.ended:
            self._wake()
        turn = OpenTurn(
            time=dt_util.utcnow().timestamp(),
            text=text,
            conversation_id=conversation_id,
            task=asyncio.current_task(),
            outer=outer,
        )
        turn.look_around()
        if turn.trace is None:
            self._meet_pipeline(turn)
        current_open_turn.set(turn)
        if turn.task is not None:
            turn.task.add_done_callback(self._task_done)
        self.running.append(turn)
        if self._poll is None:
            self._poll = self._hass.loop.call_later(_POLL_SECONDS, self._check)
            self._busy(True)
        return turn

    def _meet_pipeline(self, turn: OpenTurn) -> None:
        """Find the speaker and language of a pipeline, which may answer without asking an agent."""
        turn.user_id = getattr(current_session.get(), "user_id", None)  # From 2026.12.
        if request := pipeline_request(self._hass, turn.conversation_id, turn.text):
            turn.in_pipeline = True
            turn.pipeline_agent = request.get("engine")
            turn.prefers_local = bool(request.get("prefer_local_intents"))
            turn.language = request.get("language")
            turn.device_id = request.get("device_id")
            turn.satellite_id = request.get("satellite_id")

    def _task_done(self, _task: asyncio.Task[Any]) -> None:
        self._wake()

    def _check(self) -> None:
        """Catch the end of a turn whose task goes on, which 2026.10 does not announce."""
        self._poll = self._hass.loop.call_later(_POLL_SECONDS, self._check)
        self.collect()
        if self.ended or any(turn.commands for turn in self.running):
            self._wake()
