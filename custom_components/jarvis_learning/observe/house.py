"""The registries, as the trackers and the sentence reader see them."""

import asyncio
from collections.abc import Callable, Iterable
import itertools
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.helpers import (
    area_registry as ar,
    device_registry as dr,
    entity_registry as er,
    floor_registry as fr,
    intent,
)

from ..core.facts import Change
from ..core.record import Timestamp
from ..devices import ATTRIBUTES, DOMAINS
from ..devices.values import number
from ..language import NamedArea, NamedEntity, Reader, Vocabulary
from ..language.assist_names import NameBook
from ..language.readings import NamedFloor
from .callers import Callers
from .commands import CommandLog
from .core_names import follow_exposure, is_exposed
from .groups import held_by
from .guard import Guard
from .languages import LanguagesInUse
from .people import People
from .states import device_state

_NAMED_WHEN_HIDDEN = frozenset(
    domain for domain, e in DOMAINS.items() if e.runs_others or (e.aspects and not e.passive)
)
_ENTITIES_A_STEP = 100
_REGISTRY_EVENTS: tuple[Any, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
    fr.EVENT_FLOOR_REGISTRY_UPDATED,
    EVENT_CORE_CONFIG_UPDATE,
)
# Devices report these over and over.
_NO_NAMES = frozenset(
    {"sw_version", "hw_version", "connections", "capabilities", "supported_features"}
)


@callback
def _concerns_names(data: Any) -> bool:
    changes = data.get("changes")
    return not changes or not _NO_NAMES.issuperset(changes)


