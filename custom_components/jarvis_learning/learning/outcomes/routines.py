"""Recognises devices that always go back soon, such as a stair light on a timer."""

from dataclasses import dataclass, replace

from ..environment import Environment
from ..record import DAY, EntityId, Record
from ..table import Role
from .records import Finding, Reason, Watch

_TIMES_IN_A_ROW = 3
# An undo that comes at once is a reaction, not the end of a short use.
_QUICKEST_SECONDS = 10.0
_QUICKEST_SHARE = 1 / 18


@dataclass(frozen=True, slots=True, kw_only=True)
class Routine(Record):
    """How often in a row an entity was silently put back after being switched this way."""

    entity_id: EntityId
    switched_on: bool
    times: int


class Routines:
    """The streak of each entity. It belongs to the device, whoever asked."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self._table = env.ledger.table(
            "routines", Routine, role=Role.SUMMARY, limit=200, max_age=90 * DAY
        )

    def explains(self, watch: Watch, finding: Finding) -> bool:
        """Tell whether an undo is only what this device always does."""
        if not _could_be_routine(watch, finding):
            return False
        routine = self._find(watch, finding)
        return routine is not None and routine.times >= _TIMES_IN_A_ROW

    def note(self, watch: Watch, finding: Finding) -> None:
        """Lengthen or end a streak with a closed observation."""
        routine = self._find(watch, finding) if self._table else None
        if _could_be_routine(watch, finding) and finding.entity_id:
            routine = routine or Routine(
                id=self._env.new_id(),
                time=watch.time,
                entity_id=finding.entity_id,
                switched_on=_switched_on(watch),
                times=0,
            )
            self._table.put(replace(routine, time=watch.time, times=routine.times + 1), renew=True)
        elif routine and finding.reason is Reason.KEPT:
            self._table.remove(routine.id)

    def _find(self, watch: Watch, finding: Finding) -> Routine | None:
        key = (finding.entity_id, _switched_on(watch))
        return next((r for r in self._table if (r.entity_id, r.switched_on) == key), None)


def _switched_on(watch: Watch) -> bool:
    wanted = watch.tracks[0].target.wanted
    return bool(wanted.get("power", wanted.get("position", True)))


def _could_be_routine(watch: Watch, finding: Finding) -> bool:
    return (
        finding.reason is Reason.UNDONE
        and finding.after >= min(_QUICKEST_SECONDS, watch.window * _QUICKEST_SHARE)
        and not watch.draft.applied_rule_ids
        and all(statement.reason is Reason.THANKED for statement in watch.statements)
    )
