"""Services that report actions, reactions and corrections, and that steer verdicts and rules."""

import asyncio
import math

from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME, PERIOD, PERSON
from ...api.request import Request, Response, Service
from ...core.facts import Speaker
from ...core.preference import Preference, WantedArea, WantedDevice, WantedValue, stored_fields
from ...devices.attributes import ATTRIBUTES
from ...exceptions import invalid, refusing_surplus_approvals
from ...language import Reaction
from ...learning.corrections import CorrectionSource, StoredCorrection
from ...learning.outcomes import Outcome, Reason, Verdict
from ...learning.rules import Rule, RuleStatus

_MOST_ENTITIES = 500
_REASONS = {Reaction.THANKS.value: Reason.THANKED, Reaction.COMPLAINT.value: Reason.COMPLAINED}
_STATUSES = (RuleStatus.ACTIVE.value, RuleStatus.DISABLED.value, RuleStatus.APPROVED.value)


async def _track_action(request: Request) -> Response:
    coordinator, person = request.coordinator, request.acting_person()
    entity_ids: list[str] = request.data["entity_id"]
    for entity_id in entity_ids:
        request.check_entity(entity_id)
    if (turn := coordinator.observer.current_turn()) and not turn.commands.keys().isdisjoint(
        entity_ids
    ):
        # A sentence trigger's automation: its calls are the assistant's action already.
        return {"action_id": next(iter(turn.action_ids.values()))}
    await asyncio.sleep(0)  # An automation's own call may still be queued on the bus.
    action = coordinator.observer.reported_action(entity_ids, request.data.get("action_type"))
    if action is None or not coordinator.env.may_record(person):
        return {"action_id": None}
    async with coordinator.storing() as learner:
        if allowed := learner.without_excluded(action):
            learner.actions.track(allowed, Speaker(person=person))
        watched = learner.outcomes.find(action.id) is not None
    return {"action_id": action.id if watched else None}


async def _record_reaction(request: Request) -> Response:
    coordinator, person = request.coordinator, request.acting_person()
    if not coordinator.env.may_record(person):
        return {"action_id": None}
    if "action_id" in request.data:
        outcome = _outcome(request, "action_id")
    elif watch := coordinator.learner.outcomes.latest_pending(person):
        outcome = watch.draft
    else:
        raise invalid("no_recent_action")
    reason = _REASONS[request.data["reaction"]]
    async with coordinator.storing() as learner:
        if not learner.outcomes.state(outcome.id, reason):
            learner.outcomes.put_right(outcome, reason.verdict, reason)
    return {"action_id": outcome.id}


async def _record_correction(request: Request) -> Response:
    data, env = request.data, request.coordinator.env
    preference = _preference(request)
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
    async with request.coordinator.storing() as learner:
        stored = learner.corrections.add(correction)
    return {"id": stored.id if stored else None}


def _preference(request: Request) -> Preference:
    data = request.data
    given = [field for field in ("to_area", "to_entity", "attribute") if field in data]
    if len(given) != 1 or ("attribute" in data) != ("value" in data):
        raise invalid("correction_needs_one_target")
    if area := request.area("to_area"):
        return WantedArea(area)
    if entity_id := request.entity("to_entity"):
        return WantedDevice(entity_id)
    name, value = data["attribute"], data["value"]
    if (attribute := ATTRIBUTES.get(name)) is None:
        raise invalid("unknown_attribute", attribute=name, known=", ".join(ATTRIBUTES))
    if math.isnan(value) or not attribute.lowest <= value <= attribute.highest:
        raise invalid(
            "value_out_of_range",
            attribute=name,
            value=f"{value:g}",
            lowest=attribute.lowest,
            highest=attribute.highest,
        )
    return WantedValue(name, value)


async def _set_outcome(request: Request) -> Response:
    outcome = _outcome(request, "id")
    async with request.coordinator.storing() as learner:
        right = learner.outcomes.put_right(outcome, request.data["outcome"])
    return request.coordinator.item(learner.outcomes.results, right)


def _outcome(request: Request, field: str) -> Outcome:
    if (outcome := request.coordinator.learner.outcomes.find(request.data[field])) is None:
        raise invalid("unknown_record", kind="outcomes", id=request.data[field])
    if not request.may_change(outcome):
        raise Unauthorized(request.context)
    return outcome


async def _set_rule_status(request: Request) -> Response:
    rules = request.coordinator.learner.rules
    is_withdrawn = rules.withdrawn.get(request.data["rule_id"]) is not None
    rule: Rule = (
        request.record(rules.withdrawn, "rule_id")
        if is_withdrawn
        else request.record(rules.table, "rule_id")
    )
    async with request.coordinator.storing() as learner:
        with refusing_surplus_approvals():
            rule = learner.rules.set_status(rule, RuleStatus(request.data["status"]))
    return request.coordinator.item(learner.rules.table, rule)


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
            vol.Optional("to_area"): NAME,
            vol.Optional("to_entity"): NAME,
            vol.Optional("attribute"): NAME,
            vol.Optional("value"): vol.Coerce(float),
        },
        _record_correction,
    ),
    Service(
        "set_outcome",
        {vol.Required("id"): NAME, vol.Required("outcome"): vol.Coerce(Verdict)},
        _set_outcome,
    ),
    Service(
        "set_rule_status",
        {vol.Required("rule_id"): NAME, vol.Required("status"): vol.In(_STATUSES)},
        _set_rule_status,
        admin=True,
    ),
)
