"""A real Home Assistant on loopback, with a simulated house and a scripted Ollama.

    async with House() as house:
        house.ollama.queue(Reply.tool("HassTurnOn", name="Kitchen light"), Reply("Done."))
        await house.say("ben", "Light, please", house.llm)

Users: anna (administrator), ben, clara. Areas: living_room, bedroom, kitchen, office. Each area has
light.AREA_light, switch.AREA_plug, climate.AREA_thermostat, cover.AREA_blind,
media_player.AREA_player, lock.AREA_lock, fan.AREA_fan and a device in `house.speakers[AREA]`.
light.floor_lamp is in the living room and light.desk_lamp in the office.
"""

from .client import HouseError
from .house import House
from .mock_ollama import MockOllama, Reply
from .ports import HOST, free_port
from .redis_server import RedisServer

__all__ = ["HOST", "House", "HouseError", "MockOllama", "RedisServer", "Reply", "free_port"]
