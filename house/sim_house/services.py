"""Services that stand in for the physical world."""

from typing import Any

from homeassistant.components import person
from homeassistant.core import HomeAssistant, ServiceCall, SupportsResponse, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er

from .const import DOMAIN
from .devices import SimDevice
from .furnishing import KINDS, async_place


@callback
def async_register_services(hass: HomeAssistant, devices: dict[str, SimDevice]) -> None:
    """Register the services."""

    # The field is "device", not "entity_id", so that no listener takes these calls for commands.
    @callback
    def wall(call: ServiceCall) -> None:
        changes = dict(call.data)
        devices[changes.pop("device")].report(changes)

    @callback
    def set_lag(call: ServiceCall) -> None:
        devices[call.data["device"]].lag = call.data["seconds"]

    async def add(call: ServiceCall) -> None:
        domain, object_id = call.data["entity_id"].split(".")
        device = KINDS[domain](call.data["en"], object_id)
        await async_place(hass, device, call.data["area"], call.data["de"])
        devices[device.entity_id] = device

    for service in (wall, set_lag, add, flush):
        hass.services.async_register(DOMAIN, service.__name__, service)
    hass.services.async_register(DOMAIN, "hear", hear, supports_response=SupportsResponse.OPTIONAL)


async def hear(call: ServiceCall) -> Any:
    """Speak to the satellite of an area."""
    data = dict(call.data)
    if not (satellite := call.hass.data.get(DOMAIN, {}).get(data.pop("area"))):
        raise ValueError("There is no satellite in that area; start with satellites=True")
    return await satellite.async_hear(**data)


async def flush(call: ServiceCall) -> None:
    """Write the house itself to disk, so that it survives kill -9. Other stores are left alone."""
    hass = call.hass
    people: Any = hass.data[person.DOMAIN]
    owners: tuple[Any, ...] = (
        hass.auth._store,
        hass.config_entries,
        getattr(people, "storage_collection", None) or people[1],
        *(registry.async_get(hass) for registry in (ar, dr, er)),
    )
    for owner in owners:
        store = getattr(owner, "store", None) or owner._store
        await store._async_handle_write_data()
