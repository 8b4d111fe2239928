"""A WebSocket client for each person of the in-process home."""

import pytest


class Refused(Exception):
    """A command's error."""


class Client:
    """Sends our commands as one user."""

    def __init__(self, socket):
        self.socket = socket

    async def __call__(self, command, /, **data):
        await self.socket.send_json_auto_id({"type": f"jarvis_learning/{command}", "data": data})
        answer = await self.socket.receive_json()
        if not answer["success"]:
            raise Refused(answer["error"])
        return answer["result"]

    async def refusal(self, command, /, **data):
        with pytest.raises(Refused) as caught:
            await self(command, **data)
        return caught.value.args[0]

    async def events(self):
        """Return the events that were sent so far."""
        await self.socket.send_json_auto_id({"type": "ping"})
        events = []
        while (message := await self.socket.receive_json())["type"] != "pong":
            events.append(message["event"])
        return events


@pytest.fixture
def connect(home, hass_ws_client):
    async def connect(name):
        auth = home.hass.auth
        token = await auth.async_create_refresh_token(home.users[name], "http://localhost/")
        return Client(await hass_ws_client(home.hass, auth.async_create_access_token(token)))

    return connect
