"""Text to speech that nobody listens to."""

from collections.abc import AsyncGenerator
from typing import Any, override

from homeassistant.components import tts
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import LANGUAGES

SILENT_MP3_FRAME = b"\xff\xfb\x90\x00".ljust(417, b"\0")


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the engine."""
    add_entities([Voice()])


class Voice(tts.TextToSpeechEntity):
    """Answers with silence. A stream has its words after the silence, for the satellite to read."""

    _attr_name = "Voice"
    _attr_unique_id = "voice"
    _attr_default_language = LANGUAGES[0]
    _attr_supported_languages = LANGUAGES

    @override
    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> tts.TtsAudioType:
        return "mp3", SILENT_MP3_FRAME * 8

    @override
    async def async_stream_tts_audio(self, request: tts.TTSAudioRequest) -> tts.TTSAudioResponse:
        async def audio() -> AsyncGenerator[bytes]:
            yield SILENT_MP3_FRAME * 8
            async for words in request.message_gen:
                yield words.encode()

        return tts.TTSAudioResponse("mp3", audio())
