"""Services that report actions, reactions and corrections, and that put a verdict right."""

import asyncio
import logging

from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME, PERIOD, PERSON
from ...api.preferences import WANTED_FIELDS, preference_of
from ...api.request import Request, Response, Service
from ...core.facts import Speaker
from ...core.preference import stored_fields
from ...exceptions import invalid
from ...language import Reaction
from ...learning.corrections import CorrectionSource, StoredCorrection
from ...learning.outcomes import Outcome, Reason, Verdict
from .parts import OutcomeParts

_LOGGER = logging.getLogger(__name__)

_MOST_ENTITIES = 500
_MOST_ACTION_TYPES = 50
_REASONS = {Reaction.THANKS.value: Reason.THANKED, Reaction.COMPLAINT.value: Reason.COMPLAINED}


async def _track_action(request: Request, parts: OutcomeParts) -> Response:
    runtime, person = request.runtime, request.acting_person()
    entity_ids: list[str] = request.data["entity_id"]
    for entity_id in entity_ids:
        request.check_entity(entity_id)
    if (turn := runtime.observer.current_turn()) and not turn.commands.keys().isdisjoint(
        entity_ids
    ):
        # A sentence trigger's automation: its calls are the assistant's action already.
        return {"action_id": next(iter(turn.action_ids.values()))}
    await asyncio.sleep(0)  # An automation's own call may still be queued on the bus.
    action_type = _bounded(request.data.get("action_type"), person, parts)
    action = runtime.observer.reported_action(entity_ids, action_type)
    if action is None or not runtime.env.may_record(person):
        return {"action_id": None}
    async with runtime.storing():
        if allowed := parts.without_excluded(action):
            parts.actions.track(allowed, Speaker(person=person))
        watched = parts.outcomes.find(action.id) is not None
    return {"action_id": action.id if watched else None}


def _bounded(action_type: str | None, person: str | None, parts: OutcomeParts) -> str | None:
    """Return None for one type too many, because each has counts of its own for good."""
    outcomes = parts.outcomes
    used = {cell.action_type for cell in outcomes.statistics.table if cell.person == person}
    used.update(w.draft.action_type for w in outcomes.watches.table if w.person == person)
    if action_type is None or action_type in used or len(used) < _MOST_ACTION_TYPES:
        return action_type
    _LOGGER.warning(
        "%d action types are in use, so an action counts under its entity's type", len(used)
    )
    return None


async def _record_reaction(request: Request, parts: OutcomeParts) -> Response:
    runtime, person = request.runtime, request.acting_person()
    if not runtime.env.may_record(person):
        return {"action_id": None}
    if "action_id" in request.data:
        outcome = _outcome(request, parts, "action_id")
    elif watch := parts.outcomes.latest_pending(person):
        outcome = watch.draft
    else:
        raise invalid("no_recent_action")
    reason = _REASONS[request.data["reaction"]]
    async with runtime.storing():
        if not parts.outcomes.state(outcome.id, reason):
            parts.outcomes.put_right(outcome, reason.verdict, reason)
    return {"action_id": outcome.id}


async def _record_correction(request: Request, parts: OutcomeParts) -> Response:
    data, env = request.data, request.env
    preference = preference_of(request)
    correction = StoredCorrection(
        id=env.new_id(),
        time=env.clock.now(),
        person=request.acting_person(),
        kind=preference.kind,
        source=CorrectionSource.SERVICE,
        action_type=data["action_type"],
        period=data.get("period") or env.period(),
        spoken_in=request.area("spoken_in"),
        area=request.area("area"),
        **stored_fields(preference),
    )
    async with request.runtime.storing():
        stored = parts.corrections.add(correction)
    return {"id": stored.id if stored else None}


async def _set_outcome(request: Request, parts: OutcomeParts) -> Response:
    outcome = _outcome(request, parts, "id")
    async with request.runtime.storing():
        right = parts.outcomes.put_right(outcome, request.data["outcome"])
    return request.runtime.item(parts.outcomes.results, right)


def _outcome(request: Request, parts: OutcomeParts, field: str) -> Outcome:
    if (outcome := parts.outcomes.find(request.data[field])) is None:
        raise invalid("unknown_record", kind="outcomes", id=request.data[field])
    if not request.may_change(outcome):
        raise Unauthorized(request.context)
    return outcome


SERVICES = (
    Service(
        "track_action",
        {
            vol.Required("entity_id"): vol.All(cv.entity_ids, vol.Length(1, _MOST_ENTITIES)),
            vol.Optional("action_type"): ACTION_TYPE,
            **PERSON,
        },
        _track_action,
    ),
    Service(
        "record_reaction",
        {vol.Required("reaction"): vol.In(_REASONS), vol.Optional("action_id"): NAME, **PERSON},
        _record_reaction,
    ),
    Service(
        "record_correction",
        {
            vol.Required("action_type"): ACTION_TYPE,
            **PERSON,
            vol.Optional("period"): PERIOD,
            vol.Optional("spoken_in"): NAME,
            vol.Optional("area"): NAME,
            **WANTED_FIELDS,
        },
        _record_correction,
    ),
    Service(
        "set_outcome",
        {vol.Required("id"): NAME, vol.Required("outcome"): vol.Coerce(Verdict)},
        _set_outcome,
        command="outcome/set",
    ),
)
