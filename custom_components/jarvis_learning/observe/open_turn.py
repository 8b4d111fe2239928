"""A turn while it runs. It only collects; the work is done after the reply."""

import asyncio
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from homeassistant.components.conversation import ChatLog, Content
from homeassistant.core import Context
from homeassistant.helpers.llm import LLMContext

from ..core.facts import AgentWork, Change, Delivery, Failure
from ..core.record import Timestamp, new_id
from .commands import Command
from .core_names import (
    Trace,
    chat_log_variable,
    current_trace,
    error_of,
    prompted_at,
    request_of,
    result_of,
)
from .tool_calls import acted

_MOST_CHANGES = 2000

current_open_turn: ContextVar[OpenTurn | None] = ContextVar("jarvis_learning_turn", default=None)
"""Set in the task that holds a conversation, and inherited by all that this task starts."""


def live_trace() -> Trace | None:
    """Return the trace of the request being processed.

    Nothing public tells the user, device and language of a turn that does not act.
    """
    found = current_trace()
    return found if found is not None and not _is_finished(found) else None


def _is_finished(found: Trace) -> bool:
    return bool(result_of(found)) or error_of(found) is not None


@dataclass(slots=True, eq=False, kw_only=True)
class OpenTurn:
    """What is known of a turn so far."""

    time: Timestamp
    text: str
    conversation_id: str | None
    task: asyncio.Task[Any] | None
    outer: OpenTurn | None = None
    """The turn whose agent or tool started this one."""
    in_pipeline: bool = False
    ended: Timestamp | None = None
    context: Context | None = None
    user_id: str | None = None
    device_id: str | None = None
    satellite_id: str | None = None
    language: str | None = None
    agent_id: str | None = None
    pipeline_agent: str | None = None
    prefers_local: bool = False
    claimed: bool = False
    """Our trigger took the sentence, so core's result says nothing about how that went."""
    failure: Failure | None = None
    """Why a claimed sentence came to nothing."""
    asked_agent: str | None = None
    """The agent that is answering now. The Jarvis agent sets this."""
    agent_work: AgentWork | None = None
    offered: Delivery | None = None
    """The prompt that `llm.py` gave."""
    trace: Trace | None = None
    chat_log: ChatLog | None = None
    start: int = 0
    """Where the turn's sentence stands in the chat log."""
    contents: list[Content] = field(default_factory=list)
    system_prompt: str | None = None
    """Set at the end, if a model was prompted."""
    action_ids: dict[str, str] = field(default_factory=dict)
    commands: dict[str, Command] = field(default_factory=dict)
    changes: list[Change] = field(default_factory=list)
    exposed_domains: set[str] = field(default_factory=set)
    """The domains in which a call named an entity that is exposed to Assist."""
    triggered: set[str] = field(default_factory=set)
    """The contexts of the automations that the sentence itself set off."""
    forgotten: bool = False
    """Its speaker was forgotten while it ran, so nothing of it is stored."""
    has_called: bool = False
    """It called a device's service, even if that counts as another turn's action or as nobody's."""
    passes_context: bool = False
    """Its agent has made a call with the turn's context."""

    @property
    def has_acted(self) -> bool:
        """Whether anything was carried out that must not be carried out again."""
        contents = self.chat_log.content[self.start :] if self.chat_log else ()
        return bool(self.has_called or self.commands or self.triggered) or acted(contents)

    @property
    def result(self) -> dict[str, Any]:
        """The agent's result, as a mapping; empty if there is none."""
        return result_of(self.trace) if self.trace else {}

    @property
    def error(self) -> BaseException | None:
        """The exception that ended the turn."""
        return error_of(self.trace) if self.trace else None

    @property
    def is_running(self) -> bool:
        """Whether the agent is still at work. No version announces the end of every turn."""
        if self.task is None or self.task.done() or (self.trace and _is_finished(self.trace)):
            return False
        if self.chat_log is None or self.trace is not None:
            return True
        return self.task.get_context().get(chat_log_variable()) is self.chat_log

    def look_around(self) -> None:
        """Pick up the chat log and the request. Call this from within the turn."""
        if self.chat_log is None:
            chat_log = chat_log_variable().get()
            if chat_log is not None and chat_log.conversation_id == self.conversation_id:
                self.chat_log = chat_log
                roles = [content.role for content in chat_log.content]
                self.start = len(roles) - 1 - roles[::-1].index("user") if "user" in roles else 0
        if self.trace is None and (found := live_trace()) is not None:
            request = request_of(found)
            # A sentence trigger may send the very sentence on, as a request of its own.
            sent_on = getattr(request.get("context"), "id", None) in self.triggered
            is_outers = self.outer is not None and self.outer.trace is found
            if request.get("text") == self.text and not (sent_on or is_outers):
                self._meet_request(found, request)

    def meet(self, llm_context: LLMContext) -> None:
        """Fill in what is still unknown from an LLM's request."""
        self.meet_context(llm_context.context)
        self.device_id = self.device_id or llm_context.device_id
        self.language = self.language or llm_context.language

    def meet_context(self, context: Context | None) -> None:
        """Take a context for the turn's, unless that is known."""
        if self.context is None and context is not None:
            self.context, self.user_id = context, context.user_id

    def action_id(self, domain: str, time: Timestamp) -> str:
        """Return the id of the turn's action in a domain."""
        if domain not in self.action_ids:
            self.action_ids[domain] = new_id(time)
        return self.action_ids[domain]

    def add(self, entity_id: str, command: Command) -> None:
        """Add a command. A second one to the same entity goes on from the first."""
        if (earlier := self.commands.get(entity_id)) and earlier is not command:
            command.time, command.before = earlier.time, earlier.before
            command.calls = [*earlier.calls[-7:], *command.calls]
        self.commands[entity_id] = command

    def note(self, change: Change) -> None:
        """Keep a change of one of the turn's entities for its action."""
        if len(self.changes) < _MOST_CHANGES:
            self.changes.append(change)

    def made_call_at(self, time: Timestamp) -> bool:
        """Tell whether a call at this time fell between the sentence and the reply."""
        if time < self.time:
            return False
        if self.ended is None and self.is_running:
            return True
        contents = self.contents or (self.chat_log.content[self.start :] if self.chat_log else [])
        return bool(contents) and time < contents[-1].created.timestamp()

    def end(self, time: Timestamp) -> None:
        """Copy the turn's part of the chat log, which the next turn goes on writing in."""
        self.ended = time
        if (chat_log := self.chat_log) is not None:
            self.contents = chat_log.content[self.start :]
            if prompted_at(chat_log) > self.start:
                self.system_prompt = getattr(chat_log.content[0], "content", "")

    def release(self) -> None:
        """Let go of the words. A long-lived task may hold on to this object."""
        self.text, self.contents, self.changes, self.commands = "", [], [], {}
        self.task = self.trace = self.chat_log = self.system_prompt = None

    def _meet_request(self, found: Trace, request: dict[str, Any]) -> None:
        self.trace = found
        if isinstance(context := request.get("context"), Context):
            self.context, self.user_id = context, context.user_id
        self.device_id = request.get("device_id")
        self.satellite_id = request.get("satellite_id")
        self.language = request.get("language")
        self.agent_id = request.get("agent_id")
        self.asked_agent = self.asked_agent or self.agent_id
