"""What the people of the simulated house can do."""

import asyncio
from collections.abc import Awaitable, Callable
import json
import re
import time
from typing import Any

from .client import Client, HouseError, Json
from .mock_ollama import MODEL, MockOllama
from .sim_house.plan import ADMIN, domain_of

DOMAIN = "jarvis_learning"


class Household(Client):
    """Speaks, works the devices and sets integrations up."""

    speakers: dict[str, str]  # Area id to device id.

    async def say(
        self,
        user: str,
        text: str,
        agent: str | None = None,
        conversation_id: str | None = None,
        language: str | None = None,
        device_id: str | None = None,
        *,
        at: str | None = None,
    ) -> Json:
        """Say a sentence, at an area's speaker if `at` names one. The reply is under "speech"."""
        options = {
            "agent_id": agent,
            "conversation_id": conversation_id,
            "language": language,
            "device_id": self.speakers[at] if at else device_id,
        }
        given = {key: value for key, value in options.items() if value}
        return _with_speech(
            await self.ws({"type": "conversation/process", "text": text, **given}, user)
        )

    async def hear(
        self,
        area: str,
        text: str,
        agent: str | None = None,
        language: str = "en",
        prefer_local: bool = False,
    ) -> Json:
        """Speak to the satellite of an area, through a whole voice pipeline. Returns as `say`."""
        data = {"area": area, "text": text, "language": language, "prefer_local": prefer_local}
        data["agent"] = agent or "conversation.home_assistant"
        return _with_speech(await self.call_service(ADMIN, "sim_house", "hear", data, True))

    async def call(self, service: str, user: str = ADMIN, /, **data: Any) -> Any:
        """Call a service of Jarvis Learning and return its response."""
        return await self.call_service(user, DOMAIN, service, data, return_response=True)

    async def records(self, kind: str, user: str = ADMIN, **data: Any) -> Any:
        """Return the records of a kind, the newest first."""
        return (await self.call("list_records", user, kind=kind, **data))["items"]

    async def app(self, user: str, service: str, entity_id: str, **data: Any) -> None:
        """Work a device from the app."""
        await self.call_service(
            user, domain_of(entity_id), service, data | {"entity_id": entity_id}
        )

    async def wall(self, entity_id: str, **changes: Any) -> None:
        """Change a device by hand, without a user.

        The changes are is_on, brightness, color_temp_kelvin, target_temperature, hvac_mode,
        current_cover_position, volume_level, state, is_locked or percentage.
        """
        await self._simulate("wall", device=entity_id, **changes)

    async def set_available(self, entity_id: str, available: bool) -> None:
        """Take a device off the network, or bring it back."""
        await self.wall(entity_id, available=available)

    async def set_lag(self, entity_id: str, seconds: float) -> None:
        """Make a device report the effect of a command this many seconds late."""
        await self._simulate("set_lag", device=entity_id, seconds=seconds)

    async def add_device(self, entity_id: str, area: str, en: str, de: str) -> None:
        """Add a device with an English name and a German alias, until the next restart."""
        await self._simulate("add", entity_id=entity_id, area=area, en=en, de=de)

    async def until[T](self, probe: Callable[[], Awaitable[T | None]], timeout: float = 30) -> T:
        """Ask again and again until the answer is truthy, and return it."""
        deadline = time.monotonic() + timeout
        while not (answer := await probe()):
            if time.monotonic() > deadline:
                raise HouseError(f"Still {answer!r} after {timeout} seconds")
            await asyncio.sleep(0.1)
        return answer

    def login_script(self, user: str = ADMIN) -> str:
        """Return JavaScript that logs a browser in, for Playwright's `add_init_script`."""
        tokens = {
            "access_token": self.users[user]["token"],
            "hassUrl": self.url,
            "expires": (time.time() + 86400) * 1000,
        }
        return f"localStorage.setItem('hassTokens', {json.dumps(json.dumps(tokens))})"

    async def create_entry(self, domain: str, *answers: Json) -> str:
        """Run a config flow, one answer for each form or menu, and return the entry id."""
        return str((await self._flow("flow", domain, answers))["result"]["entry_id"])

    async def set_options(self, entry_id: str, *answers: Json) -> None:
        """Run an options flow, one answer for each form or menu."""
        await self._flow("options/flow", entry_id, answers)

    async def create_subentry(self, entry_id: str, kind: str, *answers: Json) -> None:
        """Run a subentry flow, one answer for each form or menu."""
        await self._flow("subentries/flow", [entry_id, kind], answers)

    async def add_ollama_agent(self, server: MockOllama, name: str) -> str:
        """Add a core Ollama agent with the Assist API on a started mock; return its entity id."""
        entry_id = await self.create_entry("ollama", {"url": server.url})
        agent = {"name": name, "model": MODEL, "llm_hass_api": ["assist"]}
        await self.create_subentry(entry_id, "conversation", agent)
        entity_id = "conversation." + re.sub(r"\W+", "_", name.lower())
        await self.until(lambda: self.state(entity_id))
        return entity_id

    async def _simulate(self, service: str, **data: Any) -> None:
        await self.call_service(ADMIN, "sim_house", service, data)

    async def _flow(self, kind: str, handler: str | list[str], answers: tuple[Json, ...]) -> Json:
        path = f"/api/config/config_entries/{kind}"
        step: Json = await self.rest("POST", path, {"handler": handler})
        for answer in answers:
            if "step_id" not in step:
                raise HouseError(f"The flow ended before it had every answer: {step}")
            step = await self.rest("POST", f"{path}/{step['flow_id']}", answer)
        if step["type"] != "create_entry":
            raise HouseError(f"The flow did not finish: {step}")
        await self._simulate("flush")
        return step


def _with_speech(result: Json) -> Json:
    return result | {"speech": result["response"]["speech"].get("plain", {}).get("speech", "")}
