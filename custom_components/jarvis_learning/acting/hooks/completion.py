"""Completes an agent's intent call from the approved rules, if it is the request as it was said."""

import asyncio
import logging

from homeassistant.components import conversation
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.helpers import intent

from ...devices import DeviceState, entry_of
from ...observe.core_names import last_matches
from ...observe.open_turn import OpenTurn
from ..device_commands import Completion, OwnWork, is_on
from ..execution import is_own_call
from ..moves import async_make, is_for_the_asker
from ..own_sentences import async_is_custom_sentence, async_recognise
from ..parts import ActingParts
from ..plans import Plan, members_of
from ..request import Request
from ..rules import plan_by_rules
from ..safety import optional
from .reach import RuleReach
from .slots import SWITCHES_ON, area_in, list_in, targets_of, text_in

_LOGGER = logging.getLogger(__name__)


async def async_complete(
    parts: ActingParts, reach: RuleReach, call: intent.Intent
) -> intent.IntentResponse | None:
    """Return the response if the rules took the call over, and None if it is core's."""
    if not parts.rules.table:
        return None
    turn, completion = None, None
    with optional("apply a rule"):
        if turn := _own_turn(parts, call):
            completion = await _async_take_over(parts, reach, turn, call)
    if turn is None or completion is None:
        return None
    # A model may call once for each lamp, and one request is carried out once.
    await asyncio.wait([completion.result])
    if (error := completion.result.exception()) is None:
        return completion.result.result().response
    _LOGGER.error("Could not carry out a rule", exc_info=error)
    if turn.commands:  # What we began must not be done once more.
        raise intent.IntentHandleError
    return None


def _own_turn(parts: ActingParts, call: intent.Intent) -> OpenTurn | None:
    runtime = parts.runtime
    if is_own_call() or not runtime.env.settings.acting.enabled:
        return None
    turn = runtime.observer.current_turn()
    if turn is None or turn.chat_log is None or not runtime.observer.is_persons(turn):
        return None
    is_ours = turn.agent_work is None or turn.agent_work.in_place
    is_the_turns = (
        turn.context.id == call.context.id if turn.context else not call.context.parent_id
    )
    return turn if is_ours and is_the_turns and not turn.triggered else None


async def _async_take_over(
    parts: ActingParts, reach: RuleReach, turn: OpenTurn, call: intent.Intent
) -> Completion | None:
    runtime = parts.runtime
    device_id, satellite_id = turn.device_id or call.device_id, turn.satellite_id
    speaker = runtime.speaker(call.context.user_id, device_id, satellite_id)
    if not reach.covers(call, speaker):
        return None
    await runtime.observer.async_settle()
    given = conversation.ConversationInput(
        text=turn.text,
        context=call.context,
        conversation_id=turn.conversation_id,
        device_id=device_id,
        satellite_id=satellite_id,
        language=call.language,
        agent_id=call.conversation_agent_id or turn.agent_id or conversation.HOME_ASSISTANT_AGENT,
    )
    if turn.chat_log is None:
        return None
    request = Request(parts, given, turn.chat_log, in_place=True)
    if call.text_input is not None:  # The built-in agent has just looked.
        request.matches = last_matches(runtime.hass, turn.text, call.language, device_id) or None
    await async_recognise(request)
    plan = None if _begun(turn) else _plan(request)
    if plan and call.text_input is not None and await async_is_custom_sentence(request):
        return None
    if begun := _begun(turn):
        return begun if _asks_for(request, call, begun.asked, begun.entity_ids) else None
    if plan is None:
        return None
    asked, planned = plan.command.asked, members_of(request, plan.new_states)
    if not _asks_for(request, call, asked, planned):
        return None
    request.begin()
    result = runtime.hass.async_create_task(async_make(request, plan), eager_start=False)
    request.agent_work.completion = Completion(asked, planned, result)
    return request.agent_work.completion


def _begun(turn: OpenTurn) -> Completion | None:
    return turn.agent_work.completion if isinstance(turn.agent_work, OwnWork) else None


def _plan(request: Request) -> Plan | None:
    if request.understanding.echo or is_for_the_asker(request):
        return None
    return plan_by_rules(request)


def _asks_for(
    request: Request, call: intent.Intent, asked: DeviceState, planned: frozenset[str]
) -> bool:
    """Tell whether a call does what the sentence says, and went nowhere by a choice of its own."""
    (domain,) = request.reading.domains
    entry, on, domains = entry_of(domain), is_on(asked), list_in(call, "domain")
    if call.intent_type not in entry.intent_names or domain not in (domains or [domain]):
        return False
    if not domains and _is_for_another_class(call, domain):
        return False
    if on is not None and SWITCHES_ON.get(call.intent_type, on) != on:
        return False
    here, house = request.speaker.spoken_in, request.env.house
    if not (text_in(call, "name") or text_in(call, "floor")) and (
        not text_in(call, "area") or (here and area_in(call) == here)
    ):
        return True
    named = members_of(request, targets_of(call, domain))
    is_open = not (request.reading.areas or request.reading.entities)
    return bool(named) and all(
        entity_id in planned or (is_open and here and house.entity_area(entity_id) == here)
        for entity_id in named
    )


def _is_for_another_class(call: intent.Intent, domain: str) -> bool:
    """Tell a call that says "blind" in place of a domain, when the sentence is about lights."""
    classes = list_in(call, "device_class")
    return bool(classes) and not any(
        state.attributes.get(ATTR_DEVICE_CLASS) in classes
        for state in call.hass.states.async_all(domain)
    )
