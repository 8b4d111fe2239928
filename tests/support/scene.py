"""A stopwatch for timelines: the assistant acts at 0 s and the window is 180 s."""

import pytest

from tests.support.scripted_agent import ScriptedAgent


class Scene:
    """The home's verbs, each with the second at which it happens."""

    def __init__(self, home, agent):
        self.home, self.hass, self.agent = home, home.hass, agent
        self.puppet = home.puppet
        self.elapsed = 0

    async def at(self, seconds):
        """Move on to this many seconds after the start."""
        await self.home.wait(seconds - self.elapsed)
        self.elapsed = seconds

    async def act(self, service, entity_id, *, text="do it", user="ben", language="en", **data):
        """Have a model call a service."""
        self.agent.calls.append((service, entity_id, data))
        await self.home.say(user, text, agent=self.agent.entity_id, language=language)

    async def wall(self, seconds, entity_id, **changes):
        await self.at(seconds)
        await self.home.wall(entity_id, **changes)

    async def app(self, seconds, service, entity_id, *, user="ben", **data):
        await self.at(seconds)
        await self.home.app(user, service, entity_id, **data)

    async def say(self, seconds, text, *, user="ben", **options):
        await self.at(seconds)
        await self.home.say(user, text, **options)

    async def automation(self, seconds, *args, **data):
        await self.at(seconds)
        await self.home.automation(*args, **data)

    async def report(self, seconds, *args, **attributes):
        await self.at(seconds)
        await self.home.report(*args, **attributes)

    async def outcomes(self):
        """Close every window, and return the outcomes, the oldest first."""
        await self.at(self.elapsed + 181)
        items = await self.home.records("outcomes")
        assert all(item["final"] for item in items)
        return items[::-1]

    async def verdicts(self):
        return [f"{item['outcome']}, {item['reason']}" for item in await self.outcomes()]


@pytest.fixture
async def scene(home):
    return Scene(home, await ScriptedAgent.add_to(home.hass))
