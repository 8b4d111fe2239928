"""Voice satellites that hear text and run it through a whole pipeline."""

from collections.abc import AsyncIterator
from typing import Any, override

from homeassistant.components import assist_pipeline, assist_satellite, intent, tts
from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN

FRAME_BYTES = 320  # The pipeline drops what does not fill a frame of 10 ms.


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Make the speaker of every area a satellite."""
    satellites = {area.id: Satellite(area.id) for area in ar.async_get(hass).async_list_areas()}
    hass.data[DOMAIN] = satellites
    add_entities(satellites.values())


class Satellite(assist_satellite.AssistSatelliteEntity):
    """The satellite `assist_satellite.AREA_speaker`."""

    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.START_CONVERSATION

    def __init__(self, area_id: str) -> None:
        self.entity_id = f"assist_satellite.{area_id}_speaker"
        self._attr_unique_id = area_id
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, area_id)})
        self._events: dict[PipelineEventType, Any] = {}
        self._is_streaming = False

    @override
    async def async_added_to_hass(self) -> None:
        """Take timers, as a real satellite does. They ring unheard."""
        await super().async_added_to_hass()
        if self.device_entry is not None:
            device_id = self.device_entry.id
            self.async_on_remove(
                intent.async_register_timer_handler(self.hass, device_id, lambda *_: None)
            )

    async def async_hear(self, text: str, agent: str, language: str, prefer_local: bool) -> Any:
        """Run a sentence through the preferred pipeline and return the conversation result.

        It also tells whether the satellite `chimed` in place of speaking, and what it `streamed`.
        """
        await _async_set_pipeline(self.hass, agent, language, prefer_local)
        self._events.clear()
        self._is_streaming = False
        await self.async_accept_pipeline_from_satellite(_audio(text))
        self.tts_response_finished()
        if PipelineEventType.INTENT_END not in self._events:
            raise HomeAssistantError(str(self._events.get(PipelineEventType.ERROR)))
        speaking = self._events.get(PipelineEventType.TTS_START, {})
        return self._events[PipelineEventType.INTENT_END]["intent_output"] | {
            "chimed": speaking.get("acknowledge_override", False),
            "streamed": await self._async_play() if self._is_streaming else None,
        }

    async def _async_play(self) -> str:
        """Play the reply to its end, which never comes if its stream was left open."""
        token = self._events[PipelineEventType.RUN_START]["tts_output"]["token"]
        if (stream := tts.async_get_stream(self.hass, token)) is None:
            raise HomeAssistantError("There is nothing to play")
        audio = b"".join([chunk async for chunk in stream.async_stream_result()])
        return audio.rpartition(b"\0")[2].decode()

    @override
    async def async_start_conversation(
        self, start_announcement: assist_satellite.AssistSatelliteAnnouncement
    ) -> None:
        """Ask the question unheard. The next sentence is its answer."""

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        self._events[event.type] = event.data
        self._is_streaming |= "tts_start_streaming" in (event.data or {})

    @override
    def async_get_configuration(self) -> assist_satellite.AssistSatelliteConfiguration:
        return assist_satellite.AssistSatelliteConfiguration([], [], max_active_wake_words=0)

    @override
    async def async_set_configuration(
        self, config: assist_satellite.AssistSatelliteConfiguration
    ) -> None:
        raise HomeAssistantError("This satellite has no wake words")


async def _audio(text: str) -> AsyncIterator[bytes]:
    audio = text.encode()
    yield audio + b" " * (-len(audio) % FRAME_BYTES)


async def _async_set_pipeline(
    hass: HomeAssistant, agent: str, language: str, prefer_local: bool
) -> None:
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        conversation_engine=agent,
        conversation_language=language,
        language=language,
        prefer_local_intents=prefer_local,
        stt_engine="stt.ears",
        stt_language=language,
        tts_engine="tts.voice",
        tts_language=language,
    )
