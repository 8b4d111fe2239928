"""Asks the primary agent and, where that leads nowhere, the fallback."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

from homeassistant.components import conversation
from homeassistant.const import EVENT_CALL_SERVICE
from homeassistant.core import Event, HomeAssistant, callback

from ...core.environment import Environment
from ...core.facts import Failure
from ...core.settings import Settings
from ..own_sentences import async_handle_locally
from ..parts import ActingParts
from ..request import Request, speech_of
from ..safety import optional
from .attempts import BROKEN, Agent, Attempt, async_attempt, explained, judged, name_of
from .fresh_context import ExtraPrompts, async_fresh_context
from .stream import Stream

AGENTS = "agents"
"""The topic for an agent that went or came back, or a changed pipeline."""

_BUILT_IN = conversation.HOME_ASSISTANT_AGENT
# The requests that are being passed on. One that comes back to us went round in a circle.
_relaying: ContextVar[tuple[Request, ...]] = ContextVar("jarvis_learning_relaying", default=())


def configured_agents(env: Environment) -> list[str]:
    """Return the primary, and the fallback if there is another one."""
    return agents_in(env.settings)


def agents_in(settings: Settings) -> list[str]:
    """Return the same from settings that may not be in force."""
    return list(dict.fromkeys(filter(None, (settings.agent.primary, settings.agent.fallback))))


def is_local_first(hass: HomeAssistant, agent_ids: list[str]) -> bool:
    """Tell the built-in agent in front of another, which is there to be asked."""
    first, *others = agent_ids
    return first == _BUILT_IN and any(conversation.async_get_agent(hass, a) for a in others)


class Relay:
    """Passes a sentence on, to each agent at most once."""

    def __init__(self, parts: ActingParts) -> None:
        """Start with every agent presumed well."""
        self._parts = parts
        self._prompts = ExtraPrompts()
        self._gone: set[str] = set()
        self._timed_out: set[str] = set()
        self._running: list[Request] = []

    def order(self) -> list[str]:
        """Return the agents in the order in which they are asked."""
        agents = configured_agents(self._parts.runtime.env)
        # Timeouts of the fallback itself are no reason to wait for it first.
        if len(agents) > 1 and agents[1] not in self._timed_out:
            with optional("look up the mitigations"):
                if self._parts.errors.uses_fallback:
                    agents.reverse()
        return agents

    def runs_triggers(self) -> bool:
        """Tell whether the first to be asked is the whole built-in agent, which runs triggers."""
        order = self.order()
        return order[0] == _BUILT_IN and not self._is_local_first(order)

    def _is_local_first(self, order: list[str]) -> bool:
        runtime = self._parts.runtime
        is_primary = runtime.env.settings.agent.primary == order[0]
        return is_primary and is_local_first(runtime.hass, order)

    def has_come_back(self, request: Request) -> bool:
        """Tell a sentence that an agent of ours has handed back to us."""
        text = request.given.text
        return any(r in self._running and r.given.text == text for r in _relaying.get())

    async def async_ask(self, request: Request, stream: Stream) -> Attempt:
        """Return the best answer. The chat log is left with that agent's part only."""
        token = _relaying.set((*_relaying.get(), request))
        self._running.append(request)
        try:
            with self._noting_calls(request, stream):
                attempt = await self._async_ask_in_turn(request, stream)
        finally:
            self._running.remove(request)
            _relaying.reset(token)
        request.agent_work.answered_by = attempt.agent_id
        request.agent_work.fell_back = attempt.agent_id != request.env.settings.agent.primary
        return attempt

    @contextmanager
    def _noting_calls(self, request: Request, stream: Stream) -> Iterator[None]:
        """Where no turn is followed, take any service call from within it for an action."""

        @callback
        def note(_event: Event[Any]) -> None:
            stream.has_called |= request in _relaying.get()

        with ExitStack() as stack:
            if request.turn is None:
                stack.callback(request.hass.bus.async_listen(EVENT_CALL_SERVICE, note))
            yield

    async def _async_ask_locally_first(
        self, request: Request, model_id: str, stream: Stream
    ) -> Attempt:
        """Leave to the model what the built-in agent's looser matching would only guess at."""
        with optional("carry out a local command"):
            if result := await async_handle_locally(request, model_id):
                return _noted(request, judged(request, _BUILT_IN, result))
        if _may_have_acted(request, stream):
            return Attempt(_BUILT_IN, request.answer(request.excuse("begun")))
        del request.chat_log.content[request.start :]
        attempt = await self._async_ask_one(request, model_id, stream)
        return _without_repeating(request, attempt, stream)

    async def _async_ask_in_turn(self, request: Request, stream: Stream) -> Attempt:
        first_id, *others = order = self.order()
        if self._is_local_first(order):
            return await self._async_ask_locally_first(request, others[0], stream)
        first = await self._async_ask_one(request, first_id, stream)
        if others and first.failure is None and _gives_up(request, first):
            first = _noted(request, replace(first, failure=Failure.NOT_UNDERSTOOD))
        if first.failure is None or _may_have_acted(request, stream):
            return _without_repeating(request, first, stream)
        if not others or (first.failure not in BROKEN and _is_resting(request, others[0])):
            return first
        content = request.chat_log.content
        left_by_first = content[request.start :]
        del content[request.start :]
        second = await self._async_ask_one(request, others[0], stream)
        if _may_have_acted(request, stream) or _worth(second) >= _worth(first):
            return _without_repeating(request, second, stream)
        content[request.start :] = left_by_first
        return first

    async def _async_ask_one(self, request: Request, agent_id: str, stream: Stream) -> Attempt:
        agent = conversation.async_get_agent(request.hass, agent_id)
        if (agent is None) != (agent_id in self._gone):
            self._gone ^= {agent_id}
            self._parts.runtime.publish(AGENTS)
        if agent is None:
            attempt = explained(request, agent_id, "agent_is_gone", Failure.AGENT_ERROR)
        elif agent is conversation.async_get_agent(request.hass, request.given.agent_id):
            attempt = explained(request, agent_id, "agent_is_self", Failure.AGENT_ERROR)
        elif agent_id == _BUILT_IN:
            attempt = await async_attempt(request, agent_id, request.given.extra_system_prompt)
        else:
            prompt = await self._async_prompt(request, agent_id, agent)
            with stream.watching():
                attempt = await async_attempt(request, agent_id, prompt)
        self._timed_out.discard(agent_id)
        if attempt.failure is Failure.TIMEOUT:
            self._timed_out.add(agent_id)
        return _noted(request, attempt)

    async def _async_prompt(self, request: Request, agent_id: str, agent: Agent) -> str | None:
        ours = ""
        with optional("gather the context"):
            context = await async_fresh_context(request, agent_id, agent)
            request.agent_work.extra_context, ours = (
                (context if context.text else None),
                context.text,
            )
        return self._prompts.with_ours(request, ours)


