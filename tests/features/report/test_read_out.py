"""The weekly report goes through the blueprint and text-to-speech to a satellite and a player."""

from pathlib import Path
import shutil

from homeassistant.components import assist_pipeline, assist_satellite, media_source, tts
from homeassistant.components.media_player import MediaPlayerEntityFeature
from homeassistant.setup import async_setup_component
import pytest

from custom_components import jarvis_learning
from custom_components.jarvis_learning.core.record import DAY
from house.sim_house.assist_satellite import Satellite
from house.sim_house.devices import Player
from house.sim_house.tts import Voice


async def words_in(hass, media_id):
    """Play the audio, which in the simulated house ends in its words."""
    token = (await media_source.async_resolve_media(hass, media_id, None)).url.rpartition("/")[2]
    stream = tts.async_get_stream(hass, token)
    audio = b"".join([chunk async for chunk in stream.async_stream_result()])
    return audio.rpartition(b"\0")[2].decode()


class AnnouncingSatellite(Satellite):
    _attr_supported_features = assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    said = ()

    async def async_announce(self, announcement):
        self.said += (await words_in(self.hass, announcement.original_media_id),)


class SpeakingPlayer(Player):
    _attr_supported_features = MediaPlayerEntityFeature.PLAY_MEDIA
    said = ()

    async def async_play_media(self, media_type, media_id, **kwargs):
        self.said += (await words_in(self.hass, media_id),)


@pytest.fixture
async def speakers(home):
    hass, satellite, player = home.hass, AnnouncingSatellite("kitchen"), SpeakingPlayer("Radio")
    hass.config.internal_url = "http://127.0.0.1:8123"
    for domain in ("media_source", "assist_satellite"):
        assert await async_setup_component(hass, domain, {})
    await hass.data[tts.DATA_COMPONENT].async_add_entities([Voice()])
    await hass.data[assist_satellite.DOMAIN].async_add_entities([satellite])
    await home.add(player, "kitchen")
    await assist_pipeline.async_update_pipeline(
        hass, assist_pipeline.async_get_pipeline(hass), tts_engine="tts.voice", tts_language="en"
    )
    shipped = Path(jarvis_learning.__file__).with_name("blueprints")
    source = next(shipped.rglob("weekly_report.yaml"))
    (folder := Path(hass.config.path("blueprints/automation/test"))).mkdir(parents=True)
    shutil.copy(source, folder)
    inputs = {"satellites": [satellite.entity_id], "speakers": [player.entity_id]}
    blueprint = {"path": "test/weekly_report.yaml", "input": inputs | {"tts": "tts.voice"}}
    config = {"automation": {"use_blueprint": blueprint}}
    assert await async_setup_component(hass, "automation", config)
    return satellite, player


async def test_sundays_report_is_read_out_once_and_nothing_at_night(home, speakers):
    await home.say(None, "turn on the kitchen light", at="kitchen")
    for seconds in (181, 6 * DAY - 181):
        await home.wait(seconds)
    await home.hass.async_block_till_done(wait_background_tasks=True)
    (report,) = await home.records("reports")
    spoken = " ".join(line.removeprefix("- ") for line in report["text"].splitlines() if line)
    assert [speaker.said for speaker in speakers] == [(spoken,), (spoken,)]

    await home.wait(DAY / 4)
    await home.call("generate_report")
    assert [len(speaker.said) for speaker in speakers] == [1, 1]
    assert len(await home.records("exchanges")) == 1
