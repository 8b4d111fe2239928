"""The areas, devices and people of the simulated house, for every way of running it."""

from typing import NamedTuple

TIME_ZONE = "Europe/Berlin"
PEOPLE = ("anna", "ben", "clara")
ADMIN = PEOPLE[0]


class Area(NamedTuple):
    """A room."""

    name: str
    german: str
    stem: str  # The German name as the first half of a compound.


class Device(NamedTuple):
    """A device with its English name and its German alias."""

    name: str
    german: str
    area: str


AREAS = {
    "living_room": Area("Living room", "Wohnzimmer", "Wohnzimmer"),
    "bedroom": Area("Bedroom", "Schlafzimmer", "Schlafzimmer"),
    "kitchen": Area("Kitchen", "Küche", "Küchen"),
    "office": Area("Office", "Büro", "Büro"),
}
# What every area has, by domain, in English and in German.
NOUNS = {
    "light": ("light", "licht"),
    "switch": ("plug", "steckdose"),
    "climate": ("thermostat", "thermostat"),
    "cover": ("blind", "rollo"),
    "media_player": ("player", "radio"),
    "lock": ("lock", "schloss"),
    "fan": ("fan", "ventilator"),
}
LAMPS = {
    "light.floor_lamp": Device("Floor lamp", "Stehlampe", "living_room"),
    "light.desk_lamp": Device("Desk lamp", "Schreibtischlampe", "office"),
}
DEVICES = {
    f"{domain}.{area_id}_{english}": Device(f"{area.name} {english}", area.stem + german, area_id)
    for area_id, area in AREAS.items()
    for domain, (english, german) in NOUNS.items()
} | LAMPS


def domain_of(entity_id: str) -> str:
    """Return the first half of an entity id."""
    return entity_id.partition(".")[0]
