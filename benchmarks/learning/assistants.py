"""Plain Assist and the Jarvis agent, and the common form of the rules that assistants learn."""

from dataclasses import dataclass
from typing import Any, override

from homeassistant.core import Context

from .habits import PEOPLE
from .home import Home, Levels, MockConfigEntry
from .script import Wish
from .shortcuts import disable_sensors

DOMAIN = "jarvis_learning"


@dataclass(frozen=True)
class Rule:
    """A learned rule. None stands for anyone, anywhere or any time."""

    person: str | None
    domain: str
    period: str | None
    spoken_in: str | None
    area: str | None = None  # Where a level holds.
    place: str | None = None
    level: float | None = None


class Assistant:
    """Plain Assist: the built-in agent, which learns nothing."""

    name = "Plain Assist"
    agent: str | None = None

    def __init__(self, home: Home) -> None:
        self.home = home

    async def install(self) -> None:
        """Start with an empty memory."""

    async def remove(self) -> None:
        """Leave nothing behind for the next household."""

    async def between_wishes(self) -> None:
        """Do what is done while nobody speaks."""

    async def acted(self, wish: Wish, before: Levels) -> None:
        """Follow a device command up."""

    async def rules(self) -> list[Rule]:
        """Return the rules in force."""
        return []

    async def escapes(self) -> int:
        """Return how often the assistant has broken a loop off."""
        return 0


class Jarvis(Assistant):
    """The Jarvis agent with default settings. An administrator approves every rule unread."""

    name = "Jarvis agent"
    agent = f"conversation.{DOMAIN}"

    @override
    async def install(self) -> None:
        self.entry = MockConfigEntry(domain=DOMAIN)
        self.entry.add_to_hass(self.home.hass)
        assert await self.home.hass.config_entries.async_setup(self.entry.entry_id)
        disable_sensors(self.home.hass, self.entry.entry_id)
        await self.home.wait(60)  # The entry reloads.
        assert not await self._records("corrections"), "The last household left its memory"

    @override
    async def remove(self) -> None:
        await self.home.hass.config_entries.async_remove(self.entry.entry_id)

    @override
    async def between_wishes(self) -> None:
        for rule in await self._records("rules"):
            if rule["status"] == "active":
                await self.call("set_rule_status", rule_id=rule["id"], status="approved")

    @override
    async def rules(self) -> list[Rule]:
        items = await self._records("rules")
        return [_rule(item) for item in items if item["status"] == "approved"]

    @override
    async def escapes(self) -> int:
        return (await self.call("get_stats"))["loops"]["escapes"]

    async def call(self, service: str, **data: Any) -> Any:
        """Call a service of the integration as the administrator."""
        context = Context(user_id=self.home.users[PEOPLE[0]])
        services = self.home.hass.services
        return await services.async_call(DOMAIN, service, data, True, context, return_response=True)

    async def _records(self, kind: str) -> list[dict[str, Any]]:
        return (await self.call("list_records", kind=kind, limit=100))["items"]


def _rule(item: dict[str, Any]) -> Rule:
    return Rule(
        person=item["person"] and item["person"].removeprefix("person."),
        domain=item["action_type"].removeprefix("set_"),
        period=item["period"],
        spoken_in=item["spoken_in"],
        area=item.get("area"),
        place=item.get("to_entity") or item.get("to_area"),
        level=item.get("value"),
    )
