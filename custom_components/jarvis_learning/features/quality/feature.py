"""Services that read a sentence or report an exchange, and the sensor for response quality."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

from homeassistant.const import PERCENTAGE
from homeassistant.helpers import config_validation as cv
import voluptuous as vol

from ...api.fields import LANGUAGE, NAME, PERSON
from ...api.request import Request, Response, Service
from ...api.sensor_description import LearningSensorDescription, percent
from ...core.facts import Failure, Speaker, Turn
from ...core.preference import Preference
from ...language import Category, Reading
from ...learning.dialogue import Dialogue
from ...runtime import Runtime
from ..loops.engine import LoopTracker
from .engine import QualityTracker


@dataclass(frozen=True, slots=True)
class QualityParts:
    """The tracker, and what it takes to report an exchange."""

    quality: QualityTracker
    dialogue: Dialogue
    loops: LoopTracker
    hear: Callable[[Turn], object]


async def _analyze_text(request: Request, _parts: QualityParts) -> Response:
    text, previous = request.text("text"), request.text("previous")
    env = request.env
    reader, vocabulary = env.reader, env.house.vocabulary
    reading = reader.read(text, request.language, vocabulary)
    earlier = reader.read(previous, request.language, vocabulary) if previous.strip() else None
    correction = reader.correction(earlier, reading, vocabulary)
    threshold = env.settings.response_quality.rephrase_similarity_threshold
    rephrase = bool(earlier and not correction and reader.is_rephrase(earlier, reading, threshold))
    return _analysis(reading, correction, rephrase=rephrase)


async def _record_exchange(request: Request, parts: QualityParts) -> Response:
    turn = _reported_turn(request)
    async with request.runtime.storing():
        understanding = parts.dialogue.understand(
            turn.speaker, turn.text, turn.language, turn.conversation_id, turn.time
        )
        recorded = parts.hear(turn) is not None
        loop = recorded and parts.loops.is_looping(turn)
    return {
        "turn_id": turn.id if recorded else None,
        "loop": loop,
        **_analysis(
            understanding.reading, understanding.correction, rephrase=understanding.rephrase
        ),
    }


def _reported_turn(request: Request) -> Turn:
    env = request.env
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
)


def _quality(runtime: Runtime, parts: QualityParts, person: str | None) -> dict[str, Any]:
    scores = parts.quality.scores
    return {
        "sample_size": scores.sample_size(person),
        **{category.value: percent(scores.score(person, category)) for category in Category},
    }


SENSORS: tuple[LearningSensorDescription[QualityParts], ...] = (
    LearningSensorDescription(
        key="response_quality",
        native_unit_of_measurement=PERCENTAGE,
        suggested_display_precision=0,
        topics=frozenset({"quality_counts"}),
        value_fn=lambda parts, person: percent(parts.quality.score(person)),
        attributes_fn=_quality,
        personal=True,
    ),
)
