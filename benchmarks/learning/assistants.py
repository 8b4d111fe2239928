"""Plain Assist, and the integration in its set-ups."""

from datetime import datetime
from typing import Any, override

from homeassistant.core import Event, callback

from house.simulator.habits import PEOPLE
from house.simulator.scene import Rival
from tests.support.home import MockConfigEntry

from .home import Home
from .results import Outcome, Phrase, Rule
from .shortcuts import disable_sensors

DOMAIN = "jarvis_learning"
_OUTCOMES_A_DAY = 100  # At the very most. The store drops old ones, so they are read every night.


class Assistant:
    """Plain Assist: the built-in agent, which learns nothing."""

    name = "Plain Assist"
    agent: str | None = None
    rival: Rival | None = None

    def __init__(self, home: Home) -> None:
        self.home = home

    async def install(self) -> None:
        """Start with an empty memory."""

    async def remove(self) -> None:
        """Leave nothing behind for the next household."""

    async def between_wishes(self) -> None:
        """Do what is done while nobody speaks."""

    async def rules(self) -> list[Rule]:
        """Return the rules in force."""
        return []

    def rules_made(self) -> list[Rule]:
        """Return every rule that there ever was."""
        return []

    def phrases_made(self) -> list[Phrase]:
        """Return every phrase that was ever listed."""
        return []

    async def latest_outcomes(self) -> dict[str, Outcome]:
        """Return the verdicts of at least the last day, by their ids."""
        return {}

    async def escapes(self) -> int:
        """Return how often the assistant has broken a loop off."""
        return 0


class Default(Assistant):
    """The default installation, with the built-in agent. Every rule is approved unread."""

    name = "Jarvis Learning"
    approves = True

    @override
    async def install(self) -> None:
        self._made: dict[str, dict[str, Any]] = {}
        self._phrases: dict[str, Phrase] = {}
        self._corrected_at: dict[str, float] = {}
        self._has_rule_news = False
        self._listeners = [
            self.home.hass.bus.async_listen(f"{DOMAIN}_rule", self._on_rule),
            self.home.hass.bus.async_listen(f"{DOMAIN}_correction", self._on_correction),
        ]
        self.entry = MockConfigEntry(domain=DOMAIN)
        self.entry.add_to_hass(self.home.hass)
        assert await self.home.hass.config_entries.async_setup(self.entry.entry_id)
        disable_sensors(self.home.hass, self.entry.entry_id)
        await self.home.wait(60)  # The entry reloads.
        assert not await self._records("corrections"), "The last household left its memory"

    @override
    async def remove(self) -> None:
        for stop_listening in self._listeners:
            stop_listening()
        await self.home.hass.config_entries.async_remove(self.entry.entry_id)

    @override
    async def between_wishes(self) -> None:
        if not self._has_rule_news:
            return
        self._has_rule_news = False
        for rule in await self._records("rules"):
            if rule["type"] == "phrase":
                self._phrases[rule["id"]] = _phrase(rule)
            if self.approves and rule["status"] == "active":
                await self.call("set_rule_status", rule_id=rule["id"], status="approved")

    @override
    async def rules(self) -> list[Rule]:
        items = [item for item in await self._records("rules") if item["type"] != "phrase"]
        return [self._rule(item) for item in items if item["status"] == "approved"]

    @override
    def rules_made(self) -> list[Rule]:
        return [self._rule(item) for item in self._made.values() if item["type"] != "phrase"]

    @override
    def phrases_made(self) -> list[Phrase]:
        return list(self._phrases.values())

    @override
    async def latest_outcomes(self) -> dict[str, Outcome]:
        return {
            item["id"]: Outcome(_time(item), item["outcome"], item["reason"])
            for item in await self._records("outcomes", _OUTCOMES_A_DAY)
        }

    @override
    async def escapes(self) -> int:
        return (await self.call("get_stats"))["loops"]["escapes"]

    async def call(self, service: str, **data: Any) -> Any:
        """Call a service of the integration as the administrator."""
        context = self.home.context(PEOPLE[0])
        services = self.home.hass.services
        return await services.async_call(DOMAIN, service, data, True, context, return_response=True)

    async def _records(self, kind: str, limit: int = 1000) -> list[dict[str, Any]]:
        return (await self.call("list_records", kind=kind, limit=limit))["items"]

    @callback
    def _on_rule(self, event: Event) -> None:
        self._made.setdefault(event.data["id"], dict(event.data))
        self._has_rule_news = True

    @callback
    def _on_correction(self, event: Event) -> None:
        self._corrected_at[event.data["id"]] = _time(event.data)

    def _rule(self, item: dict[str, Any]) -> Rule:
        periods = item.get("periods") or (item["period"] and [item["period"]])
        times = (self._corrected_at.get(correction) for correction in item["evidence"])
        return Rule(
            person=item["person"] and item["person"].removeprefix("person."),
            domain=item["action_type"].removeprefix("set_"),
            periods=tuple(periods) if periods else None,
            spoken_in=item["spoken_in"],
            area=item.get("area"),
            place=item.get("to_entity") or item.get("to_area"),
            level=item.get("value"),
            taught_at=tuple(sorted(filter(None, times))),
        )


class ByVoice(Default):
    """The same where nobody opens the panel, so only a spoken "yes" approves a rule."""

    name = "By voice alone"
    approves = False


class Jarvis(Default):
    """The same with the Jarvis agent in front of the built-in one."""

    name = "Jarvis agent"
    agent = f"conversation.{DOMAIN}"


def _phrase(item: dict[str, Any]) -> Phrase:
    does, places = [], []
    for command in item["commands"]:
        # The simulator's blinds rest open.
        starts = command["intent"] == (
            "HassTurnOff" if command["domain"] == "cover" else "HassTurnOn"
        )
        does += [command["domain"], "set" if command["slots"] else "start" if starts else "stop"]
        places += command["entity_ids"] or [command["area"]]
    return Phrase(item["phrase"], tuple(does), tuple(places), item["spoken_in"])


def _time(item: dict[str, Any]) -> float:
    return datetime.fromisoformat(item["time"]).timestamp()
