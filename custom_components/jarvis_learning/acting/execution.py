"""Carries out a plan through Home Assistant's intents, as the speaker."""

import asyncio
from contextvars import ContextVar
import logging

from homeassistant.auth.permissions.const import POLICY_CONTROL
from homeassistant.components import conversation
from homeassistant.helpers import intent

from ..devices import DeviceState, domain_of
from ..devices.calls import Call, calls_for
from . import wording
from .assist_replies import assist_reply
from .plans import Plan, Refusal, StatesByEntity, members_of
from .request import Request

_LOGGER = logging.getLogger(__name__)

_calling: ContextVar[bool] = ContextVar("jarvis_learning_calling", default=False)


def is_own_call() -> bool:
    """Tell an intent that a plan of ours makes, or sets off, from an agent's."""
    return _calling.get()


async def async_carry_out(request: Request, plan: Plan) -> conversation.ConversationResult:
    """Do it and say so. If the new devices refuse, the old ones are left as they are."""
    await async_authorize(request, [*plan.new_states, *plan.restored])
    done = await _async_set_all(request, plan.new_states)
    if plan.new_states and not done:
        raise Refusal("failed", plan.new_states)
    restored = await _async_set_all(request, plan.restored)
    if not (done or restored):
        raise Refusal("failed", plan.restored)
    agent_work = request.agent_work
    agent_work.command, agent_work.moved = plan.command, members_of(request, done)
    agent_work.standing = tuple(sorted(agent_work.moved)) or plan.command.entity_ids
    agent_work.applied_rule_ids = plan.rule_ids
    failed = [e for e in (*plan.new_states, *plan.restored) if e not in done and e not in restored]
    if request.has_phrases:
        speech = wording.report(request, done, plan.area, list(restored), failed)
    else:
        speech = _in_cores_words(request, plan, done or restored)
    return with_targets(request, request.answer(speech), [*done, *restored], failed)


def _in_cores_words(request: Request, plan: Plan, done: StatesByEntity) -> str:
    entity_id, new_state = next(iter(done.items()))
    domain = domain_of(entity_id)
    call, *_ = calls_for(domain, plan.command.asked) or calls_for(domain, new_state)
    return assist_reply(request, call.intent, call.slots, list(done), plan.area)


def with_targets(
    request: Request, result: conversation.ConversationResult, done: list[str], failed: list[str]
) -> conversation.ConversationResult:
    """Return an answer with the entities that it is about."""
    result.response.async_set_results(_as_targets(request, done), _as_targets(request, failed))
    # A satellite only chimes where all of these stand in its own area.
    worked = map(request.hass.states.get, done)
    result.response.async_set_states([state for state in worked if state])
    return result


async def async_authorize(request: Request, entity_ids: list[str]) -> None:
    """Check first, so that nothing is done by half. The climate intents check nothing at all."""
    if (user_id := request.given.context.user_id) is None:
        return
    user = await request.hass.auth.async_get_user(user_id)
    if user is None or not all(
        user.permissions.check_entity(entity_id, POLICY_CONTROL) for entity_id in entity_ids
    ):
        raise Refusal("not_allowed")


async def _async_set_all(request: Request, new_states: StatesByEntity) -> StatesByEntity:
    """Return the states that were made."""
    jobs = [
        _async_set(request, entity_id, new_state) for entity_id, new_state in new_states.items()
    ]
    worked = [await jobs[0]] if len(jobs) == 1 else await asyncio.gather(*jobs)
    return dict(item for item, ok in zip(new_states.items(), worked, strict=True) if ok)


async def _async_set(request: Request, entity_id: str, new_state: DeviceState) -> bool:
    return await async_call(request, entity_id, calls_for(domain_of(entity_id), new_state))


async def async_call(request: Request, entity_id: str, calls: list[Call]) -> bool:
    """Make intents for one entity, and return whether it took them all."""
    given, domain = request.given, domain_of(entity_id)
    token = _calling.set(True)
    try:
        for call in calls:
            slots = {"name": entity_id, "domain": [domain], **call.slots}
            response = await intent.async_handle(
                request.hass,
                conversation.DOMAIN,
                call.intent,
                {name: {"value": value} for name, value in slots.items()},
                given.text,
                given.context,
                request.language,
                assistant=conversation.DOMAIN,
                device_id=given.device_id,
                satellite_id=given.satellite_id,
                conversation_agent_id=given.agent_id,
            )
            if response.error_code or response.failed_results:
                return False
    except intent.IntentError as error:
        _LOGGER.debug("%s did not take %s: %s", entity_id, calls, error)
        return False
    finally:
        _calling.reset(token)
    return True


def _as_targets(request: Request, entity_ids: list[str]) -> list[intent.IntentResponseTarget]:
    name = request.env.house.entity_name
    return [
        intent.IntentResponseTarget(
            type=intent.IntentResponseTargetType.ENTITY, name=name(e) or e, id=e
        )
        for e in entity_ids
    ]
