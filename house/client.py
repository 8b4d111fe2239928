"""Talks to Home Assistant as one of its users."""

import asyncio
import itertools
from typing import Any

import aiohttp

from .sim_house.plan import ADMIN

type Json = dict[str, Any]


class HouseError(Exception):
    """Home Assistant refused a request or did not start. `args[0]` is its error."""


class Connection:
    """The WebSocket of one user."""

    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = itertools.count(1)
        self._results: dict[int, asyncio.Future[Json]] = {}
        self._events: dict[int, asyncio.Queue[Json]] = {}
        self._reader = asyncio.create_task(self._read())

    async def send(self, command: Json, events: asyncio.Queue[Json] | None = None) -> Any:
        """Return the result of a command, and put its later events in the queue."""
        number = next(self._ids)
        result = self._results[number] = asyncio.get_running_loop().create_future()
        if events is not None:
            self._events[number] = events
        await self._socket.send_json({**command, "id": number})
        message = await result
        if not message.get("success", True):
            raise HouseError(message["error"])
        return message.get("result")

    async def close(self) -> None:
        """Close the socket and fail what is still waiting."""
        await self._socket.close()
        await self._reader

    async def _read(self) -> None:
        async for frame in self._socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            self._receive(frame.json())
        for number in list(self._results):
            self._receive({"id": number, "success": False, "error": "connection closed"})

    def _receive(self, message: Json) -> None:
        if message.get("type") == "event":
            if events := self._events.get(message["id"]):
                events.put_nowait(message["event"])
        elif (result := self._results.pop(message["id"], None)) and not result.done():
            result.set_result(message)


class Client:
    """Home Assistant's WebSocket and REST APIs. Methods without a user act as the administrator."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.users: dict[str, dict[str, str]] = {}  # Name to id and token.
        self._session: aiohttp.ClientSession | None = None
        self._connections: dict[str, Connection] = {}

    async def ws(self, command: Json, user: str = ADMIN) -> Any:
        """Send a WebSocket command and return its result."""
        return await (await self._connection(user)).send(command)

    async def subscribe(self, command: Json, user: str = ADMIN) -> asyncio.Queue[Json]:
        """Send a subscribing command and return the queue that its events arrive in."""
        events: asyncio.Queue[Json] = asyncio.Queue()
        await (await self._connection(user)).send(command, events)
        return events

    async def rest(
        self, method: str, path: str, data: Json | None = None, user: str = ADMIN
    ) -> Any:
        """Send a REST request and return its JSON."""
        headers = {"Authorization": f"Bearer {self.users[user]['token']}"}
        async with self._http.request(method, self.url + path, json=data, headers=headers) as reply:
            if not reply.ok:
                raise HouseError(f"{reply.status}: {await reply.text()}")
            return await reply.json()

    async def call_service(
        self,
        user: str,
        domain: str,
        service: str,
        data: Json | None = None,
        return_response: bool = False,
    ) -> Any:
        """Call a service as a dashboard does, and return its response."""
        command = {
            "type": "call_service",
            "domain": domain,
            "service": service,
            "service_data": data or {},
            "return_response": return_response,
        }
        return (await self.ws(command, user)).get("response")

    async def state(self, entity_id: str) -> Json | None:
        """Return the state of an entity, if it has one."""
        states = await self.ws({"type": "get_states"})
        return next((state for state in states if state["entity_id"] == entity_id), None)

    async def disconnect(self) -> None:
        """Close every connection. The next request opens a new one."""
        while self._connections:
            await self._connections.popitem()[1].close()
        if self._session:
            await self._session.close()
            self._session = None

    @property
    def _http(self) -> aiohttp.ClientSession:
        if self._session is None:
            connector = aiohttp.TCPConnector(resolver=aiohttp.ThreadedResolver())
            self._session = aiohttp.ClientSession(connector=connector)
        return self._session

    async def _connection(self, user: str) -> Connection:
        if user not in self._connections:
            socket = await self._http.ws_connect(f"{self.url}/api/websocket", max_msg_size=0)
            await socket.receive_json()
            await socket.send_json({"type": "auth", "access_token": self.users[user]["token"]})
            if (answer := await socket.receive_json())["type"] != "auth_ok":
                raise HouseError(answer)
            if user in self._connections:  # A concurrent call was quicker.
                await socket.close()
            else:
                self._connections[user] = Connection(socket)
        return self._connections[user]
