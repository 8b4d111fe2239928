"""Stands in front of core's intent handlers, so that approved rules reach every agent's calls."""

from typing import Any, override

from homeassistant.core import callback
from homeassistant.helpers import intent

from ...devices import DOMAINS
from ..parts import ActingParts
from .completion import async_complete
from .reach import RuleReach

_CORE = ("homeassistant.components.", "homeassistant.helpers.")
_SCRIPTED = "homeassistant.components.intent_script"
_INTENTS = frozenset(name for entry in DOMAINS.values() for name in entry.intent_names)


class CompletingHandler(intent.IntentHandler):
    """Looks like the handler behind it, to the built-in agent and as a model's tool."""

    def __init__(self, inner: intent.IntentHandler, parts: ActingParts, reach: RuleReach) -> None:
        """Take the other's description."""
        self.inner = inner
        self._parts = parts
        self._reach = reach
        self.intent_type = inner.intent_type
        self.platforms = inner.platforms
        self.description = inner.description

    def __getattr__(self, name: str) -> Any:
        """Show whatever else core reads from its own handlers."""
        return getattr(self.inner, name)

    @property
    @override
    def slot_schema(self) -> dict[Any, Any] | None:
        return self.inner.slot_schema

    @override
    async def async_handle(self, intent_obj: intent.Intent) -> intent.IntentResponse:
        completed = await async_complete(self._parts, self._reach, intent_obj)
        return completed or await self.inner.async_handle(intent_obj)


class WrappedHandlers:
    """Wraps the handlers that are core's, and leaves every other alone."""

    def __init__(self, parts: ActingParts) -> None:
        """Wrap nothing yet."""
        self._parts = parts
        self._hass = parts.runtime.hass
        self._reach = RuleReach(parts)
        self._seen: list[intent.IntentHandler] = []

    @callback
    def wrap(self) -> None:
        """Wrap those that are not wrapped yet."""
        if (handlers := list(intent.async_get(self._hass))) == self._seen:
            return
        if cores := [h for h in handlers if h.intent_type in _INTENTS and _is_cores(type(h))]:
            self._replace({h: CompletingHandler(h, self._parts, self._reach) for h in cores})
        self._seen = list(intent.async_get(self._hass))

    @callback
    def restore(self) -> None:
        """Put core's handlers back, except where someone has replaced ours since."""
        handlers = intent.async_get(self._hass)
        if wrappers := [h for h in handlers if isinstance(h, CompletingHandler)]:
            self._replace({wrapper: wrapper.inner for wrapper in wrappers})

    def _replace(self, by: dict[intent.IntentHandler, intent.IntentHandler]) -> None:
        # All are registered anew, because their order is the order of a model's tools.
        for handler in list(intent.async_get(self._hass)):
            intent.async_remove(self._hass, handler.intent_type)
            intent.async_register(self._hass, by.get(handler, handler))


def _is_cores(kind: type) -> bool:
    return kind.__module__.startswith(_CORE) and not kind.__module__.startswith(_SCRIPTED)
