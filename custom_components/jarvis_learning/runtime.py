"""What every feature may use besides its own parts."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import Any, Protocol

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from .ai import Models
from .core.environment import Environment
from .core.facts import Speaker
from .core.record import Record
from .core.table import Table
from .observe import HouseView, Observer

STORAGE = "storage"
SETTINGS = "settings"
RULE_WORDS = "rule_words"
"""Topics of an update that are not tables. A rule's words stay as they are when it is only used."""

type Find[T] = Callable[[HomeAssistant], tuple[Runtime, T]]
"""Returns the runtime and a feature's parts, or raises the error `not_loaded`."""


class Runtime(Protocol):
    """The loaded integration, without any tracker."""

    hass: HomeAssistant
    env: Environment
    house: HouseView
    observer: Observer
    models: Models
    data: frozenset[str]
    """The topics of the last update."""

    @property
    def config_entry(self) -> ConfigEntry:
        """The entry with which jobs and listeners end."""

    def changing(self) -> AbstractContextManager[object]:
        """Change what is learned. Events fire at once; entities and storage follow shortly."""

    def storing(self, *, erase: bool = False) -> AbstractAsyncContextManager[object]:
        """Change what is learned, and wait until it is written. `erase` leaves no trace."""

    def publish(self, *topics: str) -> None:
        """Tell entities and the panel now of changed tables and other topics."""

    def async_add_listener(self, update_callback: Callable[[], None]) -> Callable[[], None]:
        """Follow what is published."""

    def item[R: Record](
        self, table: Table[R], record: R, language: str | None = None
    ) -> dict[str, Any]:
        """Return a record as services and the panel show it."""

    def speaker(
        self, user_id: str | None, device_id: str | None, satellite_id: str | None
    ) -> Speaker:
        """Return who speaks, and where."""
