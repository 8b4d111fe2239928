"""Completes an agent's intent call from the approved rules, if it is the request as it was said."""

import asyncio
import logging

from homeassistant.components import conversation
from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.helpers import area_registry as ar, intent

from ...core.preference import WantedValue
from ...devices import DeviceState, domain_in, entry_of
from ...learning.rules import Rule, Situation
from ...observe.open_turn import OpenTurn
from ..device_commands import Completion, OwnWork, is_on
from ..execution import is_own_call
from ..moves import async_make, is_for_the_asker
from ..own_sentences import async_is_custom_sentence
from ..parts import ActingParts
from ..plans import Plan, members_of
from ..request import Request
from ..rules import plan_by_rules
from ..safety import optional

_LOGGER = logging.getLogger(__name__)

_SWITCHES_ON = {
    intent.INTENT_TURN_ON: True,
    "HassMediaUnpause": True,
    intent.INTENT_TURN_OFF: False,
    "HassMediaPause": False,
}


async def async_complete(parts: ActingParts, call: intent.Intent) -> intent.IntentResponse | None:
    """Return the response if the rules took the call over, and None if it is core's."""
    turn, completion = None, None
    with optional("apply a rule"):
        if turn := _own_turn(parts, call):
            completion = await _async_take_over(parts, turn, call)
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
    parts: ActingParts, turn: OpenTurn, call: intent.Intent
) -> Completion | None:
    runtime = parts.runtime
    device_id, satellite_id = turn.device_id or call.device_id, turn.satellite_id
    speaker = runtime.speaker(call.context.user_id, device_id, satellite_id)
    situation = Situation(runtime.env.period(), speaker.spoken_in)
    rules = parts.rules.approved_in(speaker.person, situation)
    if not any(_may_bear_on(parts, rule, call, speaker.spoken_in) for rule in rules):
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


def _may_bear_on(parts: ActingParts, rule: Rule, call: intent.Intent, here: str | None) -> bool:
    """Tell from the slots alone, so that a command that no rule touches is not kept waiting."""
    domain = domain_in(rule.action_type)
    if (domains := _domains(call)) and domain not in domains:
        return False
    is_a_value = isinstance(rule.preference, WantedValue)
    if call.text_input is None or (is_a_value and rule.area is None):
        return True  # A model picks names and areas by itself.
    if _slot(call, "name") or _slot(call, "floor"):
        areas = map(parts.runtime.house.entity_area, _named(call, domain) if is_a_value else ())
        return is_a_value and rule.area in areas
    return (_area(call) or here) == (rule.area if is_a_value else here)


def _asks_for(
    request: Request, call: intent.Intent, asked: DeviceState, planned: frozenset[str]
) -> bool:
    """Tell whether a call does what the sentence says, and went nowhere by a choice of its own."""
    (domain,) = request.reading.domains
    entry, on = entry_of(domain), is_on(asked)
    if call.intent_type not in entry.intent_names or domain not in (_domains(call) or [domain]):
        return False
    if not _domains(call) and _is_for_another_class(call, domain):
        return False
    if on is not None and _SWITCHES_ON.get(call.intent_type, on) != on:
        return False
    here, house = request.speaker.spoken_in, request.env.house
    if not (_slot(call, "name") or _slot(call, "floor")) and (
        not _slot(call, "area") or (here and _area(call) == here)
    ):
        return True
    named = members_of(request, _named(call, domain))
    is_open = not (request.reading.areas or request.reading.entities)
    return bool(named) and all(
        entity_id in planned or (is_open and here and house.entity_area(entity_id) == here)
        for entity_id in named
    )


def _slot(call: intent.Intent, name: str) -> str | None:
    value = call.slots.get(name, {}).get("value")
    return value if isinstance(value, str) and value.strip() and value != "all" else None


def _listed(call: intent.Intent, name: str) -> list[object]:
    """Return a slot that may hold one value or several. Core has not validated it yet."""
    value = call.slots.get(name, {}).get("value") or []
    return list(value) if isinstance(value, list | tuple | set) else [value]


def _domains(call: intent.Intent) -> list[object]:
    return _listed(call, "domain")


def _is_for_another_class(call: intent.Intent, domain: str) -> bool:
    """Tell a call that says "blind" in place of a domain, when the sentence is about lights."""
    classes = _listed(call, "device_class")
    return bool(classes) and not any(
        state.attributes.get(ATTR_DEVICE_CLASS) in classes
        for state in call.hass.states.async_all(domain)
    )


def _area(call: intent.Intent) -> str | None:
    name = _slot(call, "area")
    areas = intent.find_areas(name, ar.async_get(call.hass)) if name else ()
    return next((area.id for area in areas), name)


def _named(call: intent.Intent, domain: str) -> list[str]:
    """Return the entities of a domain that core would work for a call."""
    constraints = intent.MatchTargetsConstraints(
        name=_slot(call, "name"),
        area_name=_slot(call, "area"),
        floor_name=_slot(call, "floor"),
        domains=[domain],
        assistant=call.assistant,
    )
    preferences = intent.MatchTargetsPreferences(area_id=_slot(call, "preferred_area_id"))
    found = intent.async_match_targets(call.hass, constraints, preferences)
    return [state.entity_id for state in found.states] if found.is_match else []
