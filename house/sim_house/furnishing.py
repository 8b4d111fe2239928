"""Puts the areas and devices into a Home Assistant, in a process of its own or in a test."""

from homeassistant.components.homeassistant import exposed_entities
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar, entity_registry as er
from homeassistant.setup import async_setup_component

from .devices import Blind, Fan, Lamp, Light, Lock, Player, SimDevice, Switch, Thermostat

# English name, German name, and the German name as the first half of a compound.
AREAS = (
    ("Living room", "Wohnzimmer", "Wohnzimmer"),
    ("Bedroom", "Schlafzimmer", "Schlafzimmer"),
    ("Kitchen", "Küche", "Küchen"),
    ("Office", "Büro", "Büro"),
)
KINDS: dict[type[SimDevice], tuple[str, str]] = {
    Light: ("light", "licht"),
    Switch: ("plug", "steckdose"),
    Thermostat: ("thermostat", "thermostat"),
    Blind: ("blind", "rollo"),
    Player: ("player", "radio"),
    Lock: ("lock", "schloss"),
    Fan: ("fan", "ventilator"),
}
LAMPS = (("Floor lamp", "Stehlampe", "living_room"), ("Desk lamp", "Schreibtischlampe", "office"))


async def async_furnish(hass: HomeAssistant) -> dict[str, SimDevice]:
    """Add every area and device, and return the devices by entity id."""
    for domain in ("homeassistant", *(kind.domain for kind in KINDS)):
        await async_setup_component(hass, domain, {})
    areas = ar.async_get(hass)
    devices = []
    for name, alias, stem in AREAS:
        area = areas.async_get_area_by_name(name) or areas.async_create(name, aliases={alias})
        for kind, (english, german) in KINDS.items():
            devices.append(
                await async_place(hass, kind(f"{name} {english}"), area.id, stem + german)
            )
    for name, alias, area_id in LAMPS:
        devices.append(await async_place(hass, Lamp(name), area_id, alias))
    return {device.entity_id: device for device in devices}


async def async_place(
    hass: HomeAssistant, device: SimDevice, area_id: str | None, alias: str | None = None
) -> SimDevice:
    """Add a device to an area and expose it to Assist. Its domain must be set up."""
    registry = er.async_get(hass)
    is_new = registry.async_get(device.entity_id) is None
    await hass.data[device.domain].async_add_entities([device])
    if is_new:  # What a test changed in the registry outlives a restart.
        aliases = [*registry.entities[device.entity_id].aliases, *([alias] if alias else [])]
        registry.async_update_entity(device.entity_id, area_id=area_id, aliases=aliases)
        exposed_entities.async_expose_entity(hass, "conversation", device.entity_id, True)
    return device
