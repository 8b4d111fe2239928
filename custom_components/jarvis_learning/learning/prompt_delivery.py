"""Notices an agent that never gets our prompt, and so is not told what was learned."""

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
    asks_for_a_prompt: bool = True
    """It would get ours if it had the Assist API."""


class PromptDelivery:
    """Follows which agents are told what was learned."""

    def __init__(self, env: Environment, rules: RuleBook) -> None:
        """Create the table."""
        self._env = env
        self._rules = rules
        self.table = env.ledger.table(
            "unreached_agents", UnpromptedAgent, role=Role.SUMMARY, limit=20, max_age=14 * DAY
        )
        self._reached: set[str] = set()
        env.heard.connect(self._hear)

    def agents(self, *, asking_for_a_prompt: bool | None = None) -> list[str]:
        """Return the agents that miss out on rules: all of them, or those of one kind."""
        records = self.table if self._rules.table else ()
        return [r.agent_id for r in records if asking_for_a_prompt in (None, r.asks_for_a_prompt)]

    def _hear(self, heard: Heard) -> None:
        turn, agent_id = heard.turn, heard.turn.agent_id
        if agent_id is None or (turn.agent_work and not turn.agent_work.in_place):
            return
        # An agent may answer some sentences by itself and give the others to a model.
        if not (turn.by_model or (turn.ignores_prompts and agent_id not in self._reached)):
            return
        known = next((record for record in self.table if record.agent_id == agent_id), None)
        if turn.delivery is not None:
            self._reached.add(agent_id)
            if known:
                self.table.remove(known.id)
        elif self._rules.table and (
            known is None or turn.time - known.time > DAY or known.asks_for_a_prompt < turn.by_model
        ):
            self.table.put(
                UnpromptedAgent(
                    id=known.id if known else self._env.new_id(),
                    time=turn.time,
                    agent_id=agent_id,
                    asks_for_a_prompt=turn.by_model,
                )
            )
