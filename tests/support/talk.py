"""A conversation with the Jarvis agent in the home."""

import pytest

from custom_components.jarvis_learning.const import AGENT_ID


class Talk:
    """The home, with Ben (unless someone else is named) in the kitchen, in one conversation."""

    def __init__(self, home):
        self.home = home
        self.last = None
        self.defaults = {"at": "kitchen", "language": "en", "conversation_id": "talk"}

    def __getattr__(self, name):
        return getattr(self.home, name)

    async def __call__(self, text, user="ben", **options):
        options = self.defaults | options
        if options["conversation_id"] == "talk":
            options["conversation_id"] = f"talk-{user}"
        await self.home.wait(2)
        self.last = await self.home.say(user, text, agent=AGENT_ID, **options)
        return self.last.response.speech["plain"]["speech"]


@pytest.fixture
def talk(home):
    return Talk(home)
