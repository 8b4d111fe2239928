"""Describes a failed turn for the inbox, and what its successful rephrase shows."""

from dataclasses import replace

from ....core.environment import Environment
from ....core.facts import Failure, Heard, Said
from ....language import Reading, fold
from ....language.assist_names import replaced_name
from ...errors.engine.finding import is_named_entity, named_in
from .records import FailedRequest, Problem

KEPT_LENGTH = 200
_NAME_LENGTH = 80


def failed_request(
    said: Said, problem: Problem, env: Environment, *, private: bool
) -> FailedRequest:
    """Return a turn as the first request of a new row."""
    turn, reading = said.turn, said.reading
    name = None if problem is Problem.NOT_DONE else _unknown_name(said, env)
    entity_id = reading.entities[0] if len(reading.entities) == 1 else None
    hidden = entity_id is not None and not env.house.is_exposed(entity_id)
    if problem is not Problem.NOT_DONE:
        problem = Problem.UNKNOWN_NAME if name or hidden else Problem.NOT_UNDERSTOOD
    request = FailedRequest(
        id=turn.id,
        time=turn.time,
        person=turn.speaker.person,
        fix_id=turn.id,
        problem=problem,
        language=turn.language,
        device_id=turn.speaker.device_id,
        by_model=turn.by_model,
    )
    if private:
        return request
    gist = None if hidden else fold(name).replace(" ", "") if name else _gist(reading)
    text = turn.text[:KEPT_LENGTH]
    return replace(request, text=text, name=name, gist=gist, entity_id=entity_id)


def with_rephrase(request: FailedRequest, heard: Heard, env: Environment) -> FailedRequest:
    """Return a request with what the turn that worked went to."""
    reading = heard.understanding.reading
    if reading.language is None and request.text and not request.name:
        request = replace(request, name=replaced_name(env.house.vocabulary, request.text, reading))
    acted_on = {entity for action in heard.turn.actions for entity in action.entity_ids}
    entities = acted_on or set(reading.entities)
    entity_id = min(entities) if len(entities) == 1 else None
    area = reading.areas[0] if len(reading.areas) == 1 else None
    if area and _names_a_room(request, heard, env, alone=entity_id is not None):
        return replace(request, meant_area=area, rephrase_id=heard.turn.id)
    if entity_id:
        return replace(request, meant_entity=entity_id, rephrase_id=heard.turn.id)
    return request


def _names_a_room(request: FailedRequest, heard: Heard, env: Environment, *, alone: bool) -> bool:
    """Tell "the light in the snug" from "the reading lamp" and from "the rocket"."""
    if not request.name or not request.text:
        return False
    if (worked := heard.understanding.reading).language is None:
        return not worked.entities  # The room took the name's place among the same words.
    vocabulary = env.house.vocabulary
    if not env.reader.read(request.text, request.language, vocabulary).domains:
        return False
    if not env.reader.read(request.name, request.language, vocabulary).domains:
        return True
    return not alone and not heard.understanding.reading.entities


def _unknown_name(said: Said, env: Environment) -> str | None:
    """Return the words of the sentence that the house has nothing for."""
    turn, reading, reply = said.turn, said.reading, said.reply
    tried = (named_in(call) for call in turn.tool_calls if call.failure is Failure.NO_TARGET)
    for name in (reading.unknown_name, reply.unknown_name, *tried):
        if name and (key := fold(name[:_NAME_LENGTH])) and key in reading.key:
            return None if is_named_entity(name, reading, env) else name[:_NAME_LENGTH]
    return None


def _gist(reading: Reading) -> str:
    """Return what a sentence asks for, without its politeness and word order."""
    concepts = sorted({*map(":".join, reading.gist.concepts), *reading.entities, *reading.domains})
    parts = (*concepts, reading.direction or "", reading.gist.wording)
    return (" ".join(parts) if concepts else reading.key)[:KEPT_LENGTH]
