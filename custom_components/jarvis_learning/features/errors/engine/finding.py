"""Finds the errors of a turn in what its agents, tools and devices returned."""

from collections.abc import Iterator
from dataclasses import replace
import re

from ....core.environment import Environment
from ....core.facts import CONVERSATION_ACTION, Failure, Heard, ToolCall
from ....devices import action_type_for, domain_of
from ....language import Reading, fold
from ...loops.engine.patterns import loop_in_calls
from .records import ENTITY_ID, Error, ErrorType

_NAME_LENGTH = 80
_MOST_IN_A_TURN = 5
_MOST_CALLS = 50
# The call was malformed, ambiguous or about a timer: no entity is missing, and nothing is down.
_BADLY_ASKED = re.compile(r"invalid slot info|Unknown intent|DUPLICATE_NAME|MULTIPLE_TARGETS|Timer")
_OF_AGENTS = {
    Failure.TIMEOUT: ErrorType.TIMEOUT,
    Failure.AGENT_ERROR: ErrorType.SERVICE_UNAVAILABLE,
}
_OF_TOOLS = _OF_AGENTS | {
    Failure.FAILED: ErrorType.SERVICE_UNAVAILABLE,
    Failure.NO_TARGET: ErrorType.ENTITY_NOT_FOUND,
}


def errors_of(heard: Heard, env: Environment) -> list[Error]:
    """Return one error for each kind of thing that went wrong."""
    finder = _Finder(heard, env)
    distinct: list[Error] = []
    for error in (*finder.of_agents(), *finder.of_devices(), *finder.of_tools()):
        if not any(map(error.is_like, distinct)):
            distinct.append(error)
    return distinct[:_MOST_IN_A_TURN]


def is_known_name(name: str, env: Environment) -> bool:
    """Tell whether Assist knows an area or an entity by this name."""
    if ENTITY_ID.fullmatch(name):
        return env.house.is_exposed(name)
    return any(m.score >= 1 and m.exposed for m in env.house.vocabulary.nearest(name))


def is_named_entity(name: str, reading: Reading, env: Environment) -> bool:
    """Tell whether these are the very words for an exposed entity of a sentence. This is quick."""
    entities = filter(None, map(env.house.vocabulary.entity, reading.entities))
    return any(entity.exposed and fold(name) in map(fold, entity.names) for entity in entities)


class _Finder:
    def __init__(self, heard: Heard, env: Environment) -> None:
        self._heard = heard
        self._turn = heard.turn
        self._env = env

    def of_agents(self) -> Iterator[Error]:
        turn = self._turn
        failures = turn.agent_work.failures if turn.agent_work else ()
        if not failures and not (turn.tool_calls and turn.tool_calls[-1].failure is turn.failure):
            failures = ((turn.agent_id or "", turn.failure),) if turn.failure else ()
        # A model that runs out of attempts ends without a reply, but its server is fine.
        exhausted = loop_in_calls(turn.tool_calls) is not None
        for agent_id, failure in failures:
            if failure in _OF_AGENTS and not (exhausted and failure is Failure.AGENT_ERROR):
                error = self._error(_OF_AGENTS[failure], CONVERSATION_ACTION)
                yield replace(error, agent_id=agent_id or None)

    def of_devices(self) -> Iterator[Error]:
        for action in self._turn.actions:
            if away := tuple(t.entity_id for t in action.targets if t.before is None):
                error = self._error(ErrorType.SERVICE_UNAVAILABLE, action.action_type)
                yield replace(error, entity_ids=away)

    def of_tools(self) -> Iterator[Error]:
        turn = self._turn
        failed = [call for call in turn.tool_calls if call.failure][:_MOST_CALLS]
        for call in failed:
            if _BADLY_ASKED.search(f"{call.name} {call.error_text}"):
                continue
            if call.failure is Failure.NO_TARGET:
                yield self._not_found(named_in(call), self._action_type(call))
            elif call.failure in _OF_TOOLS:
                yield self._refused(_OF_TOOLS[call.failure], call)
        # The built-in agent calls no tool for a name that it does not know.
        if turn.failure is Failure.NO_TARGET and not failed:
            heard = self._heard
            name = heard.understanding.reading.unknown_name or heard.reply.unknown_name
            # It also says "no such device" about a known one in a sentence that it cannot parse.
            if name and not is_named_entity(name, heard.understanding.reading, self._env):
                yield self._not_found(name, self._action_type(None))

    def _refused(self, error_type: ErrorType, call: ToolCall) -> Error:
        if len(actions := self._turn.actions) == 1:
            error = self._error(error_type, actions[0].action_type)
            return replace(error, entity_ids=actions[0].entity_ids)
        named = () if self._heard.private else self._heard.understanding.reading.entities
        error = self._error(error_type, self._action_type(call))
        return replace(error, entity_ids=named) if len(named) == 1 else error

    def _not_found(self, name: str | None, action_type: str) -> Error:
        error = self._error(ErrorType.ENTITY_NOT_FOUND, action_type)
        if not name or self._heard.private or self._env.excludes_entity(name):
            return error
        return replace(error, name=name[:_NAME_LENGTH])

    def _action_type(self, call: ToolCall | None) -> str:
        domain = call.arguments.get("domain") if call else None
        if isinstance(domain, list | tuple) and len(domain) == 1:
            (domain,) = domain
        reading = self._heard.understanding.reading
        said = reading.domains or {domain_of(entity_id) for entity_id in reading.entities}
        if isinstance(domain, str) and domain in said:
            return action_type_for(domain)
        if len(said) == 1:
            return action_type_for(min(said))
        # A model may make a domain up, and an action type ends up in keys and logs.
        if isinstance(domain, str) and domain and self._env.house.exposed_entities(domain):
            return action_type_for(domain).lower()
        return CONVERSATION_ACTION

    def _error(self, error_type: ErrorType, action_type: str) -> Error:
        turn = self._turn
        return Error(
            id=self._env.new_id(),
            time=turn.ended,
            person=turn.speaker.person,
            error_type=error_type,
            action_type=action_type,
            turn_id=turn.id,
        )


def named_in(call: ToolCall) -> str | None:
    """Return the device, else the place, that a tool call names."""
    names = (call.arguments.get(slot) for slot in ("name", "entity_id", "area", "floor"))
    return next((name.strip() for name in names if isinstance(name, str) and name.strip()), None)
