"""Listens to conversations, service calls and state changes, and reports them as facts."""

import asyncio
from collections.abc import Callable, Iterable
import contextvars
from dataclasses import replace
import logging
import math
from typing import Any, Protocol

from homeassistant.const import EVENT_CALL_SERVICE, EVENT_STATE_CHANGED, MATCH_ALL
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers.llm import LLM_API_ASSIST
from homeassistant.util import dt as dt_util
from homeassistant.util.limited_size_dict import LimitedSizeDict

from ..core.facts import Action, Change, Delivery, Origin, OriginKind, Speaker, Turn
from ..devices import action_type_for
from ..language.assist import Recognition
from .calls import is_persons, turn_of_call
from .core_names import Ability, is_deletion, last_matches, subscribe_chat_logs, works
from .ducking import Ducking
from .finished_turn import finished_turn
from .house import HouseView
from .open_turn import OpenTurn
from .recognition import async_load_grammars, names_in, recognition_of
from .states import device_state
from .tracked import tracked_action
from .turns import LiveTurns

_LOGGER = logging.getLogger(__name__)

_AUTOMATION_TRIGGERED = "automation_triggered"
_HOMEKIT_CALLS = "homekit_state_change"
# These pass a call on to the entity's own domain, or work no device.
_OTHER_DOMAINS = frozenset({"homeassistant", "conversation", "ai_task", "jarvis_learning"})
_QUERIES = ("get_", "search_", "browse_")
# Enough for a reply to be queued and sent before our bookkeeping begins.
_STEPS_AFTER_THE_REPLY = 2
_REMEMBERED = 100
# No sentence refers back further than this.
_LONGEST_REFERENCE = 300


class Host(Protocol):
    """Where the facts go."""

    def speaker(
        self, user_id: str | None, device_id: str | None, satellite_id: str | None
    ) -> Speaker:
        """Return who speaks, and where."""

    def is_watching(self, entity_id: str) -> bool:
        """Tell whether an entity's changes matter to a pending observation."""

    def take_turn(self, turn: Turn) -> None:
        """Learn from a finished turn."""

    def take_change(self, change: Change) -> None:
        """Learn from a watched entity's change."""

    def set_conversing(self, conversing: bool) -> None:
        """Hear that the first live turn began, or the last one ended."""


