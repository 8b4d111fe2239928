"""Recognises devices that are often used briefly, such as a pantry light."""

from dataclasses import dataclass

from ...core.environment import Environment
from ...core.record import EntityId, Record
from ...core.table import Role
from ..evidence import LATE_UNDOS_FOR_A_ROUTINE, ROUTINE_LASTS
from .judge import judge_track
from .records import Finding, Watch


@dataclass(frozen=True, slots=True, kw_only=True)
class ShortUse(Record):
    """An entity was put back by hand, too late for a reaction and with no word."""

    entity_id: EntityId
    switched_on: bool
    times: int = 1
    """More than one in a record that stands for a streak."""


class Routines:
    """The latest short uses of each entity. They belong to the device, whoever asked."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self._table = env.ledger.table(
            "routines", ShortUse, role=Role.SUMMARY, limit=600, max_age=ROUTINE_LASTS
        )

    def explains(self, watch: Watch, finding: Finding) -> bool:
        """Tell whether an undo is only how this device is often used."""
        if not finding.ends_a_use or watch.was_objected_to:
            return False
        uses = self._of(finding.entity_id)
        recent = sum(use.times for use in uses if watch.time - use.time <= ROUTINE_LASTS)
        return recent >= LATE_UNDOS_FOR_A_ROUTINE

    def note(self, watch: Watch, finding: Finding) -> None:
        """Count the short uses in a closed observation."""
        if not finding.ends_a_use or watch.was_objected_to:
            return
        for track in watch.tracks:
            if judge_track(track, watch).ends_a_use:
                entity_id = track.target.entity_id
                wanted = track.target.wanted
                on = bool(wanted.get("power", wanted.get("position", True)))
                use_id = self._env.new_id()
                self._table.put(
                    ShortUse(id=use_id, time=watch.time, entity_id=entity_id, switched_on=on)
                )
                for surplus in self._of(entity_id)[:-LATE_UNDOS_FOR_A_ROUTINE]:
                    self._table.remove(surplus.id)

    def _of(self, entity_id: str | None) -> list[ShortUse]:
        return [use for use in self._table if use.entity_id == entity_id]
