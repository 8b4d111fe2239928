"""The services with which a person writes or changes a rule."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import ACTION_TYPE, NAME, PERIOD, PERSON
from ...api.preferences import WANTED_FIELDS, preference_of
from ...api.request import Request, Response, Service
from ...core.clock import Period
from ...core.preference import Preference, WantedValue, preference_in, stored_fields
from ...devices import ATTRIBUTES, domain_in
from ...exceptions import invalid, refusing_surplus_approvals
from ...learning.rules import Rule, RuleStatus
from ...learning.rules.guard import is_guarded
from ...learning.rules.records import PHRASE_ACTION, Scope
from ...learning.rules.taught import taught_rule
from .parts import RuleParts
from .phrases import FIELDS as PHRASE_FIELDS, async_phrase_of

STATUS = vol.In([status.value for status in RuleStatus if status is not RuleStatus.WITHDRAWN])
_KINDS_OF_WANT = (("to_area",), ("to_entity",), ("attribute", "value"))
_FIELDS = {
    vol.Optional("period"): PERIOD,
    vol.Optional("periods"): vol.All(cv.ensure_list, [PERIOD], vol.Length(min=1)),
    vol.Optional("spoken_in"): NAME,
    vol.Optional("area"): NAME,
    vol.Optional("direction"): vol.In(("on", "off")),
    **WANTED_FIELDS,
    **PHRASE_FIELDS,
    vol.Optional("status"): STATUS,
}


async def _add_rule(request: Request, parts: RuleParts) -> Response:
    person = request.named_person() if request.is_admin else request.acting_person()
    is_phrase = "phrase" in request.data or "commands" in request.data
    rule = await _phrase(request, parts, person) if is_phrase else _rule(request, person)
    return await _teach(request, parts, rule, RuleStatus.APPROVED)


async def _update_rule(request: Request, parts: RuleParts) -> Response:
    old = request.record(parts.book.table, "rule_id")
    merged = replace(request, data=_merged(old, request.data))
    if not old.commands and ("phrase" in merged.data or "commands" in merged.data):
        raise invalid("correction_needs_one_target")
    rule = (
        await _phrase(merged, parts, old.person, old) if old.commands else _rule(merged, old.person)
    )
    keeps_place = "spoken_in" not in request.data
    rule = replace(rule, id=old.id, in_areas=old.in_areas or not keeps_place)
    if (rule.question, rule.preference) == (old.question, old.preference):
        rule = old.within(rule.scope)  # It is the same lesson, with its history.
    elif rule.question == old.question:
        rule = replace(rule, overrides=old.overrides)
    return await _teach(request, parts, rule, old.status)


def _merged(old: Rule, given: Mapping[str, Any]) -> dict[str, Any]:
    """Return the rule's fields with those that are given. A null one is cleared."""
    wanted: dict[str, Any] = {} if old.commands else dict(stored_fields(preference_in(old)))
    named = [kind for kind in _KINDS_OF_WANT if any(given.get(f) is not None for f in kind)]
    if named and named[0][0] not in wanted:
        wanted = {}
    fields = {
        "action_type": old.action_type,
        "spoken_in": old.spoken_in,
        "area": old.area,
        "direction": old.direction,
        "periods": None if "period" in given else old.scope.periods,
    }
    return {
        name: value for name, value in (fields | wanted | dict(given)).items() if value is not None
    }


async def _phrase(
    request: Request, parts: RuleParts, person: str | None, old: Rule | None = None
) -> Rule:
    wanted = await async_phrase_of(request, parts, person, old)
    return taught_rule(request.env, person, PHRASE_ACTION, wanted, _scope(request))


def _scope(request: Request) -> Scope:
    data = request.data
    periods = data.get("periods") or ([data["period"]] if "period" in data else list(Period))
    return Scope(tuple(p for p in Period if p in periods), request.area("spoken_in"))


def _rule(request: Request, person: str | None) -> Rule:
    data, preference = request.data, preference_of(request)
    if "action_type" not in data:
        raise invalid("rule_needs_action_type")
    is_value = isinstance(preference, WantedValue)
    moves = is_value and data["attribute"] == "position"
    rule = taught_rule(
        request.env,
        person,
        data["action_type"],
        preference,
        _scope(request),
        area=request.area("area") if is_value else None,
        direction=data.get("direction") if moves else None,
    )
    _check(request, rule, preference)
    return rule


def _check(request: Request, rule: Rule, preference: Preference) -> None:
    if is_guarded(request.env.house, rule):
        raise invalid("rule_guarded")
    domain = domain_in(rule.action_type)
    if isinstance(preference, WantedValue) and domain != rule.action_type:
        attribute = preference.attribute
        if domain not in ATTRIBUTES[attribute].domains:
            raise invalid("rule_attribute_unfit", attribute=attribute, action_type=rule.action_type)


async def _teach(request: Request, parts: RuleParts, rule: Rule, status: RuleStatus) -> Response:
    async with request.runtime.storing():
        with refusing_surplus_approvals():
            rule = parts.book.teach(rule, RuleStatus(request.data.get("status") or status))
    return request.item(parts.book.table, rule)


SERVICES = (
    Service(
        "add_rule",
        {vol.Optional("action_type"): ACTION_TYPE, **PERSON, **_FIELDS},
        _add_rule,
        command="rule/add",
    ),
    Service(
        "update_rule",
        {
            vol.Required("rule_id"): NAME,
            vol.Optional("action_type"): ACTION_TYPE,
            **{field: vol.Maybe(check) for field, check in _FIELDS.items()},
        },
        _update_rule,
        command="rule/update",
        null_clears=True,
    ),
)
