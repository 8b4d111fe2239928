"""Says what a sentence would do, without doing it."""

from typing import Any

from homeassistant.components import conversation
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ..api.fields import LANGUAGE, NAME, PERSON
from ..api.query_fields import query
from ..api.request import Request as Call, Response
from ..core.facts import Speaker, Understanding
from . import wording
from .moves import Job, Move
from .parts import ActingParts
from .planners import plan
from .plans import Plan, Refusal
from .request import Request
from .rules import plan_by_rules


async def _preview(call: Call, parts: ActingParts) -> Response:
    text, language = call.text("text"), call.language
    given = conversation.ConversationInput(
        text=text,
        context=call.context,
        conversation_id=None,
        device_id=None,
        satellite_id=None,
        language=language,
        agent_id=conversation.HOME_ASSISTANT_AGENT,
    )
    request = Request(parts, given, conversation.ChatLog(call.hass, "preview"), in_place=True)
    # Said out of the blue, and with no person named, at a satellite.
    request.speaker = Speaker(person=call.named_person(), spoken_in=call.area("spoken_in"))
    request.understanding = Understanding(reading=request.read(text))
    return _described(request, plan(request) or plan_by_rules(request))


def _described(request: Request, move: Move | None) -> dict[str, Any]:
    say, language = request.env.phrases.say, request.language
    shown: dict[str, Any] = {"entity_ids": [], "rule_ids": []}
    match move:
        case None:
            return shown | {"result": "passed_on", "text": say("summary.passed_on", language)}
        case Refusal():
            result, speech = "refused", wording.refusal(request, move)
        case Job():
            words = move.would_say
            result, speech = "done", words if isinstance(words, str) else words()
            shown = {"entity_ids": list(move.entity_ids), "rule_ids": list(move.rule_ids)}
        case Plan():
            result, speech = "done", wording.report(request, move.new_states, move.area, [], [])
            shown = {"entity_ids": list(move.new_states), "rule_ids": list(move.rule_ids)}
    return shown | {"result": result, "text": say("summary.would", language, speech=speech)}


QUERIES = (
    query(
        "sentence/preview",
        _preview,
        {
            vol.Required("text"): cv.string,
            vol.Optional("spoken_in"): NAME,
            vol.Optional("language"): LANGUAGE,
            **PERSON,
        },
    ),
)
