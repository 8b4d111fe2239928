"""Answers an approved phrase by carrying out its commands."""

from functools import partial

from homeassistant.components import conversation
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.helpers.intent import INTENT_TURN_OFF, INTENT_TURN_ON

from ...core.preference import Command
from ...devices import entry_of
from ...devices.calls import Call, calls_for
from ...learning.phrases.checks import is_supported
from ...learning.rules import Rule, Situation
from ...learning.rules.commands import all_targets, slots_of, targets_of
from .. import wording
from ..assist_replies import assist_reply
from ..execution import async_authorize, async_call, with_targets
from ..moves import Job, Move
from ..parts import ActingParts
from ..plans import Refusal
from ..request import Request
from ..rules import with_preferred_values
from .recognition import async_is_taken, async_works


def may_be_a_phrase(parts: ActingParts, text: str, language: str) -> bool:
    """Tell at a glance."""
    return parts.phrases.may_be_one(text, language)


def plan_phrase(request: Request) -> Move | None:
    """Return the move for a sentence that is an approved phrase."""
    text, speaker, finder = request.given.text, request.speaker, request.parts.phrases
    if not finder.may_be_one(text, request.language):
        return None
    situation = Situation(request.env.period(), speaker.spoken_in)
    rule = finder.find(text, request.reading, request.language, speaker.person, situation)
    if rule is None:
        return None
    # Words that have become a command since, as by a new device's name, are that command.
    is_exact = rule in finder.with_words(text, request.language)
    # That they could be a title to play is nothing new: they failed as that.
    is_command = partial(async_works, request, as_free_text=False)
    gives_way = is_command if is_exact else partial(async_is_taken, request)
    return Job(
        async_run=partial(async_run_phrase, request, rule),
        would_say=partial(request.parts.rules.summary, rule, request.language),
        entity_ids=tuple(all_targets(request.env.house, rule.commands)),
        rule_ids=(rule.id,),
        async_gives_way=None if is_exact and rule.overrides else gives_way,
    )


async def async_run_phrase(
    request: Request, rule: Rule, speech: str = ""
) -> conversation.ConversationResult:
    """Carry the commands out in their order, if all of them are still allowed."""
    house = request.env.house
    entity_ids = [e for e in all_targets(house, rule.commands) if house.entity_state(e)]
    if guarded := list(filter(house.is_guarded, entity_ids)):
        raise Refusal("guarded", guarded)
    if not (entity_ids and all(map(house.is_exposed, entity_ids))):
        raise Refusal("not_exposed")
    if not all(map(is_supported, rule.commands)):  # An import may hold anything.
        raise Refusal("unsupported")
    await async_authorize(request, entity_ids)
    request.agent_work.applied_rule_ids, request.agent_work.by_phrase = (rule.id,), True
    done, failed = [], []
    for command in rule.commands:
        for entity_id, calls in _calls(request, command).items():
            is_there = house.entity_state(entity_id) not in (None, STATE_UNAVAILABLE)
            if is_there and await async_call(request, entity_id, calls):
                done.append(entity_id)
            else:
                failed.append(entity_id)
    if not done:
        raise Refusal("failed", failed or entity_ids)
    if request.has_phrases:
        speech = speech or request.env.phrases.say("phrase.done", request.language)
        speech += " " + wording.report(request, {}, None, [], failed) if failed else ""
    else:
        speech = _in_cores_words(request, rule, done)
    return with_targets(request, request.answer(speech), list(dict.fromkeys(done)), failed)


def _in_cores_words(request: Request, rule: Rule, done: list[str]) -> str:
    """Confirm the first command that was carried out."""
    for command in rule.commands:
        if worked := [e for e in targets_of(request.env.house, command) if e in done]:
            return assist_reply(request, command.intent, command.slots, worked, command.area)
    return ""


def _calls(request: Request, command: Command) -> dict[str, list[Call]]:
    """Return each target's intents. Approved rules fill in a value that was left open."""
    targets, entry = _able(request, command), entry_of(command.domain)
    calls = {entity_id: [Call(command.intent, dict(command.slots))] for entity_id in targets}
    if targets and entry.aspects and command.intent in (INTENT_TURN_ON, INTENT_TURN_OFF):
        asked = entry.switched(on=command.intent == INTENT_TURN_ON)
        new_states, rule_ids = with_preferred_values(request, targets, asked)
        request.agent_work.applied_rule_ids += rule_ids
        calls |= {
            e: calls_for(command.domain, new) for e, new in new_states.items() if new != asked
        }
    return calls


def _able(request: Request, command: Command) -> list[str]:
    """Return the targets, without a room's devices that have no such setting."""
    targets = targets_of(request.env.house, command)
    entry, aspects = entry_of(command.domain), slots_of(command.domain)[command.intent]
    needs = [entry.intent(aspects[slot], "") for slot in command.slots]
    able = [
        state.entity_id
        for state in map(request.hass.states.get, targets)
        if state and all(need and need.suits(state.attributes) for need in needs)
    ]
    return able if command.area and able else targets
