"""A copy of the settings among the records, so that they survive all that records survive."""

from dataclasses import dataclass
import json
from typing import Any

from .environment import Environment
from .record import Record, Timestamp
from .table import Role

_ID = "settings"
_TICK = 0.001


@dataclass(frozen=True, slots=True, kw_only=True)
class SavedSettings(Record):
    """The settings that differ from their defaults."""

    options: str
    """Their sections as JSON, so that a later release's keys need no new format."""


class SettingsCopy:
    """Home Assistant writes options a second late, and never to Redis."""

    def __init__(self, env: Environment) -> None:
        """Create the table."""
        self._env = env
        self.table = env.ledger.table("settings", SavedSettings, role=Role.SETUP, limit=1)

    @property
    def options(self) -> dict[str, Any] | None:
        """The saved options, if there are any that can be read."""
        if (saved := self.table.get(_ID)) is None:
            return None
        try:
            options = json.loads(saved.options)
        except ValueError, RecursionError:
            return None
        return options if isinstance(options, dict) else None

    def is_newer_than(self, time: Timestamp) -> bool:
        """Tell whether the copy was made after a time."""
        return (saved := self.table.get(_ID)) is not None and saved.time > time

    def keep(self, options: dict[str, Any]) -> None:
        """Save the options. A house that never changed a setting needs no copy."""
        if options == (self.options or {}):
            return
        time = self._env.clock.now()
        if saved := self.table.get(_ID):
            time = max(time, saved.time + _TICK)  # The clock may have been put back.
        self.table.put(SavedSettings(id=_ID, time=time, options=json.dumps(options)))
