"""Tells the entities that learning must leave alone. Nothing is remembered between questions."""

from collections.abc import Callable, Iterable

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..devices import domain_of, entry_of
from ..language.guard_words import GuardWords
from .core_names import script_contents
from .groups import held_by, members_of, with_contents


class Guard:
    """In doubt an entity is guarded: that costs a lesson, and the other mistake an open door."""

    def __init__(
        self, hass: HomeAssistant, words: GuardWords, listed: Callable[[], Iterable[str]]
    ) -> None:
        """Ask `listed` for the entities that the settings guard besides."""
        self._hass = hass
        self._words = words
        self._listed = listed

    def covers(self, entity_id: str) -> bool:
        """Tell a guarded entity, or a group, scene or script that holds one."""
        listed = set(with_contents(self._hass, self._listed(), members_of))
        return any(
            held in listed or self._is_by_kind(held) or self._works_one(held)
            for held in with_contents(self._hass, [entity_id], self._contents)
        )

    def _contents(self, state: State) -> Iterable[str]:
        if state.domain == "script":
            return script_contents(self._hass, state.entity_id) or ()
        return held_by(state)

    def _is_by_kind(self, entity_id: str) -> bool:
        domain = domain_of(entity_id)
        if domain == "script" and script_contents(self._hass, entity_id) is None:
            return True
        kind = entry_of(domain)
        classes = kind.guarded_classes
        return kind.guarded or (bool(classes) and self._class_of(entity_id) in classes)

    def _class_of(self, entity_id: str) -> str | None:
        state = self._hass.states.get(entity_id)
        if state and (kind := state.attributes.get(ATTR_DEVICE_CLASS)):
            return str(kind)
        entry = er.async_get(self._hass).async_get(entity_id)
        return (entry.device_class or entry.original_device_class) if entry else None

    def _works_one(self, entity_id: str) -> bool:
        """Tell a relay by its names, or by its device."""
        domain, _, object_id = entity_id.partition(".")
        kind = entry_of(domain)
        # A cover that does not say what it is may be wired to anything too.
        if not kind.relay and (not kind.guarded_classes or self._class_of(entity_id)):
            return False
        entry = er.async_get(self._hass).async_get(entity_id)
        name = self._name_of(entity_id, entry)
        aliases = [alias for alias in entry.aliases if isinstance(alias, str)] if entry else []
        if any(map(self._words.is_guarded, (name, object_id, *aliases))):
            return True
        if entry is None or entry.device_id is None or self._words.is_harmless(name):
            return False
        return self._is_guarded_device(entry.device_id, name)

    def _is_guarded_device(self, device_id: str, entity_name: str) -> bool:
        if device := dr.async_get(self._hass).async_get(device_id):
            # Read together, a device "Garage" is only the place of its "Socket".
            names = filter(None, (device.name_by_user, device.name))
            if any(self._words.is_guarded(f"{name} {entity_name}") for name in names):
                return True
        return any(
            self._is_by_kind(sibling.entity_id)
            # Many a plug shows its child lock as a lock.
            and sibling.entity_category is None
            and not self._words.is_lookalike(self._name_of(sibling.entity_id, sibling))
            for sibling in er.async_entries_for_device(er.async_get(self._hass), device_id)
        )

    def _name_of(self, entity_id: str, entry: er.RegistryEntry | None) -> str:
        if state := self._hass.states.get(entity_id):
            return state.name
        return (entry.name or entry.original_name or "") if entry else ""
