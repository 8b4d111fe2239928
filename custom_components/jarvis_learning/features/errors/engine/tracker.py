"""Records what went wrong, and notices when it works again."""

from typing import Any

from ....core.environment import Environment
from ....core.facts import CONVERSATION_ACTION, Heard, Turn
from ....core.members import is_own_call
from ....core.record import DAY
from ....language import fold
from ....learning.prompt import PromptBuilder
from ....learning.tool_use import has_effect
from .finding import errors_of, named_in
from .mitigations import Mitigations, first_entity
from .notice import MissingNotice
from .records import Error, ErrorType, Measure, Mitigation

_HISTORY = 200


class ErrorTracker:
    """Errors of turns and of `record_error`, and their mitigations."""

    def __init__(self, env: Environment, prompt: PromptBuilder) -> None:
        """Create the tables."""
        self._env = env
        self.table = env.ledger.table(
            "errors", Error, limit=_HISTORY, max_age=30 * DAY, describe=first_entity
        )
        self.mitigations = Mitigations(env, self.table)
        env.tallies.follow(self.table, lambda error: [f"error:{error.error_type}"])
        prompt.add_section(MissingNotice(env, self.mitigations))
        env.heard.connect(self._hear)
        env.retracted.connect(self._retract)

    @property
    def uses_fallback(self) -> bool:
        """Whether the primary agent has timed out so often that it is to be skipped."""
        primary = self._env.settings.agent.primary
        return any(
            mitigation.action_type == CONVERSATION_ACTION and mitigation.agent_id in (None, primary)
            for mitigation in self.mitigations.active(Measure.USE_FALLBACK)
        )

    def record(
        self, error_type: ErrorType, action_type: str, entity_id: str | None, person: str | None
    ) -> Mitigation | None:
        """Take in a reported error, and return the mitigation in force for its kind."""
        env = self._env
        if not self._enabled or not env.may_record(person) or env.excludes_entity(entity_id):
            return None
        error = Error(
            id=env.new_id(),
            time=env.clock.now(),
            person=person,
            error_type=error_type,
            action_type=action_type,
            entity_ids=(entity_id,) if entity_id else (),
            by_member=is_own_call(person),
        )
        return self.mitigations.consider(self.table.put(error))

    def summary(self, person: str | None = None) -> dict[str, Any]:
        """Return the counts of a person, or of everyone, and the measures in force."""
        totals = self._env.tallies.totals(person)
        counts = {error_type.value: totals[f"error:{error_type}"] for error_type in ErrorType}
        return {
            "total": sum(counts.values()),
            **counts,
            "mitigations": sorted({m.mitigation.value for m in self.mitigations.table}),
        }

    @property
    def _enabled(self) -> bool:
        return self._env.settings.error_patterns.enabled

    def _hear(self, heard: Heard) -> None:
        if not self._enabled or heard.understanding.echo:
            return
        errors = errors_of(heard, self._env)
        if self.mitigations.table and not (errors or is_own_call(heard.turn.speaker.person)):
            self._notice_recovery(heard.turn)
        for error in errors:
            self.mitigations.consider(self.table.put(error))

    def _notice_recovery(self, turn: Turn) -> None:
        for action in turn.actions:
            for entity_id in action.entity_ids:
                self.mitigations.entity_works(entity_id)
        for mitigation in self.mitigations.active():
            if not mitigation.entity_ids and self._has_recovered(mitigation, turn):
                self.mitigations.recover(mitigation)

    def _has_recovered(self, mitigation: Mitigation, turn: Turn) -> bool:
        if mitigation.mitigation is Measure.AVOID_ENTITY:
            found = {fold(named_in(call) or "") for call in turn.tool_calls if has_effect(call)}
            missed = self.mitigations.errors_behind(mitigation)
            return any(error.name and fold(error.name) in found for error in missed)
        if mitigation.mitigation is Measure.USE_FALLBACK or turn.failure:
            return False
        if mitigation.action_type != CONVERSATION_ACTION:
            return any(action.action_type == mitigation.action_type for action in turn.actions)
        return mitigation.agent_id in (
            None,
            turn.agent_id,
            turn.agent_work and turn.agent_work.answered_by,
        )

    def _retract(self, turn_id: str) -> None:
        self.table.remove_where(lambda error: error.turn_id == turn_id)
