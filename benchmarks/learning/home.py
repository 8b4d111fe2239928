"""A real Home Assistant core in this process, with devices, speakers and a controlled clock."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from tempfile import TemporaryDirectory
from typing import Any

import tests.support.plugin  # noqa: F401  # Makes the next imports work.

# isort: split
from freezegun import freeze_time
from homeassistant import loader
from homeassistant.components import conversation, person
from homeassistant.const import HASSIO_USER_NAME
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import device_registry as dr, frame
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_test_home_assistant

from house.sim_house.furnishing import async_furnish

from .habits import PEOPLE, PLAYER, REST, ROOMS, entities
from .shortcuts import parse_each_sentence_once, without_waiting

type Levels = Mapping[str, float]

ADD_ON = HASSIO_USER_NAME  # Add-ons act as this system user.
MOTION_ROOMS = ("kitchen", "office")
DEVICES = tuple(entity for domain in REST for room in ROOMS for entity in entities(room, domain))
_LAG = {"light": 0.3, "cover": 2.0}


def domain_of(entity_id: str) -> str:
    """Return the first half of an entity id."""
    return entity_id.partition(".")[0]


class Home:
    """What people can do in the house."""

    def __init__(self, hass: HomeAssistant, clock: Any) -> None:
        self.hass = hass
        self.users: dict[str | None, str | None] = {None: None}
        self._clock = clock
        self._devices: dict[str, Any] = {}
        self._speakers: dict[str, str] = {}

    async def move_in(self) -> None:
        hass = self.hass
        self._devices = await async_furnish(hass)
        for device in self._devices.values():
            device.lag = _LAG.get(device.domain, 0)
        automations = [rule for room in MOTION_ROOMS for rule in _motion_automations(room)]
        for domain in ("conversation", "person", "automation"):
            assert await async_setup_component(hass, domain, {"automation": automations})
        for name in PEOPLE:
            group = "system-admin" if name == PEOPLE[0] else "system-users"
            user = await hass.auth.async_create_user(name, group_ids=[group])
            await person.async_create_person(hass, name.title(), user_id=user.id)
            self.users[name] = user.id
        system = await hass.auth.async_create_system_user(ADD_ON, group_ids=["system-admin"])
        self.users[ADD_ON] = system.id
        self._add_speakers()
        parse_each_sentence_once(hass)

    def _add_speakers(self) -> None:
        owner = MockConfigEntry(domain="speakers")
        owner.add_to_hass(self.hass)
        registry = dr.async_get(self.hass)
        for room in ROOMS:
            device = registry.async_get_or_create(
                config_entry_id=owner.entry_id, identifiers={("speakers", room)}
            )
            registry.async_update_device(device.id, area_id=room)
            self._speakers[room] = device.id

    async def say(
        self, user: str | None, room: str, text: str, language: str, agent: str | None, chat: Any
    ) -> conversation.ConversationResult:
        """Speak to the speaker of a room."""
        context = Context(user_id=self.users[user])
        turn = conversation.async_converse(
            self.hass, text, chat, context, language, agent, self._speakers[room]
        )
        task = self.hass.async_create_task(turn)  # As in a pipeline, a turn has its own task.
        result = await task
        await self.hass.async_block_till_done()
        return result

    def levels(self) -> Levels:
        """Return the level of every device."""
        return {entity_id: _level(self._devices[entity_id]) for entity_id in DEVICES}

    async def wall(self, levels: Levels) -> None:
        """Work devices by hand. A light that was off comes back at full brightness."""
        for entity_id, level in levels.items():
            device = self._devices[entity_id]
            if _level(device) != level or (device.domain == "light" and not level):
                device.report(_by_hand(device.domain, level))
        await self.hass.async_block_till_done()

    async def app(self, user: str, levels: Levels) -> None:
        """Work devices from someone's phone, or from an add-on."""
        for entity_id, level in levels.items():
            service, data = _by_app(domain := domain_of(entity_id), level)
            context = Context(user_id=self.users[user])
            data["entity_id"] = entity_id
            await self.hass.services.async_call(domain, service, data, True, context)

    async def motion(self, room: str, is_detected: bool) -> None:
        """Trip or clear a motion sensor."""
        self.hass.states.async_set(f"binary_sensor.{room}_motion", "on" if is_detected else "off")
        await self.hass.async_block_till_done()

    async def wait(self, seconds: float) -> None:
        """Let time pass, stopping at every timer on the way."""
        loop = self.hass.loop
        end = loop.time() + seconds
        while (now := loop.time()) < end:
            due = [t.when() for t in get_scheduled_timer_handles(loop) if not t.cancelled()]
            self._clock.tick(max(min([end, *due]) - now, 0) + 0.001)
            await asyncio.sleep(0)
            await self.hass.async_block_till_done()

    def now(self) -> float:
        return dt_util.utcnow().timestamp()

    async def wait_until(self, moment: datetime) -> None:
        await self.wait((moment - dt_util.now()).total_seconds())

    def next_monday(self) -> datetime:
        today = dt_util.start_of_local_day()
        return today + timedelta(days=7 - today.weekday())


@asynccontextmanager
async def running_home() -> AsyncIterator[Home]:
    """Yield a furnished home. Time stands still in it until someone waits."""
    with TemporaryDirectory() as folder, freeze_time("2027-01-03 12:00") as clock:
        async with async_test_home_assistant(config_dir=folder) as hass:
            frame.async_setup(hass)
            hass.data.pop(loader.DATA_CUSTOM_COMPONENTS)
            await hass.config.async_set_time_zone("Etc/GMT-1")
            home = Home(hass, clock)
            try:
                await home.move_in()
                with without_waiting(hass):
                    yield home
            finally:
                await hass.async_stop(force=True)


def _motion_automations(room: str) -> list[dict[str, Any]]:
    sensor, target = f"binary_sensor.{room}_motion", {"entity_id": f"light.{room}_light"}
    actions = {
        "on": {"action": "light.turn_on", "target": target, "data": {"brightness_pct": 60}},
        "off": {"action": "light.turn_off", "target": target},
    }
    return [
        {
            "alias": f"{room} motion {state}",
            "triggers": {"trigger": "state", "entity_id": sensor, "to": state},
            "actions": action,
        }
        for state, action in actions.items()
    ]


def _level(device: Any) -> float:
    if device.domain == "light":
        return round(device.brightness / 2.55) if device.is_on else 0
    if device.domain == "climate":
        return device.hass.states.get(device.entity_id).attributes["temperature"]
    if device.domain == PLAYER:
        return 100 if device.state == "playing" else 0
    return device.percentage if device.domain == "fan" else device.current_cover_position


def _by_hand(domain: str, level: float) -> dict[str, Any]:
    return {
        "light": {"is_on": level > 0, "brightness": round(level * 2.55) or 255},
        "fan": {"percentage": level},
        "cover": {"current_cover_position": level},
        "climate": {"target_temperature": level},
        PLAYER: {"state": "playing" if level else "paused"},
    }[domain]


def _by_app(domain: str, level: float) -> tuple[str, dict[str, Any]]:
    return {
        "light": ("turn_on", {"brightness_pct": level}) if level else ("turn_off", {}),
        "fan": ("set_percentage", {"percentage": level}),
        "cover": ("set_cover_position", {"position": level}),
        "climate": ("set_temperature", {"temperature": level}),
        PLAYER: ("media_play" if level else "media_pause", {}),
    }[domain]