class HouseView:
    """Answers the trackers' questions. The vocabulary is rebuilt only when it is needed."""

    def __init__(self, hass: HomeAssistant, reader: Reader, guard: Guard) -> None:
        """Start with no names."""
        self._hass = hass
        self._reader = reader
        self._guard = guard
        self.languages = LanguagesInUse(hass)
        self.people = People(hass)
        self.callers = Callers(hass, self.people)
        self.commands = CommandLog(hass, self.callers)
        self.vocabulary: Vocabulary = reader.vocabulary((), ())
        self.names = NameBook()
        self.revision = 0
        self._read_at: tuple[int, ...] | None = None
        self._names: int | None = None
        self._registry_changes = 0
        self._reading = asyncio.Lock()

    @property
    def language(self) -> str:
        """The house's own language."""
        return self._hass.config.language

    @property
    def temperature_unit(self) -> str:
        """The house's unit of temperature."""
        return str(self._hass.config.units.temperature_unit)

    @property
    def is_stale(self) -> bool:
        """Whether a name may have changed since the vocabulary was built."""
        return self._read_at != self._stamp() or self.languages.is_loading

    @callback
    def async_start(self) -> list[Callable[[], None]]:
        """Follow the registries, and return the functions that end this."""
        hass = self._hass
        return [
            *(
                hass.bus.async_listen(event, self._note_change, _concerns_names)
                for event in _REGISTRY_EVENTS
            ),
            follow_exposure(hass, self._note_change),
        ]

    async def async_refresh(self) -> None:
        """Bring the vocabulary up to date. It returns at once if nothing changed."""
        if not self.is_stale:
            return
        await self.languages.async_use()
        async with self._reading:
            if (stamp := self._stamp()) == self._read_at:
                return
            entities: list[NamedEntity] = []
            for step in itertools.batched(
                self._hass.states.async_all(), _ENTITIES_A_STEP, strict=False
            ):
                entities.extend(self._named(step))
                await asyncio.sleep(0)
            floors: dict[str | None, NamedFloor] = {
                f.floor_id: NamedFloor(f.floor_id, (f.name, *sorted(f.aliases)), f.level)
                for f in fr.async_get(self._hass).async_list_floors()
            }
            areas = [
                NamedArea(area.id, (area.name, *sorted(area.aliases)), floors.get(area.floor_id))
                for area in ar.async_get(self._hass).async_list_areas()
            ]
            if (names := hash((*areas, *entities, stamp[-1]))) != self._names:
                build = self._reader.vocabulary
                self.vocabulary = await self._hass.async_add_executor_job(build, areas, entities)
                self.names = await self._hass.async_add_executor_job(NameBook, areas, entities)
                self._names = names
                self.revision += 1
            self._read_at = stamp

    def has_words_for(self, language: str) -> bool:
        """Tell a language that a word list of ours reads."""
        return self._reader.supports(language)

    def area_name(self, area_id: str) -> str | None:
        """Return the name of an area."""
        area = ar.async_get(self._hass).async_get_area(area_id)
        return area.name if area else None

    def entity_name(self, entity_id: str) -> str | None:
        """Return the name that Assist knows an entity by."""
        state = self._hass.states.get(entity_id)
        return self._names_of(state)[0] if state else None

    def entity_area(self, entity_id: str) -> str | None:
        """Return the id of an entity's area."""
        entry = er.async_get(self._hass).async_get(entity_id)
        return er.async_get_effective_area_id(self._hass, entry) if entry else None

    def entity_state(self, entity_id: str) -> str | None:
        """Return an entity's present state."""
        state = self._hass.states.get(entity_id)
        return state.state if state else None

    def value_range(self, entity_id: str, attribute: str) -> tuple[float, float] | None:
        """Return the lowest and highest value that a device takes, if it states them."""
        state, known = self._hass.states.get(entity_id), ATTRIBUTES.get(attribute)
        if state is None or known is None or known.limits is None:
            return None
        lowest, highest = (number(state.attributes.get(key)) for key in known.limits)
        return None if lowest is None or highest is None else (lowest, highest)

    def is_exposed(self, entity_id: str) -> bool:
        """Tell whether an entity is exposed to Assist."""
        exists = self._hass.states.get(entity_id) is not None
        return exists and is_exposed(self._hass, entity_id)

    def is_guarded(self, entity_id: str) -> bool:
        """Tell an entity that learning must leave alone."""
        return self._guard.covers(entity_id)

    def exposed_entities(self, domain: str | None = None, area: str | None = None) -> list[str]:
        """Return the entities that are exposed to Assist."""
        candidates = self._hass.states.async_entity_ids(domain) if area is None else self._in(area)
        prefix = f"{domain}." if domain else ""
        return [e for e in candidates if e.startswith(prefix) and self.is_exposed(e)]

    def switched_between(self, domain: str, start: Timestamp, end: Timestamp) -> list[Change]:
        """Return the entities of a domain that took their present state in this span."""
        return [
            Change(state.entity_id, time, device_state(state), self.commands.author_of(state))
            for state in self._hass.states.async_all(domain)
            if start <= (time := state.last_changed_timestamp) <= end and not held_by(state)
        ]

    def person_name(self, person: str) -> str | None:
        """Return the name of the person with this stable id."""
        state = self.people.all().get(person)
        return state.name if state else None

    def person_entity_id(self, person: str) -> str | None:
        """Return the entity id of the person with this stable id."""
        state = self.people.all().get(person)
        return state.entity_id if state else None

    def _in(self, area: str) -> list[str]:
        entities = er.async_get(self._hass)
        entries = er.async_entries_for_area(entities, area)
        for device in dr.async_entries_for_area(dr.async_get(self._hass), area):
            entries += [
                e for e in er.async_entries_for_device(entities, device.id) if not e.area_id
            ]
        return [entry.entity_id for entry in entries]

    def _stamp(self) -> tuple[int, ...]:
        # Counting the states notices entities outside the registry without listening to any.
        states = self._hass.states.async_entity_ids_count()
        return self._registry_changes, states, len(self._reader.words.lexicons)

    @callback
    def _note_change(self, *_event: Any) -> None:
        self._registry_changes += 1
        self.revision += 1

    def _named(self, states: Iterable[State]) -> Iterable[NamedEntity]:
        for state in states:
            exposed = is_exposed(self._hass, state.entity_id)
            if exposed or state.domain in _NAMED_WHEN_HIDDEN:
                area = self.entity_area(state.entity_id)
                kind = state.attributes.get(ATTR_DEVICE_CLASS)
                yield NamedEntity(state.entity_id, self._names_of(state), area, kind, exposed)

    def _names_of(self, state: State) -> tuple[str, ...]:
        entry = er.async_get(self._hass).async_get(state.entity_id)
        aliases = intent.async_get_entity_aliases(self._hass, entry, state=state)
        return tuple(dict.fromkeys(filter(None, (*aliases, state.name)))) or (state.object_id,)
