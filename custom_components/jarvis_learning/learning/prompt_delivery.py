"""Notices a model that never gets our prompt, so that what is learned has no effect."""

from dataclasses import dataclass

from ..core.environment import Environment
from ..core.facts import Heard
from ..core.record import DAY, EntityId, Record
from ..core.table import Role
from .rules import RuleBook


@dataclass(frozen=True, slots=True, kw_only=True)
class UnpromptedAgent(Record):
    """An agent that answered without our prompt while there were rules."""

    agent_id: EntityId


class PromptDelivery:
    """Follows which agents are told what was learned."""

    def __init__(self, env: Environment, rules: RuleBook) -> None:
        """Create the table."""
        self._env = env
        self._rules = rules
        self.table = env.ledger.table(
            "unreached_agents", UnpromptedAgent, role=Role.SUMMARY, limit=20, max_age=14 * DAY
        )
        env.heard.connect(self._hear)

    def agents(self) -> list[str]:
        """Return the agents that miss out on rules."""
        return [record.agent_id for record in self.table] if self._rules.table else []

    def _hear(self, heard: Heard) -> None:
        turn = heard.turn
        if (
            not turn.by_model
            or turn.agent_id is None
            or (turn.agent_work and not turn.agent_work.in_place)
        ):
            return
        known = next((record for record in self.table if record.agent_id == turn.agent_id), None)
        if turn.delivery is not None:
            if known:
                self.table.remove(known.id)
        elif self._rules.table and (known is None or turn.time - known.time > DAY):
            record_id = known.id if known else self._env.new_id()
            self.table.put(UnpromptedAgent(id=record_id, time=turn.time, agent_id=turn.agent_id))
