"""Services that give the prompt and steer a rule."""

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import LANGUAGE, NAME, PERIOD, PERSON
from ...api.request import Request, Response, Service
from ...exceptions import refusing_surplus_approvals
from ...learning.prompt import TOTAL_LENGTH, PromptRequest, joined
from ...learning.rules import Rule, RuleStatus
from .parts import RuleParts
from .writing import SERVICES as WRITING, STATUS


async def _get_context(request: Request, parts: RuleParts) -> Response:
    wanted = PromptRequest(
        person=request.named_person() or request.own_person,
        spoken_in=request.area("spoken_in"),
        period=request.data.get("period") or request.env.period(),
        language=request.language,
        text=request.text("text") or None,
        agent_id=request.data.get("agent_id"),
    )
    prompt = parts.prompt.build(wanted)
    if wanted.text:
        room = TOTAL_LENGTH - len(prompt.text) - 1
        prompt = joined(prompt, await parts.knowledge.async_retrieve(wanted, prompt, room))
    return {"prompt": prompt.text, "rule_ids": list(prompt.rule_ids)}


async def _set_rule_status(request: Request, parts: RuleParts) -> Response:
    rules = parts.book
    is_withdrawn = rules.withdrawn.get(request.data["rule_id"]) is not None
    rule: Rule = (
        request.record(rules.withdrawn, "rule_id")
        if is_withdrawn
        else request.record(rules.table, "rule_id")
    )
    async with request.runtime.storing():
        with refusing_surplus_approvals():
            rule = parts.book.set_status(rule, RuleStatus(request.data["status"]))
    return request.runtime.item(parts.book.table, rule)


GET_CONTEXT = Service(
    "get_context",
    {
        **PERSON,
        vol.Optional("spoken_in"): NAME,
        vol.Optional("period"): PERIOD,
        vol.Optional("text"): cv.string,
        vol.Optional("language"): LANGUAGE,
        vol.Optional("agent_id"): NAME,
    },
    _get_context,
    query=True,
    command="context/get",
)
SERVICES = (
    GET_CONTEXT,
    *WRITING,
    Service(
        "set_rule_status",
        {vol.Required("rule_id"): NAME, vol.Required("status"): STATUS},
        _set_rule_status,
        command="rule/set_status",
    ),
)
