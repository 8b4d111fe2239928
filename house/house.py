"""Starts, stops and sets up the simulated house."""

import asyncio
from collections.abc import Mapping
from datetime import datetime, timedelta
import json
from pathlib import Path
import shutil
import sys
import tempfile
import time
from typing import Self
from zoneinfo import ZoneInfo

import aiohttp

from .client import HouseError, Json
from .household import DOMAIN, Household
from .instance import Instance
from .mock_ollama import MockOllama
from .ports import HOST, free_port
from .sim_house.plan import TIME_ZONE

CUSTOM_COMPONENTS = Path(__file__).parents[1] / "custom_components"
# No audio is converted here, so FFmpeg need not be installed.
PIPELINES: Json = {"assist_pipeline": {}, "ffmpeg": {"ffmpeg_bin": "true"}}


class House(Household):
    """Home Assistant, its mock Ollama and a client for both."""

    def __init__(
        self,
        port: int | None = None,
        custom_components: Path | None = CUSTOM_COMPONENTS,
        *,
        entry: Json | bool = True,
        llm: bool = True,
        satellites: bool = False,
        config: Json | None = None,
        directory: Path | None = None,
        python: Path = Path(sys.executable),
        env: Mapping[str, str] | None = None,
        install_requirements: bool = False,
        movable_clock: bool = False,
    ) -> None:
        """Describe a house; `async with` starts it.

        `entry` answers Jarvis Learning's form, or is False to leave it out. `llm` adds a core
        Ollama agent on the mock, and `satellites` a voice satellite in each area. `config` adds
        top-level keys to configuration.yaml. `directory` is deleted at the end unless it is given.
        `movable_clock` allows `wait`.
        """
        port = port or free_port()
        super().__init__(f"http://{HOST}:{port}")
        self.dir = directory or Path(tempfile.mkdtemp(prefix="house-"))
        self.instance = Instance(
            self.dir, port, python, env or {}, install_requirements, movable_clock
        )
        self.ollama = MockOllama()
        self.speakers = {}
        self.llm = ""  # Entity id of the Ollama agent.
        self.entry_id = ""  # Of Jarvis Learning.
        self._entry = entry
        self._wants_llm = llm
        self._is_temporary = directory is None
        manifests = custom_components.glob("*/manifest.json") if custom_components else ()
        voice: Json = {**PIPELINES, "assist_satellite": {}} if satellites else {}
        self.instance.configure(voice | (config or {}), (path.parent for path in manifests))

    async def __aenter__(self) -> Self:
        try:
            await self.ollama.start()
            await self.start()
            await self._move_in()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *exc_info: object) -> None:
        await self.close()

    @property
    def log(self) -> str:
        """Everything Home Assistant has printed, across restarts."""
        return self.instance.log

    @property
    def now(self) -> float:
        """The time in the house."""
        return time.time() + self.instance.seconds_ahead

    async def wait(self, seconds: float) -> None:
        """Skip time without a restart. It ends subscriptions, whose heartbeat could time out."""
        await self.disconnect()
        self.instance.move_clock(seconds)
        await self.ws({"type": "ping"})  # Wakes the event loop, which then runs what is due.

    async def wait_for_evening(self) -> datetime:
        """Skip to 20:00 tomorrow, far from the next period of the day, and return that time."""
        tomorrow = datetime.fromtimestamp(self.now, ZoneInfo(TIME_ZONE)) + timedelta(days=1)
        evening = tomorrow.replace(hour=20, minute=0, second=0)
        await self.wait(evening.timestamp() - self.now + 1)
        return evening

    async def start(self, timeout: float = 600) -> None:
        """Start Home Assistant and wait until it runs. Devices start in their initial state."""
        self.instance.launch()
        deadline = time.monotonic() + timeout
        while not await self._is_running():
            if not self.instance.is_alive or time.monotonic() > deadline:
                raise HouseError(f"Home Assistant did not start:\n{self.log}")
            await asyncio.sleep(0.2)

    async def stop(self) -> None:
        """Shut down in good order."""
        await self.disconnect()
        await self.instance.terminate()

    async def restart(self) -> None:
        """Stop, if still running, and start again."""
        await self.stop()
        await self.start()

    async def kill9(self) -> None:
        """Pull the plug. Follow with `start` or `restart`."""
        self.instance.kill()
        await self.disconnect()

    async def close(self) -> None:
        """Stop everything and clean up."""
        await self.stop()
        await self.ollama.stop()
        if self._is_temporary:
            shutil.rmtree(self.dir)

    async def _move_in(self) -> None:
        await self.create_entry("sim_house")
        devices = await self.ws({"type": "config/device_registry/list"})
        self.speakers = {device["area_id"]: device["id"] for device in devices if device["area_id"]}
        if self._wants_llm:
            self.llm = await self.add_ollama_agent(self.ollama, "Mock LLM")
        if self._entry is not False:
            answer = {} if self._entry is True else self._entry
            self.entry_id = await self.create_entry(DOMAIN, answer)

    async def _is_running(self) -> bool:
        if "Setup failed for custom integration 'sim_house'" in self.log:
            raise HouseError(f"The simulated house did not load:\n{self.log}")
        try:
            self.users = json.loads((self.dir / "users.json").read_text())
            return bool((await self.rest("GET", "/api/config"))["state"] == "RUNNING")
        except OSError, ValueError, aiohttp.ClientError, HouseError:
            return False
