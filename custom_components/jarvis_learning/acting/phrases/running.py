"""Answers an approved phrase by carrying out its commands."""

from functools import partial

from homeassistant.components import conversation
from homeassistant.const import STATE_UNAVAILABLE

from ...core.preference import Command
from ...devices import entry_of
from ...devices.calls import Call
from ...learning.phrases.checks import is_supported
from ...learning.rules import Rule, Situation
from ...learning.rules.commands import all_targets, slots_of, targets_of
from .. import wording
from ..execution import async_authorize, async_call, with_targets
from ..moves import Job, Move
from ..parts import ActingParts
from ..plans import Refusal
from ..request import Request
from .recognition import async_works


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
    is_its_own = rule.overrides and rule in finder.with_words(text, request.language)
    return Job(
        async_run=partial(_async_run, request, rule),
        would_say=request.parts.rules.summary(rule, request.language),
        entity_ids=tuple(all_targets(request.env.house, rule.commands)),
        rule_ids=(rule.id,),
        async_gives_way=None if is_its_own else partial(async_works, request),
    )


async def _async_run(request: Request, rule: Rule) -> conversation.ConversationResult:
    house = request.env.house
    entity_ids = [e for e in all_targets(house, rule.commands) if house.entity_state(e)]
    if guarded := list(filter(house.is_guarded, entity_ids)):
        raise Refusal("guarded", guarded)
    if not (entity_ids and all(map(house.is_exposed, entity_ids))):
        raise Refusal("not_exposed")
    if not all(map(is_supported, rule.commands)):  # An import may hold anything.
        raise Refusal("unsupported")
    await async_authorize(request, entity_ids)
    request.agent_work.applied_rule_ids = (rule.id,)
    done, failed = [], []
    for command in rule.commands:
        call = Call(command.intent, dict(command.slots))
        for entity_id in _able(request, command):
            is_there = house.entity_state(entity_id) not in (None, STATE_UNAVAILABLE)
            if is_there and await async_call(request, entity_id, [call]):
                done.append(entity_id)
            else:
                failed.append(entity_id)
    if not done:
        raise Refusal("failed", failed or entity_ids)
    speech = request.env.phrases.say("phrase.done", request.language)
    if failed:
        speech += " " + wording.report(request, {}, None, [], failed)
    return with_targets(request, request.answer(speech), list(dict.fromkeys(done)), failed)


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