class Observer:
    """Joins events by context and by task, because their order is not to be relied on."""

    def __init__(self, hass: HomeAssistant, house: HouseView, host: Host) -> None:
        """Listen to nothing yet."""
        self._hass = hass
        self._house = house
        self._host = host
        self._turns = LiveTurns(hass, self._wake, host.set_conversing)
        self.began = self._turns.began
        self._held: list[Event[EventStateChangedData]] = []
        """What running turns have changed. Working it out can wait until they have answered."""
        self._ducking = Ducking(hass)
        self._watched: set[str] = set()
        self._missed_at = -math.inf
        self._settling: asyncio.Task[None] | None = None
        # From 2026.12 a conversation keeps the prompt of its first turn.
        self._prompts: LimitedSizeDict[str | None, Delivery] = LimitedSizeDict(
            size_limit=_REMEMBERED
        )

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Start listening, and return the functions that end this."""
        bus = self._hass.bus
        watched = self._watched

        @callback
        def is_watched(data: EventStateChangedData) -> bool:
            return data["entity_id"] in watched

        return [
            self._stop,
            subscribe_chat_logs(self._hass, self._on_chat_log),
            bus.async_listen(EVENT_CALL_SERVICE, self._on_call),
            bus.async_listen(_AUTOMATION_TRIGGERED, self._on_automation),
            bus.async_listen(_HOMEKIT_CALLS, self._house.callers.note_homekit),
            bus.async_listen(EVENT_STATE_CHANGED, self._on_change, is_watched),
            self._ducking.async_start(),
        ]

    def current_turn(self) -> OpenTurn | None:
        """Return the turn that the caller is part of."""
        return self._turns.current()

    def is_persons(self, turn: OpenTurn) -> bool:
        """Tell a person's sentence from that of a timer, an automation, an add-on or a tool."""
        return is_persons(turn, self._house.callers)

    def has_missed_a_turn(self) -> bool:
        """Tell whether a sentence may refer to one that could not be recorded."""
        return dt_util.utcnow().timestamp() - self._missed_at <= _LONGEST_REFERENCE

    def language_of(self, language: str | None) -> str:
        """Return a request's language, or the house's if it names none."""
        return language if language and language != MATCH_ALL else self._house.language

    def follow(self, entity_id: str) -> None:
        """Listen to an entity for as long as a watch or a turn needs it."""
        turns = (*self._turns.running, *self._turns.ended)
        if self._host.is_watching(entity_id) or any(entity_id in turn.commands for turn in turns):
            self._watched.add(entity_id)
        else:
            self._watched.discard(entity_id)

    def snapshot(self, entity_ids: Iterable[str]) -> list[Change]:
        """Return entities as they are after a time in which nobody watched."""
        now, unseen = dt_util.utcnow().timestamp(), Origin(OriginKind.UNSEEN)
        return [Change(e, now, device_state(self._hass.states.get(e)), unseen) for e in entity_ids]

    def reported_action(self, entity_ids: list[str], action_type: str | None) -> Action | None:
        """Return the action that an automation says it has just taken on these entities."""
        self._take_held()
        commands = self._house.commands
        if not (states := commands.members(None, entity_ids)):
            return None
        action_type = action_type or action_type_for(states[0].domain)
        return tracked_action(commands, states, action_type, dt_util.utcnow().timestamp())

    def forget(self) -> None:
        """Drop what is remembered of earlier turns and calls."""
        self._prompts.clear()
        self._house.commands.forget_callers()

    def forget_turns(self, person: str | None, _since: float) -> None:
        """Keep the unrecorded turns of a person, or of everyone, from being recorded."""
        for turn in (*self._turns.running, *self._turns.ended):
            turn.forgotten |= person in (None, self._speaker(turn).person)

    async def async_settle(self) -> None:
        """Catch up with the house's names and with the turns that have ended."""
        await self._house.async_refresh()
        spoken = (turn.language for turn in (*self._turns.running, *self._turns.ended))
        await async_load_grammars(
            self._hass, {*map(self.language_of, spoken), self._house.language}
        )
        self.settle()

    def settle(self) -> None:
        """Record the turns that have ended."""
        self._take_held()
        self._turns.collect()
        while self._turns.ended:
            turn = self._turns.ended.pop(0)
            try:
                self._record(turn)
            except Exception:
                _LOGGER.exception("Could not record a turn")
            for entity_id in turn.commands:
                self.follow(entity_id)
            turn.release()

    def _record(self, turn: OpenTurn) -> None:
        if turn.trace is None and not works(Ability.LOCAL_LEARNING):
            self._missed_at = turn.time  # Its place and its language are unknown.
        if turn.forgotten or not self.is_persons(turn) or self.has_missed_a_turn():
            return
        speaker = self._speaker(turn)
        if turn.offered is not None:
            self._prompts[turn.conversation_id] = turn.offered
        language = self.language_of(turn.language)
        if fact := finished_turn(turn, speaker, language, self._offered(turn)):
            recognised = None if turn.triggered else self._recognised(fact, turn.device_id)
            self._host.take_turn(replace(fact, recognised=recognised) if recognised else fact)

    def _recognised(self, turn: Turn, device_id: str | None) -> Recognition | None:
        names, text, language, here = (
            self._house.names,
            turn.text,
            turn.language,
            turn.speaker.spoken_in,
        )
        matches = last_matches(self._hass, text, language, device_id)
        found = recognition_of(names, matches, text, language, here, turn.tool_calls)
        return found or (
            None if self._house.has_words_for(language) else names_in(names, text, here)
        )

    def _offered(self, turn: OpenTurn) -> Delivery | None:
        api = turn.chat_log.llm_api if turn.chat_log else None
        if api is None or turn.system_prompt is None:
            return None
        if (offered := self._prompts.get(turn.conversation_id)) is not None:
            return offered
        # A conversation that is older than our memory of it, or than we are, keeps its prompt.
        return Delivery() if LLM_API_ASSIST in api.api.id.split("|") else None

    def _speaker(self, turn: OpenTurn) -> Speaker:
        return self._host.speaker(turn.user_id, turn.device_id, turn.satellite_id)

    def _wake(self) -> None:
        if self._settling is None:
            # A fresh context keeps the turn's chat log from what our events set off.
            self._settling = contextvars.Context().run(
                self._hass.async_create_task, self._async_settle_soon(), eager_start=False
            )

    async def _async_settle_soon(self) -> None:
        try:
            for _ in range(_STEPS_AFTER_THE_REPLY):
                await asyncio.sleep(0)
            self._turns.collect()
            await self.async_settle()
        finally:
            self._settling = None

    def _stop(self) -> None:
        if self._settling is not None:
            self._settling.cancel()
        self._turns.collect(everything=True)
        self.settle()

    @callback
    def _on_chat_log(self, conversation_id: str, kind: str, data: Any) -> None:
        if is_deletion(kind):
            self._prompts.pop(conversation_id, None)
        else:
            self._turns.hear(conversation_id, kind, data)

    @callback
    def _on_automation(self, event: Event[Any]) -> None:
        self._house.callers.note_automation(event)
        # A sentence trigger has no parent context; what the assistant's action sets off has one.
        turn = self._turns.current() if event.context.parent_id is None else None
        if turn is not None and not turn.commands and turn.context != event.context:
            turn.triggered.add(event.context.id)

    @callback
    def _on_call(self, event: Event[Any]) -> None:
        domain, service = event.data["domain"], event.data["service"]
        if domain in _OTHER_DOMAINS or service.startswith(_QUERIES):
            return
        commands, callers = self._house.commands, self._house.callers
        named = commands.named(domain, service, event.data["service_data"])
        if not (states := commands.members(domain, named)):
            return
        if any(held.data["entity_id"] == s.entity_id for held in self._held for s in states):
            self._take_held()  # It belongs to the call before this one.
        context, time = event.context, event.time_fired_timestamp
        turn = turn_of_call(self._turns, callers, context, domain, time)
        if turn is not None and not self.is_persons(turn):
            callers.note_machine(context)
            turn = None
        if turn is None:
            self._note_call(event, states, callers.origin_of(context, time))
            return
        speaker = self._speaker(turn)
        action_id = turn.action_id(domain, time)
        origin = Origin(OriginKind.ASSISTANT, speaker.person or speaker.user_id, action_id)
        for state in states:
            command = commands.note_call(event, state, origin)
            command.ducked_from = self._ducking.levels_before(state.entity_id, turn.time)
            turn.add(state.entity_id, command)
            self._watched.add(state.entity_id)
        if domain not in turn.exposed_domains and any(map(self._house.is_exposed, named)):
            turn.exposed_domains.add(domain)

    def _note_call(self, event: Event[Any], states: list[State], origin: Origin) -> None:
        for state in states:
            if self._house.commands.note_call(event, state, origin).overtaken:
                self._watched.add(state.entity_id)

    @callback
    def _on_change(self, event: Event[EventStateChangedData]) -> None:
        for turn in self._turns.running:
            command = turn.commands.get(event.data["entity_id"])
            if command is not None and command.context_id == event.context.id:
                self._held.append(event)
                return
        self._take_held()
        self._take(event)

    def _take_held(self) -> None:
        while self._held:
            try:
                self._take(self._held.pop(0))
            except Exception:
                _LOGGER.exception("Could not follow a change")

    def _take(self, event: Event[EventStateChangedData]) -> None:
        entity_id, new = event.data["entity_id"], event.data["new_state"]
        shown = device_state(new)
        origin = self._house.commands.attribute(event.data["old_state"], new, shown)
        change = Change(entity_id, event.time_fired_timestamp, shown, origin)
        in_a_turn = False
        for turn in (*self._turns.ended, *self._turns.running):
            if entity_id in turn.commands:
                turn.note(change)
                in_a_turn = True
        if self._host.is_watching(entity_id):
            self._host.take_change(change)
        elif not in_a_turn:
            self._watched.discard(entity_id)
