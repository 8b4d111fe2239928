"""The entity behind every sensor, and each person's set of them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, override

from homeassistant.components.sensor import SensorEntity
from homeassistant.const import Platform
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.event import TrackStates, async_track_state_change_filtered
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import StateType

from .api.sensor_description import LearningSensorDescription
from .coordinator import LearningCoordinator
from .entity import LearningEntity
from .feature_list import FEATURES, Feature
from .runtime import RULE_WORDS, SETTINGS

_PERSONAL = "person:"


@callback
def _person_left(data: Any) -> bool:
    return bool(data["action"] == "remove" and data["entity_id"].startswith("person."))


class LearningSensor[T](LearningEntity, SensorEntity):
    """A figure of everyone, or of one person."""

    entity_description: LearningSensorDescription[T]
    _unrecorded_attributes = frozenset({"rules", "text", "suggestions", "figures"})
    _person: str | None = None

    def __init__(
        self,
        coordinator: LearningCoordinator,
        feature: Feature[T],
        description: LearningSensorDescription[T],
        person: tuple[str, State] | None = None,
    ) -> None:
        """Name a person's sensor after them, and identify it by their stable id."""
        name = f"{person[1].object_id}_" if person else ""
        super().__init__(coordinator, Platform.SENSOR, name + description.key, description.topics)
        self.entity_description = description
        self._parts = feature.parts(coordinator)
        self._attr_translation_key = f"person_{description.key}" if person else description.key
        if person:
            self._person, state = person
            self._attr_unique_id = f"{_PERSONAL}{description.key}:{self._person}"
            self._attr_translation_placeholders = {"person": state.name}

    @callback
    def follow_name(self, name: str) -> None:
        """Take the present name of the sensor's person."""
        self._attr_translation_placeholders = {"person": name}
        for cached in ("translation_placeholders", "name"):
            vars(self).pop(cached, None)
        if self.hass and self.enabled:
            self.async_write_ha_state()

    @callback
    @override
    def _handle_coordinator_update(self) -> None:
        if self._person is None or self.coordinator.concerns(self._person, self._topics):
            super()._handle_coordinator_update()

    @property
    @override
    def native_value(self) -> StateType | datetime:
        return self.entity_description.value_fn(self._parts, self._person)

    @property
    @override
    def extra_state_attributes(self) -> Mapping[str, Any] | None:
        attributes_fn = self.entity_description.attributes_fn
        return attributes_fn(self.coordinator, self._parts, self._person) if attributes_fn else None


class PersonalSensors:
    """Adds and removes each person's sensors."""

    def __init__(
        self, coordinator: LearningCoordinator, add_entities: AddConfigEntryEntitiesCallback
    ) -> None:
        """Start with none."""
        self._coordinator = coordinator
        self._add_entities = add_entities
        self._added: dict[str, list[LearningSensor[Any]]] = {}

    @callback
    def async_start(self) -> None:
        """Keep the sensors in step with the people and the settings, until the entry unloads."""
        coordinator = self._coordinator
        hass, entry = coordinator.hass, coordinator.config_entry
        self.add_missing()
        people = TrackStates(all_states=False, entities=set(), domains={"person"})
        for unsubscribe in (
            coordinator.async_add_listener(self.follow_settings),
            async_track_state_change_filtered(hass, people, self.follow_person).async_remove,
            hass.bus.async_listen(
                er.EVENT_ENTITY_REGISTRY_UPDATED, self.remove_stale, _person_left
            ),
            async_at_started(hass, self.remove_stale),
        ):
            entry.async_on_unload(unsubscribe)

    @callback
    def follow_settings(self) -> None:
        """Follow a change of the privacy settings."""
        if SETTINGS in self._coordinator.data:
            self.remove_stale()
            self.add_missing()

    @callback
    def follow_person(self, event: Event[EventStateChangedData]) -> None:
        """Follow a person who came, went or was renamed."""
        old, new = event.data["old_state"], event.data["new_state"]
        if old and new and old.name == new.name:
            return
        self.add_missing()
        if new and (person := self._coordinator.house.people.by_entity_id(new.entity_id)):
            for sensor in self._added.get(person, ()):
                sensor.follow_name(new.name)
        self._coordinator.publish("rules", RULE_WORDS)  # They are listed by name.

    @callback
    def add_missing(self) -> None:
        """Add the sensors of people who have none."""
        for person, state in self._coordinator.house.people.all().items():
            if person not in self._added and self._may_show(person):
                self._added[person] = [
                    LearningSensor(self._coordinator, feature, description, (person, state))
                    for feature in FEATURES
                    for description in feature.sensors
                    if description.personal
                ]
                self._add_entities(self._added[person])

    @callback
    def remove_stale(self, _cause: object = None) -> None:
        """Remove the sensors of people who are gone or may not be shown."""
        registry = er.async_get(self._coordinator.hass)
        for entry in er.async_entries_for_config_entry(
            registry, self._coordinator.config_entry.entry_id
        ):
            if not entry.unique_id.startswith(_PERSONAL):
                continue
            person = entry.unique_id.split(":", 2)[2]
            exists = registry.async_get_entity_id("person", "person", person.partition("~")[0])
            if not self._may_show(person) or not (exists or self._has_state(person)):
                self._added.pop(person, None)
                registry.async_remove(entry.entity_id)

    def _has_state(self, person: str) -> bool:
        """Tell a person who lives outside the registry."""
        state = self._coordinator.house.people.all().get(person)
        return state is not None and "editable" not in state.attributes

    def _may_show(self, person: str) -> bool:
        env = self._coordinator.env
        return env.settings.privacy.personal_sensors and not env.excludes_person(person)
