"""How trackers follow each other without knowing who listens."""

from collections.abc import Callable
import logging

_LOGGER = logging.getLogger(__name__)


class Signal[**P]:
    """Calls its listeners in the order in which they connected."""

    def __init__(self) -> None:
        """Start with no listener."""
        self._listeners: list[Callable[P, None]] = []

    def connect(self, listener: Callable[P, None]) -> Callable[[], None]:
        """Add a listener, and return the function that removes it."""
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def send(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Tell every listener. One that fails does not keep the news from the others."""
        for listener in self._listeners:
            try:
                listener(*args, **kwargs)
            except Exception:
                _LOGGER.exception("Unexpected error in a tracker")
