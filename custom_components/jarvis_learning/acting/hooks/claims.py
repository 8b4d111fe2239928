"""Claims one sentence, by a sentence trigger that lasts for one step of the event loop.

Core asks its triggers in the very step in which a sentence enters the chat log. So no other
conversation can meet a claim, and one that is not asked for is gone before anything else runs.
"""

from collections.abc import Callable, Iterator
import contextvars
from dataclasses import replace
from functools import partial

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant, callback

from ...language import Cue
from ...observe.open_turn import OpenTurn
from ...observe.triggers import chat_log_of, is_trigger_sentence, register_sentence
from ..agent.attempts import failure_of
from ..agent.pipelines import own_agent_id
from ..moves import Move, async_is_not_ours, is_for_the_asker, is_left_to_a_model
from ..own_sentences import async_recognise
from ..parts import ActingParts
from ..planners import async_answer, may_be_ours, plan
from ..plans import Refusal
from ..request import Request, speech_of
from ..rules import plan_by_rules
from ..safety import optional
from .passing_on import async_pass_on

_LONGEST_SENTENCE = 300
_AFTER_THE_REPLY = 1.0


class SentenceClaims:
    """Answers the sentences that a planner takes, ahead of any agent."""

    def __init__(self, parts: ActingParts) -> None:
        """Start with no claim."""
        self._parts = parts
        self._open: dict[OpenTurn, Callable[[], None]] = {}

    @callback
    def consider(self, turn: OpenTurn) -> None:
        """Claim a sentence that has just been said, if it looks like ours."""
        runtime = self._parts.runtime
        hass = runtime.hass
        self.release_all()  # Core has asked for them by now, and our standing sentences are back.
        if len(turn.text) > _LONGEST_SENTENCE or not runtime.observer.is_persons(turn):
            return
        # Triggers are asked by pipelines and by the built-in agent.
        if not (turn.in_pipeline or turn.agent_id == conversation.HOME_ASSISTANT_AGENT):
            return
        request = next((r for r in self._requests(turn) if _is_ours(r)), None)
        if request is None or is_trigger_sentence(hass, request.given):
            return
        self._open[turn] = register_sentence(hass, turn.text, partial(self._async_answer, turn))
        hass.loop.call_soon(self._release, turn)
        # Core must parse its triggers again after a claim. The next speaker need not wait for that.
        parse = partial(_have_triggers_parsed, hass, replace(request.given, text=""))
        runtime.env.alarms.set("triggers", _AFTER_THE_REPLY, parse)

    @callback
    def release_all(self) -> None:
        """End every claim."""
        for turn in list(self._open):
            self._release(turn)

    def _release(self, turn: OpenTurn) -> None:
        if unregister := self._open.pop(turn, None):
            unregister()

    def _requests(self, turn: OpenTurn) -> Iterator[Request]:
        """Yield the request as each of those who may have spoken would have made it."""
        parts, runtime = self._parts, self._parts.runtime
        language = runtime.observer.language_of(turn.language)
        speaker = runtime.speaker(turn.user_id, turn.device_id, turn.satellite_id)
        # Where Assist knows no room, an open request fails before it reaches any intent handler.
        needs_a_room = speaker.spoken_in is None and parts.rules.names_a_target_from_anywhere
        agent_id = turn.pipeline_agent or turn.agent_id or conversation.HOME_ASSISTANT_AGENT
        if not (needs_a_room or may_be_ours(parts, turn.text, language)):
            return
        if agent_id == own_agent_id(runtime.hass) or turn.conversation_id is None:
            return
        # A fresh context keeps this turn from what the last one's events set off.
        contextvars.Context().run(runtime.observer.settle)
        user_ids = [turn.user_id]
        if turn.context is None and turn.user_id is None and turn.satellite_id is None:
            # Before 2026.12, a pipeline's user is known only to the trigger's callback.
            user_ids += {*parts.dialogue.recent_users(), *runtime.house.people.user_ids()}
        chat_log = chat_log_of(runtime.hass, turn.conversation_id, turn.text)
        for user_id in user_ids:
            given = conversation.ConversationInput(
                text=turn.text,
                context=Context(user_id=user_id),
                conversation_id=turn.conversation_id,
                device_id=turn.device_id,
                satellite_id=turn.satellite_id,
                language=language,
                agent_id=agent_id,
            )
            yield Request(parts, given, chat_log, in_place=True)

    async def _async_answer(
        self, turn: OpenTurn, given: conversation.ConversationInput, _match: RecognizeResult
    ) -> str:
        self._release(turn)
        chat_log = chat_log_of(self._parts.runtime.hass, given.conversation_id or "", given.text)
        request, result = Request(self._parts, given, chat_log, in_place=True), None
        request.has_no_trigger = True
        with optional("answer a sentence that it claimed"):
            await self._parts.runtime.observer.async_settle()
            result = await _async_own_answer(request)
        if result is None and request.has_acted:  # It must not be done once more by an agent.
            result = request.answer(request.excuse("begun"))
        if result is None:
            result = await async_pass_on(request, prefers_local=turn.prefers_local)
        turn.claimed, turn.failure = True, failure_of(result)
        return speech_of(result)


def _have_triggers_parsed(hass: HomeAssistant, given: conversation.ConversationInput) -> None:
    is_trigger_sentence(hass, given)


def _is_ours(request: Request) -> bool:
    return _is_heard_twice(request) or _move(request) is not None


def _is_heard_twice(request: Request) -> bool:
    """Tell a correction or an undo that another satellite carries out."""
    reading = request.reading
    return request.understanding.duplicate and bool(
        reading.alternative or (reading.follow_up and not reading.plain) or Cue.UNDO in reading.cues
    )


def _move(request: Request) -> Move | None:
    understanding = request.understanding
    if request.reading.invented or understanding.echo or is_for_the_asker(request):
        return None
    move = plan(request)
    if isinstance(move, Refusal):
        has_model = request.given.agent_id != conversation.HOME_ASSISTANT_AGENT
        follows_nothing = understanding.subject is None and move.reason == "nothing_to_undo"
        return None if follows_nothing or (has_model and is_left_to_a_model(move)) else move
    return move or (plan_by_rules(request) if request.speaker.spoken_in is None else None)


async def _async_own_answer(request: Request) -> conversation.ConversationResult | None:
    await async_recognise(request)  # A whole command corrects nothing.
    if _is_heard_twice(request):
        return request.answer("")
    if (move := _move(request)) is None or await async_is_not_ours(request, move):
        return None
    request.begin()
    request.agent_work.handled = True
    return await async_answer(request, move)
