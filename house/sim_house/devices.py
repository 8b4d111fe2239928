"""Devices that keep their state in memory and report it after a configurable lag."""

from collections.abc import Mapping
import contextvars
from typing import Any, override

from homeassistant.components import climate, cover, fan, light, lock, media_player, switch
from homeassistant.const import UnitOfTemperature
from homeassistant.core import callback
from homeassistant.helpers.entity import Entity, ToggleEntity
from homeassistant.util import slugify


class SimDevice(Entity):
    """A device. A change names entity properties, such as is_on or brightness."""

    _attr_should_poll = False
    domain: str
    initial: Mapping[str, Any] = {}

    def __init__(self, name: str, object_id: str | None = None) -> None:
        self._attr_name = name
        self._attr_unique_id = object_id or slugify(name)
        self.entity_id = f"{self.domain}.{self._attr_unique_id}"
        self.lag = 0.0
        self._apply(self.initial)

    @callback
    def report(self, changes: Mapping[str, Any]) -> None:
        """Change with no command behind it, as at the wall."""
        self._apply(changes)
        self.async_write_ha_state()

    def command(self, **changes: Any) -> None:
        """Carry out a command that came from Home Assistant."""
        if self.lag:
            # Like a radio message, the report does not inherit the caller's context variables.
            self.hass.loop.call_later(self.lag, self.report, changes, context=contextvars.Context())
        else:
            self.report(changes)

    def _apply(self, changes: Mapping[str, Any]) -> None:
        for name, value in changes.items():
            # Newer versions call the climate temperatures native_*.
            prefix = "_attr_native_" if hasattr(type(self), f"native_{name}") else "_attr_"
            setattr(self, prefix + name, value)


class OnOff(SimDevice, ToggleEntity):
    """A device that starts switched off."""

    _attr_is_on: bool | None = False

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.command(is_on=True)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.command(is_on=False)


class Light(OnOff, light.LightEntity):
    """A dimmable light."""

    domain = "light"
    _attr_brightness = 255
    _attr_color_mode = light.ColorMode.BRIGHTNESS
    _attr_supported_color_modes = {light.ColorMode.BRIGHTNESS}

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        values = {key: kwargs[key] for key in ("brightness", "color_temp_kelvin") if key in kwargs}
        self.command(is_on=True, **values)


class Lamp(Light):
    """A light that also has a colour temperature."""

    _attr_color_mode = light.ColorMode.COLOR_TEMP
    _attr_supported_color_modes = {light.ColorMode.COLOR_TEMP}
    _attr_color_temp_kelvin = 3000
    _attr_min_color_temp_kelvin = 2000
    _attr_max_color_temp_kelvin = 6500


class Switch(OnOff, switch.SwitchEntity):
    """A plug."""

    domain = "switch"


class Thermostat(SimDevice, climate.ClimateEntity):
    """A radiator thermostat."""

    domain = "climate"
    initial = {
        "temperature_unit": UnitOfTemperature.CELSIUS,
        "current_temperature": 20,
        "target_temperature": 20,
    }
    _attr_hvac_mode = climate.HVACMode.HEAT
    _attr_hvac_modes = [climate.HVACMode.OFF, climate.HVACMode.HEAT]
    _attr_supported_features = (
        climate.ClimateEntityFeature.TARGET_TEMPERATURE
        | climate.ClimateEntityFeature.TURN_ON
        | climate.ClimateEntityFeature.TURN_OFF
    )

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        self.command(target_temperature=kwargs["temperature"])

    @override
    async def async_set_hvac_mode(self, hvac_mode: climate.HVACMode) -> None:
        self.command(hvac_mode=hvac_mode)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.command(hvac_mode=climate.HVACMode.HEAT)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.command(hvac_mode=climate.HVACMode.OFF)


class Blind(SimDevice, cover.CoverEntity):
    """A blind that is at its position at once."""

    domain = "cover"
    _attr_device_class = cover.CoverDeviceClass.BLIND
    _attr_current_cover_position = 100
    _attr_supported_features = (
        cover.CoverEntityFeature.OPEN
        | cover.CoverEntityFeature.CLOSE
        | cover.CoverEntityFeature.SET_POSITION
    )

    @property
    @override
    def is_closed(self) -> bool:
        return self.current_cover_position == 0

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        self.command(current_cover_position=100)

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        self.command(current_cover_position=0)

    @override
    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self.command(current_cover_position=kwargs["position"])


class Player(SimDevice, media_player.MediaPlayerEntity):
    """A media player."""

    domain = "media_player"
    _attr_state = media_player.MediaPlayerState.PLAYING
    _attr_volume_level = 0.3
    _attr_supported_features = (
        media_player.MediaPlayerEntityFeature.VOLUME_SET
        | media_player.MediaPlayerEntityFeature.PLAY
        | media_player.MediaPlayerEntityFeature.PAUSE
        | media_player.MediaPlayerEntityFeature.TURN_ON
        | media_player.MediaPlayerEntityFeature.TURN_OFF
    )

    @override
    async def async_set_volume_level(self, volume: float) -> None:
        self.command(volume_level=volume)

    @override
    async def async_media_play(self) -> None:
        self.command(state=media_player.MediaPlayerState.PLAYING)

    @override
    async def async_media_pause(self) -> None:
        self.command(state=media_player.MediaPlayerState.PAUSED)

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self.command(state=media_player.MediaPlayerState.IDLE)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.command(state=media_player.MediaPlayerState.OFF)


class Lock(SimDevice, lock.LockEntity):
    """A lock."""

    domain = "lock"
    _attr_is_locked = True

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self.command(is_locked=True)

    @override
    async def async_unlock(self, **kwargs: Any) -> None:
        self.command(is_locked=False)


class Fan(SimDevice, fan.FanEntity):
    """A fan with speeds."""

    domain = "fan"
    _attr_percentage = 0
    _attr_supported_features = (
        fan.FanEntityFeature.SET_SPEED
        | fan.FanEntityFeature.TURN_ON
        | fan.FanEntityFeature.TURN_OFF
    )

    @override
    async def async_set_percentage(self, percentage: int) -> None:
        self.command(percentage=percentage)

    @override
    async def async_turn_on(
        self, percentage: int | None = None, preset_mode: str | None = None, **kwargs: Any
    ) -> None:
        self.command(percentage=percentage or 50)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self.command(percentage=0)
