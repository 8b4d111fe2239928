"""What the trackers may ask about the house."""

from collections.abc import Iterable
from typing import Protocol

from ..language import Vocabulary
from .facts import Change
from .preference import WantedArea, WantedDevice, WantedTarget
from .record import Timestamp


class House(Protocol):
    """Quick look-ups in Home Assistant's registries. A name is None once its owner is gone."""

    @property
    def language(self) -> str:
        """The house's own language."""

    @property
    def temperature_unit(self) -> str:
        """`°C` or `°F`."""

    @property
    def vocabulary(self) -> Vocabulary:
        """The names that sentences are read with."""

    @property
    def revision(self) -> int:
        """A number that rises whenever a name, an area or an exposure changes."""

    def area_name(self, area_id: str) -> str | None:
        """Return the name of an area."""

    def entity_name(self, entity_id: str) -> str | None:
        """Return the name that Assist knows an entity by."""

    def entity_area(self, entity_id: str) -> str | None:
        """Return the id of an entity's area."""

    def entity_state(self, entity_id: str) -> str | None:
        """Return an entity's present state."""

    def value_range(self, entity_id: str, attribute: str) -> tuple[float, float] | None:
        """Return the lowest and highest value that a device takes, if it states them."""

    def is_exposed(self, entity_id: str) -> bool:
        """Tell whether an entity is exposed to Assist."""

    def is_guarded(self, entity_id: str) -> bool:
        """Tell a lock, alarm, valve, siren, gate or door, and whatever works or holds one."""

    def exposed_entities(self, domain: str | None = None, area: str | None = None) -> list[str]:
        """Return the entities that are exposed to Assist."""

    def switched_between(self, domain: str, start: Timestamp, end: Timestamp) -> list[Change]:
        """Return the entities of a domain that took their present state in this span."""

    def person_name(self, person: str) -> str | None:
        """Return the name of the person with this stable id."""

    def person_entity_id(self, person: str) -> str | None:
        """Return the entity id of the person with this stable id."""


def common_area(house: House, entity_ids: Iterable[str]) -> str | None:
    """Return the area of these entities, unless they are in several."""
    areas = {house.entity_area(entity_id) for entity_id in entity_ids} - {None}
    return areas.pop() if len(areas) == 1 else None


def name_of(house: House, target: WantedTarget) -> str | None:
    """Return the name of a wanted area or device, if it still exists."""
    match target:
        case WantedArea(area):
            return house.area_name(area)
        case WantedDevice(entity_id):
            return house.entity_name(entity_id)
