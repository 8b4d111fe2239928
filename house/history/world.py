"""The clock and the house that the trackers are given in place of Home Assistant's."""

from collections.abc import Callable, Hashable
from datetime import datetime
from zoneinfo import ZoneInfo

from homeassistant.util import slugify

from custom_components.jarvis_learning.core.facts import Change
from custom_components.jarvis_learning.language import NamedArea, NamedEntity, Reader

from ..instance import CONFIGURATION
from ..sim_house.furnishing import AREAS, KINDS, LAMPS

ZONE = ZoneInfo(CONFIGURATION["homeassistant"]["time_zone"])


class TurnedClock:
    """A clock with its alarms. Time passes only in `run_until`."""

    def __init__(self, start: float) -> None:
        self._time = start
        self._alarms: dict[Hashable, tuple[float, Callable[[], None]]] = {}

    def now(self) -> float:
        """Return the simulated time."""
        return self._time

    def local(self, time: float) -> datetime:
        """Return a time in the house's time zone."""
        return datetime.fromtimestamp(time, ZONE)

    def set(self, key: Hashable, delay: float, action: Callable[[], None]) -> None:
        """Run an action after a delay."""
        self._alarms[key] = (self._time + max(delay, 0), action)

    def cancel(self, key: Hashable) -> None:
        """Drop an alarm, if it is set."""
        self._alarms.pop(key, None)

    def run_until(self, end: float) -> None:
        """Go forward to a time, ringing each alarm on the way."""
        while due := [(time, key) for key, (time, _) in self._alarms.items() if time <= end]:
            self._time, key = min(due, key=lambda alarm: alarm[0])
            self._alarms.pop(key)[1]()
        self._time = max(self._time, end)


class Registry:
    """The simulated house's areas and devices. A person's id is their name in lower case."""

    language = "en"
    temperature_unit = "°C"
    revision = 0

    def __init__(self, reader: Reader) -> None:
        self._areas = {slugify(name): (name, alias) for name, alias, _ in AREAS}
        devices = [
            (kind.domain, f"{area} {english}", stem + german, slugify(area))
            for area, _, stem in AREAS
            for kind, (english, german) in KINDS.items()
        ]
        entities = [
            NamedEntity(f"{domain}.{slugify(name)}", (name, alias), area)
            for domain, name, alias, area in (*devices, *(("light", *lamp) for lamp in LAMPS))
        ]
        self._entities = {entity.entity_id: entity for entity in entities}
        areas = [NamedArea(area, names) for area, names in self._areas.items()]
        self.vocabulary = reader.vocabulary(areas, entities)

    def area_name(self, area_id: str) -> str | None:
        """Return the name of an area."""
        return self._areas[area_id][0] if area_id in self._areas else None

    def entity_name(self, entity_id: str) -> str | None:
        """Return the name of a device."""
        return self._entities[entity_id].names[0] if entity_id in self._entities else None

    def entity_area(self, entity_id: str) -> str | None:
        """Return the id of a device's area."""
        return self._entities[entity_id].area if entity_id in self._entities else None

    def entity_state(self, entity_id: str) -> str | None:
        """Return `off`: between two scenes, someone has switched everything off."""
        return "off" if entity_id in self._entities else None

    def is_exposed(self, entity_id: str) -> bool:
        """Tell whether the device exists, since all are exposed."""
        return entity_id in self._entities

    def is_guarded(self, entity_id: str) -> bool:
        """Tell a lock."""
        return entity_id.startswith("lock.")

    def exposed_entities(self, domain: str | None = None, area: str | None = None) -> list[str]:
        """Return the devices of a domain and an area."""
        return [
            entity_id
            for entity_id, entity in self._entities.items()
            if domain in (None, entity_id.partition(".")[0]) and area in (None, entity.area)
        ]

    def switched_between(self, domain: str, start: float, end: float) -> list[Change]:
        """Return nothing: nobody here switches another device without a word."""
        return []

    def person_name(self, person: str) -> str:
        """Return a person's name."""
        return person.title()

    def person_entity_id(self, person: str) -> str:
        """Return a person's entity id."""
        return f"person.{person}"