def _noted(request: Request, attempt: Attempt) -> Attempt:
    if attempt.failure:
        request.agent_work.failures += ((attempt.agent_id, attempt.failure),)
    return attempt


def _is_resting(request: Request, agent_id: str) -> bool:
    """Tell a primary model that a mitigation has put second. Nobody is to wait for it."""
    return agent_id == request.env.settings.agent.primary and agent_id != _BUILT_IN


def _gives_up(request: Request, attempt: Attempt) -> bool:
    """Tell a model that says in words what the built-in agent says with an error code."""
    if not (attempt.is_built_in or request.has_acted):
        with optional("read the reply"):
            return request.read_reply(speech_of(attempt.result)).is_fallback
    return False


def _may_have_acted(request: Request, stream: Stream) -> bool:
    return request.has_acted or stream.may_be_acting


def _without_repeating(request: Request, attempt: Attempt, stream: Stream) -> Attempt:
    """Answer for an agent that broke down after it had acted."""
    if attempt.failure not in BROKEN or not _may_have_acted(request, stream):
        return attempt
    key = "acted_without_answer" if request.has_acted else "maybe_acted"
    speech = request.excuse(key, agent=name_of(request, attempt.agent_id))
    return replace(attempt, result=request.answer(speech))


def _worth(attempt: Attempt) -> tuple[bool, ...]:
    """Rank two answers: a success, a model's own words, a reason, and last a breakdown."""
    is_error = attempt.result.response.error_code is not None
    has_reason = attempt.failure in (Failure.NO_TARGET, Failure.FAILED)
    return (attempt.failure is None, not is_error, attempt.failure not in BROKEN, has_reason)
