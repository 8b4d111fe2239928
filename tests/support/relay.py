"""Stands between Home Assistant and a Redis, to count round trips and to break one off."""

import asyncio
from contextlib import suppress

from house.ports import HOST


class Relay:
    """Use with `async with`, and connect to `url`."""

    def __init__(self, redis_port):
        self.round_trips = 0
        self.cut = None
        """Ends the next transaction's connection: in the "request", or before the "reply"."""
        self._redis_port = redis_port
        self._tasks = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, HOST, 0)
        self.url = f"redis://{HOST}:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self._server.abort_clients()
        await asyncio.gather(*self._tasks)

    async def _serve(self, from_client, to_client):
        self._tasks.add(asyncio.current_task())
        from_redis, to_redis = await asyncio.open_connection(HOST, self._redis_port)
        answered = asyncio.Event()
        answered.set()
        replies = asyncio.create_task(self._pass_replies(from_redis, to_client, answered))
        with suppress(ConnectionError):
            await self._pass_requests(from_client, to_redis, to_client, answered)
        replies.cancel()
        to_client.close()
        to_redis.close()

    async def _pass_requests(self, from_client, to_redis, to_client, answered):
        while data := await from_client.read(2**20):
            self.round_trips += answered.is_set()
            answered.clear()
            if self.cut and b"EXEC" in data:
                cut, self.cut = self.cut, None
                to_client.close()
                to_redis.write(data if cut == "reply" else data[: len(data) // 2])
                await asyncio.sleep(0.05)
                return
            to_redis.write(data)

    async def _pass_replies(self, from_redis, to_client, answered):
        with suppress(ConnectionError):
            while (data := await from_redis.read(2**20)) and not to_client.is_closing():
                answered.set()
                to_client.write(data)
        to_client.close()
