"""Services that read a sentence, or report an exchange, an error or a loop."""

from dataclasses import asdict

from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import ACTION_TYPE, LANGUAGE, NAME, PERSON
from ...api.request import Request, Response, Service
from ...core.facts import Failure, Speaker, Turn
from ...core.preference import Preference
from ...language import Reading
from ..errors.engine import ErrorType


async def _analyze_text(request: Request) -> Response:
    text, previous = request.text("text"), request.text("previous")
    env = request.coordinator.env
    reader, vocabulary = env.reader, env.house.vocabulary
    reading = reader.read(text, request.language, vocabulary)
    earlier = reader.read(previous, request.language, vocabulary) if previous.strip() else None
    correction = reader.correction(earlier, reading, vocabulary)
    threshold = env.settings.response_quality.rephrase_similarity_threshold
    rephrase = bool(earlier and not correction and reader.is_rephrase(earlier, reading, threshold))
    return _analysis(reading, correction, rephrase=rephrase)


async def _record_exchange(request: Request) -> Response:
    turn = _reported_turn(request)
    async with request.coordinator.storing() as learner:
        understanding = learner.dialogue.understand(
            turn.speaker, turn.text, turn.language, turn.conversation_id, turn.time
        )
        recorded = learner.hear(turn) is not None
        loop = recorded and learner.loops.is_looping(turn)
    return {
        "turn_id": turn.id if recorded else None,
        "loop": loop,
        **_analysis(
            understanding.reading, understanding.correction, rephrase=understanding.rephrase
        ),
    }


async def _record_error(request: Request) -> Response:
    data, person = request.data, request.acting_person()
    async with request.coordinator.storing() as learner:
        mitigation = learner.errors.record(
            data["error_type"], data["action_type"], data.get("entity_id"), person
        )
    return {"mitigation": mitigation.mitigation.value if mitigation else None}


async def _report_loop(request: Request) -> Response:
    conversation_id, person = request.data.get("conversation_id"), request.acting_person()
    async with request.coordinator.storing() as learner:
        loop = learner.loops.report(conversation_id, person, anyone=request.is_admin)
    return {"id": loop.id if loop else None}


def _reported_turn(request: Request) -> Turn:
    env = request.coordinator.env
    now = env.clock.now()
    return Turn(
        id=env.new_id(),
        time=now,
        ended=now,
        speaker=Speaker(person=request.acting_person()),
        text=request.text("text"),
        reply=request.text("reply"),
        language=request.language,
        conversation_id=request.data.get("conversation_id"),
        failure=Failure.FAILED if request.data["failed"] else None,
        reported=True,
    )


def _analysis(reading: Reading, correction: Preference | None, *, rephrase: bool) -> Response:
    return {
        "reaction": reading.reaction.value,
        "category": reading.category.value if reading.category else None,
        "rephrase": rephrase,
        "correction": _shown(correction) if correction else None,
    }


def _shown(correction: Preference) -> Response:
    fields = {name: None if value == "" else value for name, value in asdict(correction).items()}
    return {"kind": correction.kind.value, **fields}


SERVICES = (
    Service(
        "analyze_text",
        {
            vol.Required("text"): cv.string,
            vol.Optional("previous"): cv.string,
            vol.Optional("language"): LANGUAGE,
        },
        _analyze_text,
        query=True,
    ),
    Service(
        "record_exchange",
        {
            vol.Required("text"): cv.string,
            vol.Required("reply"): cv.string,
            **PERSON,
            vol.Optional("conversation_id"): NAME,
            vol.Optional("language"): LANGUAGE,
            vol.Optional("failed", default=False): cv.boolean,
        },
        _record_exchange,
    ),
    Service(
        "record_error",
        {
            vol.Required("error_type"): vol.Coerce(ErrorType),
            vol.Required("action_type"): ACTION_TYPE,
            vol.Optional("entity_id"): vol.All(NAME, cv.entity_id),
        },
        _record_error,
    ),
    Service("report_loop", {vol.Optional("conversation_id"): NAME}, _report_loop),
)
