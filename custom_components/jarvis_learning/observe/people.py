"""Finds the person behind a user or a device."""

from collections.abc import Mapping

from homeassistant.core import HomeAssistant, State
from homeassistant.helpers import device_registry as dr, entity_registry as er

from ..core.facts import Speaker

_PERSON = "person"


class People:
    """A house has few people, so each look-up reads their states afresh."""

    def __init__(self, hass: HomeAssistant) -> None:
        """Read from this Home Assistant."""
        self._hass = hass

    def all(self) -> dict[str, State]:
        """Return each person's state by their stable id."""
        return {_stable_id(state): state for state in self._hass.states.async_all(_PERSON)}

    def by_entity_id(self, entity_id: str) -> str | None:
        """Return the stable id of a person entity."""
        state = self._hass.states.get(entity_id)
        return _stable_id(state) if state and state.domain == _PERSON else None

    def by_user(self, user_id: str | None) -> str | None:
        """Return the stable id of a user's person."""
        if user_id is not None:
            for state in self._hass.states.async_all(_PERSON):
                if state.attributes.get("user_id") == user_id:
                    return _stable_id(state)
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
        if person is None and device_id and device_id in speakers:
            person = self.by_entity_id(speakers[device_id])
        return Speaker(
            person=person,
            user_id=user_id,
            device_id=device_id,
            spoken_in=area,
            satellite=satellite_id is not None,
        )


def _stable_id(state: State) -> str:
    return str(state.attributes.get("id") or state.object_id)
