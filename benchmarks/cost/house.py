"""A Home Assistant core in this process, with 2,000 entities, and four people at a speaker each."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
import itertools
from typing import Any

import tests.support.plugin  # noqa: F401  # Makes the next import work.

# isort: split
from homeassistant.components import conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from house.sim_house.devices import Fan, Light, SimDevice, Switch
from house.sim_house.furnishing import async_place
from tests.support.home import DOMAIN, Home, running_hass

ROOMS = ("Kitchen", "Bedroom", "Office", "Laundry", "Hallway", "Bathroom", "Nursery", "Studio")
WINGS = ("", "North ", "South ", "East ", "West ")
PLACES = ("Ceiling", "Desk", "Shelf", "Window", "Corner", "Mirror", "Sofa", "Wall", "Table", "Bar")
KINDS = ((Light, "Lamp"), (Light, "Strip"), (Switch, "Plug"), (Switch, "Relay"), (Fan, "Fan"))
PEOPLE = ("ben", "clara", "david", "emma")


@dataclass
class LargeHouse:
    """The house, with or without the integration."""

    hass: HomeAssistant
    devices: list[SimDevice] = field(default_factory=list)
    users: list[str] = field(default_factory=list)
    speakers: list[str] = field(default_factory=list)
    entry: Any = None

    @property
    def coordinator(self) -> Any:
        return self.entry.runtime_data

    @property
    def lamps(self) -> list[SimDevice]:
        return [device for device in self.devices if str(device.name).endswith("Lamp")]

    async def add_integration(self, options: dict[str, Any] | None = None, **data: str) -> None:
        self.entry = MockConfigEntry(domain=DOMAIN, data=data, options=options or {})
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done(wait_background_tasks=False)

    async def call(self, service: str, /, **data: Any) -> Any:
        services = self.hass.services
        return await services.async_call(DOMAIN, service, data, True, return_response=True)

    async def say(self, text: str, who: int, conversation_id: str | None = None) -> Any:
        context = Context(user_id=self.users[who % len(self.users)])
        device_id = self.speakers[who % len(self.speakers)]
        return await conversation.async_converse(
            self.hass, text, conversation_id, context, "en", device_id=device_id
        )

    async def toggle(self, lamp: Any, who: int, conversation_id: str | None = None) -> None:
        """Have the built-in agent really switch a lamp."""
        was_on = lamp.is_on
        await self.say(f"turn {'off' if was_on else 'on'} the {lamp.name}", who, conversation_id)
        assert lamp.is_on != was_on, f"The agent did not switch {lamp.name}"

    def ring(self, kind: str) -> None:
        """Run the integration's alarms of one kind now, instead of waiting for them."""
        timers = self.coordinator._alarms._timers
        for key in [key for key in timers if kind == (key[0] if isinstance(key, tuple) else key)]:
            if timer := timers.get(key):
                timer._run()
                timer.cancel()


@asynccontextmanager
async def large_house(wings: tuple[str, ...] = WINGS) -> AsyncIterator[LargeHouse]:
    """Yield a furnished house: 400 entities a wing."""
    async with running_hass() as hass:
        house = LargeHouse(hass)
        await _furnish(house, wings)
        yield house


async def _furnish(house: LargeHouse, wings: tuple[str, ...]) -> None:
    hass = house.hass
    for domain in ("homeassistant", "light", "switch", "fan"):
        assert await async_setup_component(hass, domain, {})
    areas = [ar.async_get(hass).async_create(wing + room) for wing in wings for room in ROOMS]
    for area, place, (kind, label) in itertools.product(areas, PLACES, KINDS):
        device = kind(f"{area.name} {place} {label}")
        house.devices.append(await async_place(hass, device, area.id))
    home = Home(hass, {})
    await home.move_in(PEOPLE)
    house.users += [user.id for user in home.users.values()]
    house.speakers += [home.speakers[area.id] for area in areas[: len(PEOPLE)]]
    await hass.async_block_till_done()
