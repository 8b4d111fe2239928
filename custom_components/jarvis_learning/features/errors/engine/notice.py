"""Tells the agent which entities do not exist."""

from collections.abc import Iterator
import re

from ....core.environment import Environment
from ....core.facts import Delivery
from ....language.escaping import quoted
from ....learning.prompt import PromptRequest
from .finding import is_known_name
from .mitigations import Mitigations
from .records import Error, Measure

_MOST_LINES = 5
_ID_LENGTH = 64
_WORD = r"[^\W_]{1,24}"
# Long enough for a device's name, and too short for an instruction.
_SHORT_NAME = re.compile(rf"{_WORD}(?:[ ._-]{_WORD}){{0,2}}")


class MissingNotice:
    """A section of the prompt: one fixed line for each avoided entity or name."""

    def __init__(self, env: Environment, mitigations: Mitigations) -> None:
        """Start with no name looked up."""
        self._env = env
        self._mitigations = mitigations
        self._known: dict[str, tuple[int, bool]] = {}
        mitigations.table.changed.connect(lambda _old, _new: self._known.clear())

    def __call__(self, request: PromptRequest, limit: int) -> Delivery | None:
        """Return the lines that fit."""
        lines: list[str] = []
        for name in list(dict.fromkeys(self._names(request.person)))[:_MOST_LINES]:
            line = self._env.phrases.say("errors.missing", request.language, name=name)
            if len("\n".join((*lines, line))) <= limit:
                lines.append(line)
        return Delivery(text="\n".join(lines)) if lines else None

    def _names(self, person: str | None) -> Iterator[str]:
        for mitigation in reversed(self._mitigations.active(Measure.AVOID_ENTITY)):
            yield from map(self._entity, mitigation.entity_ids)
            # What someone said goes into nobody else's prompt, and anyone can speak at a satellite.
            for error in self._mitigations.errors_behind(mitigation):
                if person and error.person == person and (name := self._name(error)):
                    yield name
                    break

    def _entity(self, entity_id: str) -> str:
        shown = quoted(entity_id, _ID_LENGTH)
        name = self._env.house.entity_name(entity_id)
        return f"{shown} ({quoted(name)})" if name else shown

    def _name(self, error: Error) -> str | None:
        if not error.name or not _SHORT_NAME.fullmatch(error.name):
            return None
        revision = self._env.house.revision
        if (known := self._known.get(error.id)) is None or known[0] != revision:
            known = self._known[error.id] = (revision, is_known_name(error.name, self._env))
        return None if known[1] else quoted(error.name)
