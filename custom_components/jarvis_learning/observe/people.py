"""Finds the person behind a user or a device."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any

from homeassistant.auth.models import User
from homeassistant.const import ATTR_RESTORED, EVENT_STATE_CHANGED
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.util.async_ import create_eager_task

from ..core.facts import Speaker
from .identities import Identities

_PERSON = "person"


class People:
    """A house has few people, so each look-up reads their states afresh."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Read from this Home Assistant."""
        self._hass = hass
        self.identities: Identities | None = None

    @callback
    def async_follow(
        self, changing: Callable[[], AbstractContextManager[object]]
    ) -> list[Callable[[], None]]:
        """Notice people being added, deleted and linked. Return the functions that end this."""

        @callback
        def review(event: Event[Any]) -> None:
            old, new = event.data.get("old_state"), event.data.get("new_state")
            with changing():
                self.review(_person_id(new) if _is_loaded(old) and _is_loaded(new) else None)

        bus = self._hass.bus
        return [
            bus.async_listen(EVENT_STATE_CHANGED, review, _changes_who),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, review, _is_about_a_person),
        ]

    def review(self, relinked: str | None = None) -> None:
        """Work out who holds each person id now."""
        if self.identities is not None:
            states = filter(_is_loaded, self._hass.states.async_all(_PERSON))
            users = {_person_id(state): state.attributes.get("user_id") for state in states}
            entries = er.async_get(self._hass).entities.values()
            registered = {entry.unique_id for entry in entries if entry.domain == _PERSON}
            self.identities.review(users, registered | users.keys(), relinked)

    def all(self) -> dict[str, State]:
        """Return each person's state by their stable id."""
        return {self._stable_id(state): state for state in self._hass.states.async_all(_PERSON)}

    def by_entity_id(self, entity_id: str) -> str | None:
        """Return the stable id of a person entity."""
        state = self._hass.states.get(entity_id)
        return self._stable_id(state) if state and state.domain == _PERSON else None

    def by_user(self, user_id: str | None) -> str | None:
        """Return the stable id of a user's person."""
        if user_id is not None:
            for state in self._hass.states.async_all(_PERSON):
                if state.attributes.get("user_id") == user_id:
                    return self._stable_id(state)
        return None

    def user_ids(self) -> list[str]:
        """Return the users that are a person."""
        return [user for state in self.all().values() if (user := state.attributes.get("user_id"))]

    def speaker(
        self,
        speakers: Mapping[str, str],
        user_id: str | None,
        device_id: str | None,
        satellite_id: str | None,
    ) -> Speaker:
        """Return who spoke and where: by the user, else by the `speakers` setting."""
        area = None
        if satellite_id and (satellite := er.async_get(self._hass).async_get(satellite_id)):
            device_id, area = device_id or satellite.device_id, satellite.area_id
        if area is None and device_id and (device := dr.async_get(self._hass).async_get(device_id)):
            area = dr.async_get_effective_area_id(self._hass, device)
        person = self.by_user(user_id)
        if not person and device_id and device_id in speakers and self._is_at(user_id, device_id):
            person = self.by_entity_id(speakers[device_id])
        return Speaker(
            person=person,
            user_id=user_id,
            device_id=device_id,
            spoken_in=area,
            satellite=satellite_id is not None,
        )

    def user(self, user_id: str) -> User | None:
        """Return a user without waiting."""
        # The look-up is a coroutine that only reads a dictionary, so it is done at once.
        lookup = create_eager_task(self._hass.auth.async_get_user(user_id), loop=self._hass.loop)
        return lookup.result() if lookup.done() else None

    def _is_at(self, user_id: str | None, device_id: str) -> bool:
        """Tell whether to believe a request about its device. Any login can name any device."""
        if user_id is None or ((user := self.user(user_id)) is not None and user.is_admin):
            return True
        if (device := dr.async_get(self._hass).async_get(device_id)) is None:
            return False
        entry = self._hass.config_entries.async_get_entry(device.config_entry_id)
        return entry is not None and entry.data.get("user_id") == user_id  # A companion app's.

    def _stable_id(self, state: State) -> str:
        person_id = _person_id(state)
        return self.identities.stable_id(person_id) if self.identities else person_id


def _person_id(state: Any) -> str:
    return str(state.attributes.get("id") or state.object_id)


def _is_loaded(state: State | None) -> bool:
    return state is not None and not state.attributes.get(ATTR_RESTORED)


@callback
def _is_about_a_person(data: Any) -> bool:
    return bool(data["entity_id"].startswith(f"{_PERSON}."))


@callback
def _changes_who(data: EventStateChangedData) -> bool:
    if not _is_about_a_person(data):
        return False
    old, new = data["old_state"], data["new_state"]
    if old is None or new is None:
        return True
    return any(old.attributes.get(key) != new.attributes.get(key) for key in ("id", "user_id"))
