"""A Home Assistant core in this process: the simulated house, built out to any size.

It imports nothing of the integration, so that the integration's code counts as memory.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
import itertools
import time
from typing import Any

from .clock import SkippingLoop

# isort: split
from homeassistant.components import assist_pipeline, conversation
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import area_registry as ar, chat_session
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import MockConfigEntry

from house.sim_house.devices import Fan, Light, SimDevice, Switch
from house.sim_house.furnishing import async_furnish, async_place
from tests.support.home import DOMAIN, Home, running_hass

ROOMS = ("Pantry", "Cellar", "Attic", "Laundry", "Hallway", "Bathroom", "Nursery", "Studio")
WINGS = ("", "North ", "South ", "East ", "West ")
PLACES = ("Ceiling", "Easel", "Shelf", "Nook", "Corner", "Mirror", "Sofa", "Wall", "Table", "Bar")
KINDS = ((Light, "Lamp"), (Light, "Strip"), (Switch, "Plug"), (Switch, "Relay"), (Fan, "Fan"))
PEOPLE = ("anna", "ben", "clara", "david")
_UNUSED = ("stt_engine", "stt_language", "tts_engine", "tts_language", "tts_voice")


@dataclass
class House:
    """The house, with or without the integration."""

    hass: HomeAssistant
    home: Home
    devices: list[SimDevice]
    entry: Any = None
    pipelines: dict[str, Any] = field(default_factory=dict)
    run: Callable[[Coroutine[Any, Any, Any]], Any] = asyncio.run

    @property
    def coordinator(self) -> Any:
        return self.entry.runtime_data

    @property
    def lamps(self) -> list[SimDevice]:
        return [device for device in self.devices if str(device.name).endswith("Lamp")]

    def speaker(self, who: int) -> tuple[str, str]:
        """Return the user and the device of one of four people, each at a speaker."""
        users, devices = list(self.home.users.values()), list(self.home.speakers.values())
        return users[who % len(PEOPLE)].id, devices[who % len(PEOPLE)]

    async def add_integration(self, options: dict[str, Any] | None = None, **data: str) -> None:
        self.entry = MockConfigEntry(domain=DOMAIN, data=data, options=options or {})
        self.entry.add_to_hass(self.hass)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.hass.async_block_till_done(wait_background_tasks=False)

    async def call(self, service: str, /, **data: Any) -> Any:
        services = self.hass.services
        return await services.async_call(DOMAIN, service, data, True, return_response=True)

    async def skip(self, seconds: float) -> None:
        assert isinstance(self.hass.loop, SkippingLoop)
        await self.hass.loop.skip(seconds)

    async def say(self, text: str, who: int, conversation_id: str | None = None) -> Any:
        """Ask the built-in agent directly, as one of the people."""
        user_id, device_id = self.speaker(who)
        return await conversation.async_converse(
            self.hass, text, conversation_id, Context(user_id=user_id), "en", device_id=device_id
        )

    async def toggle(self, lamp: Any, who: int, conversation_id: str | None = None) -> None:
        """Have the built-in agent really switch a lamp."""
        was_on = lamp.is_on
        await self.say(f"turn {'off' if was_on else 'on'} the {lamp.name}", who, conversation_id)
        assert lamp.is_on != was_on, f"The agent did not switch {lamp.name}"

    async def add_pipeline(self, agent: str = conversation.HOME_ASSISTANT_AGENT) -> None:
        # No audio is converted, so FFmpeg need not be installed.
        await async_setup_component(self.hass, "ffmpeg", {"ffmpeg": {"ffmpeg_bin": "true"}})
        assert await async_setup_component(self.hass, "assist_pipeline", {})
        store = self.hass.data["assist_pipeline"].pipeline_store
        self.pipelines[agent] = await store.async_create_item(
            dict.fromkeys((*_UNUSED, "wake_word_entity", "wake_word_id"))
            | dict.fromkeys(("name", "language", "conversation_language"), "en")
            | {"conversation_engine": agent, "prefer_local_intents": False}
        )

    async def speak(
        self, text: str, at: str = "office", agent: str = conversation.HOME_ASSISTANT_AGENT
    ) -> float:
        """Say a sentence at a satellite, and return the CPU seconds until the reply."""
        started, context, replies = time.process_time(), Context(), []

        def note(event: assist_pipeline.PipelineEvent) -> None:
            if event.type == "intent-end" and event.data:
                replies.append((time.process_time(), event.data["intent_output"]["response"]))

        with chat_session.async_get_chat_session(self.hass, None, context=context) as session:
            run = assist_pipeline.PipelineRun(
                self.hass,
                context=context,
                pipeline=self.pipelines[agent],
                start_stage=assist_pipeline.PipelineStage.INTENT,
                end_stage=assist_pipeline.PipelineStage.INTENT,
                event_callback=note,
            )
            given = assist_pipeline.PipelineInput(
                run=run, session=session, intent_input=text, device_id=self.home.speakers[at]
            )
            await given.validate()
            await self.hass.async_create_task(given.execute())
        ((replied, response),) = replies
        assert response["response_type"] != "error", (text, response["speech"])
        return replied - started


@asynccontextmanager
async def furnished(entities: int) -> AsyncIterator[House]:
    """Yield a house with this many exposed entities, from 30 to 2,030."""
    async with running_hass() as hass:
        home = Home(hass, await async_furnish(hass))
        devices, areas = list(home.devices.values()), ar.async_get(hass)
        more = itertools.product(WINGS, ROOMS, PLACES, KINDS)
        for wing, room, place, (kind, label) in itertools.islice(more, entities - len(devices)):
            area = areas.async_get_or_create(wing + room)
            devices.append(await async_place(hass, kind(f"{area.name} {place} {label}"), area.id))
        await home.move_in(PEOPLE)
        await hass.async_block_till_done()
        yield House(hass, home, devices)


@contextmanager
def house_of(entities: int) -> Iterator[House]:
    """Yield a house with a pipeline, in a loop of its own that `house.run` enters."""
    with asyncio.Runner(loop_factory=SkippingLoop) as runner:
        stack = AsyncExitStack()
        house = runner.run(stack.enter_async_context(furnished(entities)))
        house.run = runner.run
        try:
            house.run(house.add_pipeline())
            yield house
        finally:
            runner.run(stack.aclose())
