"""Decides who answers a sentence: sentence triggers, we, or the agent behind us."""

from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseErrorCode

from ...language import Cue
from ...observe.core_names import Ability, works
from .. import planners
from ..moves import Move, async_is_not_ours, is_for_the_asker, is_left_to_a_model
from ..own_sentences import async_recognise, async_run_triggers
from ..parts import ActingParts
from ..reactions import is_echo, replies_to_echo, replies_to_reaction
from ..request import Request, speech_of
from ..rules import may_have_a_rule, plan_by_rules
from ..safety import optional
from .escapes import RecentReplies, escapes
from .relay import Relay, configured_agents
from .repetition import without_repetition
from .stream import Stream

type _Result = conversation.ConversationResult
type _Move = Move | list[str]
"""Something to do, a reason not to, or the wordings of a plain reply."""

_BUILT_IN = conversation.HOME_ASSISTANT_AGENT


class AgentRouter:
    """One for each config entry."""

    def __init__(self, parts: ActingParts) -> None:
        """Start with nothing said."""
        self._parts = parts
        self._relay = Relay(parts)
        self._recent = RecentReplies(parts.runtime.env)

    async def async_answer(
        self, given: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> _Result:
        """Return the answer, which is also the last entry of the chat log."""
        request, stream = Request(self._parts, given, chat_log), Stream(chat_log)
        if self._relay.has_come_back(request):
            speech = request.excuse("agent_is_self")
            return request.answer(speech, IntentResponseErrorCode.FAILED_TO_HANDLE)
        request.begin()
        result = await self._async_own_answer(request) or await self._async_relay(request, stream)
        result.conversation_id = chat_log.conversation_id
        with optional("log its answer"):
            _close_log(request, speech_of(result))
            stream.finish(speech_of(result))
        return result

    async def _async_own_answer(self, request: Request) -> _Result | None:
        move, result = None, None
        with optional("read the sentence"):
            await (observer := request.runtime.observer).async_settle()
            if works(Ability.AGENT_ANSWERS) and not observer.has_missed_a_turn():
                move = self._move(request)
                if (move or may_have_a_rule(request)) and await async_recognise(request):
                    move = self._move(request)
            if request.understanding.duplicate:  # Not even a trigger may run a second time.
                return request.answer("")
        with optional("answer by itself"):
            if move or not self._relay.runs_triggers():
                result = await async_run_triggers(request)
            if move and result is None and not await async_is_not_ours(request, move):
                result = await self._async_make(request, move)
        # What we began must not be done once more by another agent.
        return result or (request.answer(request.excuse("begun")) if request.has_acted else None)

    def _move(self, request: Request) -> _Move | None:
        if request.turn and not request.runtime.observer.is_persons(request.turn):
            return None
        if request.reading.invented:
            return [""]
        if is_echo(request):
            return replies_to_echo(request)
        if Cue.REPORTS_LOOP in request.reading.cues:
            return escapes(request, self._recent.escapes(request))
        if is_for_the_asker(request):
            return None
        has_model = configured_agents(request.env) != [_BUILT_IN]
        if move := planners.plan(request):
            return None if has_model and is_left_to_a_model(move) else move
        return plan_by_rules(request) or replies_to_reaction(request, has_model=has_model)

    async def _async_make(self, request: Request, move: _Move) -> _Result:
        if isinstance(move, list):
            escape = Cue.REPORTS_LOOP in request.reading.cues and not is_echo(request)
            result = request.answer(self._recent.take(request, move, escape=escape))
            request.agent_work.escaped = escape
        elif (result := await planners.async_answer(request, move)).response.error_code:
            result = without_repetition(request, self._recent, result)
        request.agent_work.handled = True
        return result

    async def _async_relay(self, request: Request, stream: Stream) -> _Result:
        attempt = await self._relay.async_ask(request, stream)
        if attempt.failure or not attempt.is_built_in:
            with optional("look for a loop"):
                return without_repetition(request, self._recent, attempt.result)
        return attempt.result


def _close_log(request: Request, speech: str) -> None:
    """Make the turn end with what is really said, and leave no tool call unanswered."""
    chat_log, start = request.chat_log, request.start
    content = chat_log.content
    last = content[-1]
    if last.role == "assistant" and not last.tool_calls and (last.content or "") == speech:
        return
    while len(content) > start and isinstance(content[-1], conversation.AssistantContent):
        content.pop()
    calls = sum(len(getattr(entry, "tool_calls", None) or ()) for entry in content[start:])
    if calls != sum(entry.role == "tool_result" for entry in content[start:]):
        del content[start:]
    chat_log.async_add_assistant_content_without_tools(
        conversation.AssistantContent(agent_id=request.given.agent_id, content=speech)
    )
