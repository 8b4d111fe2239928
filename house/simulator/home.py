"""What the simulated people need of the house that they live in."""

from collections.abc import Mapping
from typing import Protocol

from homeassistant.const import HASSIO_USER_NAME

from .habits import REST, ROOMS, entities
from .results import Reply

type Levels = Mapping[str, float]

ADD_ON = HASSIO_USER_NAME  # Add-ons act as this system user.
MOTION_ROOMS = ("kitchen", "office")
MOTION_BRIGHTNESS = 60
DEVICES = tuple(entity for domain in REST for room in ROOMS for entity in entities(room, domain))


class Home(Protocol):
    """Speakers, devices and a clock."""

    async def speak(
        self,
        user: str | None,
        room: str,
        text: str,
        language: str,
        agent: str | None,
        chat: str | None,
    ) -> tuple[Reply, str | None]:
        """Speak to the speaker of a room. Returns the reply and the id of the conversation."""

    def levels(self) -> Levels:
        """Return the level of every device."""

    async def set_at_wall(self, levels: Levels) -> None:
        """Work devices by hand."""

    async def set_in_app(self, user: str, levels: Levels) -> None:
        """Work devices from someone's phone, or from an add-on."""

    async def motion(self, room: str, is_detected: bool) -> None:
        """Trip or clear a motion sensor, which switches the room's light."""

    async def wait(self, seconds: float) -> None:
        """Let time pass."""

    def now(self) -> float:
        """Return the time."""
