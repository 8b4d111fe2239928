"""A real Home Assistant core in this process, with devices, speakers and a controlled clock."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from typing import Any, override

from freezegun import freeze_time
from homeassistant.components import conversation
from homeassistant.helpers.intent import IntentResponseType
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from homeassistant.util.async_ import get_scheduled_timer_handles

from house.sim_house.furnishing import async_furnish
from house.sim_house.plan import domain_of
from house.simulator.habits import PEOPLE, PLAYER
from house.simulator.home import ADD_ON, DEVICES, MOTION_BRIGHTNESS, MOTION_ROOMS, Levels
from house.simulator.results import Reply
from tests.support import home as kit

from .shortcuts import parse_each_sentence_once, without_waiting

_LAG = {"light": 0.3, "cover": 2.0}


class Home(kit.Home):
    """The tests' home as the simulator needs it, with devices that lag and motion sensors."""

    @override
    async def move_in(self, people: tuple[str, ...] = PEOPLE) -> None:
        hass = self.hass
        for device in self.devices.values():
            device.lag = _LAG.get(device.domain, 0)
        await super().move_in(people)
        automations = [rule for room in MOTION_ROOMS for rule in _motion_automations(room)]
        assert await async_setup_component(hass, "automation", {"automation": automations})
        admins = ["system-admin"]
        self.users[ADD_ON] = await hass.auth.async_create_system_user(ADD_ON, group_ids=admins)
        parse_each_sentence_once(hass)

    async def converse(
        self, user: str | None, room: str, text: str, language: str, agent: str | None, chat: Any
    ) -> conversation.ConversationResult:
        """Speak to the speaker of a room."""
        turn = conversation.async_converse(
            self.hass, text, chat, self.context(user), language, agent, self.speakers[room]
        )
        task = self.hass.async_create_task(turn)  # As in a pipeline, a turn has its own task.
        result = await task
        await self.hass.async_block_till_done()
        return result

    async def speak(self, *turn: Any) -> tuple[Reply, str | None]:
        """Do the same, and return what a person hears."""
        result = await self.converse(*turn)
        speech = result.response.speech.get("plain", {}).get("speech", "")
        failed = result.response.response_type is IntentResponseType.ERROR
        return Reply(speech, failed), result.conversation_id

    def levels(self) -> Levels:
        """Return the level of every device."""
        return {entity_id: _level(self.devices[entity_id]) for entity_id in DEVICES}

    async def set_at_wall(self, levels: Levels) -> None:
        """Work devices by hand. A light that was off comes back at full brightness."""
        for entity_id, level in levels.items():
            device = self.devices[entity_id]
            if _level(device) != level or (device.domain == "light" and not level):
                device.report(_by_hand(device.domain, level))
        await self.hass.async_block_till_done()

    async def set_in_app(self, user: str, levels: Levels) -> None:
        """Work devices from someone's phone, or from an add-on."""
        for entity_id, level in levels.items():
            service, data = _by_app(domain := domain_of(entity_id), level)
            data["entity_id"] = entity_id
            await self.hass.services.async_call(domain, service, data, True, self.context(user))

    async def motion(self, room: str, is_detected: bool) -> None:
        """Trip or clear a motion sensor."""
        self.hass.states.async_set(f"binary_sensor.{room}_motion", "on" if is_detected else "off")
        await self.hass.async_block_till_done()

    @override
    async def wait(self, seconds: float) -> None:
        """Let time pass, stopping at every timer on the way."""
        loop = self.hass.loop
        end = loop.time() + seconds
        while (now := loop.time()) < end:
            due = [t.when() for t in get_scheduled_timer_handles(loop) if not t.cancelled()]
            self.freezer.tick(max(min([end, *due]) - now, 0) + 0.001)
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
    with freeze_time("2027-01-03 12:00") as clock:
        async with kit.running_hass() as hass:
            await hass.config.async_set_time_zone("Etc/GMT-1")
            home = Home(hass, await async_furnish(hass), clock)
            await home.move_in()
            with without_waiting(hass):
                yield home


def _motion_automations(room: str) -> list[dict[str, Any]]:
    sensor, target = f"binary_sensor.{room}_motion", {"entity_id": f"light.{room}_light"}
    actions = {
        "on": {
            "action": "light.turn_on",
            "target": target,
            "data": {"brightness_pct": MOTION_BRIGHTNESS},
        },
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
