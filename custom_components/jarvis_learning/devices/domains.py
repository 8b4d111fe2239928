"""One entry for each domain. Of those that share an attribute, the first is meant by its name."""

from .entry import Control, Domain, Intent, attribute, state_in
from .values import ANY_VALUE, Data, Value, number, percent, share, text

_WARM_WHITE_HUES = (15, 60)
_PALE = 25
_COLOR_MODES = ("hs", "xy", "rgb", "rgbw", "rgbww")
_WHITE_MODES = (*_COLOR_MODES, "color_temp")
_DIMMING_MODES = (*_WHITE_MODES, "brightness", "white")


def _switching(on: int = 0, off: int = 0) -> dict[Value, Intent]:
    return {True: Intent("HassTurnOn", feature=on), False: Intent("HassTurnOff", feature=off)}


def _white(_state: str, data: Data) -> Value | None:
    """Read a white in another colour mode as no news. A real colour is."""
    if (kelvin := number(data.get("color_temp_kelvin"))) is not None:
        return kelvin
    hue, saturation = data.get("hs_color") or (None, 0)
    if hue is None or saturation <= _PALE or _WARM_WHITE_HUES[0] <= hue <= _WARM_WHITE_HUES[1]:
        return None
    return "coloured"


def _position(state: str, data: Data) -> float:
    """Count one that only knows open and closed as there when it is on its way."""
    if (position := number(data.get("current_position"))) is not None:
        return position
    return 0 if state in ("closed", "closing") else 100


def _cleaner(working: str, start: str, dock: str) -> dict[str, Control]:
    return {
        "cleaning": Control(state_in(working, unless="error"), set_to={True: Intent(start)}),
        "home": Control(
            state_in("docked", "returning", unless="error"), set_to={True: Intent(dock)}
        ),
    }


_IS_ON = Control(state_in("on"), set_to=_switching())
_MOVING = Control(lambda state, _: state in ("opening", "closing") or None)
_STATE = Control(lambda state, _: text(state))
_ON_OR_OFF = Control(lambda state, _: {"on": True, "off": False}.get(state))
_PLAIN = {
    "power": _ON_OR_OFF,
    "state": Control(lambda state, _: None if state in ("on", "off") else text(state)),
}
_RANGE = {
    "temperature_low": Control(attribute("target_temp_low")),
    "temperature_high": Control(attribute("target_temp_high")),
}
_SWITCH = _PLAIN | {"power": Control(_ON_OR_OFF.read, set_to=_switching())}
_NUMBER = Domain(
    {"value": Control(lambda state, _: number(state))},
    {"increment": {"value": ANY_VALUE}, "decrement": {"value": ANY_VALUE}},
)

DOMAINS: dict[str, Domain] = {
    "light": Domain(
        {
            "power": _IS_ON,
            "brightness": Control(
                attribute("brightness", percent),
                Intent("HassLightSet", "brightness", color_modes=_DIMMING_MODES),
            ),
            "color_temperature": Control(
                _white, Intent("HassLightSet", "temperature", color_modes=_WHITE_MODES)
            ),
            "hue": Control(
                lambda _, data: number((data.get("hs_color") or [None])[0]),
                Intent("HassLightSet", "color", color_modes=_COLOR_MODES),
            ),
            "effect": Control(attribute("effect", text)),
        },
        usual="brightness",
        switched_by_value=True,
        worked_together=True,
        named=True,
    ),
    "fan": Domain(
        {
            "power": _IS_ON,
            "speed": Control(  # In a preset such as "auto" the fan chooses its own speed.
                lambda _, data: None if data.get("preset_mode") else number(data.get("percentage")),
                Intent("HassFanSetSpeed", "percentage", feature=1),
            ),
            "preset": Control(lambda _, data: text(data.get("preset_mode") or "")),
            "oscillating": Control(attribute("oscillating", bool)),
        },
        {"increase_speed": {"speed": ANY_VALUE}, "decrease_speed": {"speed": ANY_VALUE}},
        usual="speed",
        switched_by_value=True,
        worked_together=True,
        named=True,
    ),
    "humidifier": Domain(
        {
            "power": _IS_ON,
            "humidity": Control(
                attribute("humidity"), Intent("HassHumidifierSetpoint", "humidity")
            ),
            "mode": Control(attribute("mode", text), Intent("HassHumidifierMode", "mode")),
        },
        usual="humidity",
        named=True,
    ),
    "climate": Domain(
        {
            "power": Control(lambda state, _: state != "off", set_to=_switching(on=256, off=128)),
            "mode": _STATE,
            "temperature": Control(
                attribute("temperature"),
                Intent("HassClimateSetTemperature", "temperature", feature=1),
            ),
            **_RANGE,
            "humidity": Control(attribute("humidity")),
            "preset": Control(attribute("preset_mode", text)),
            "fan_mode": Control(
                attribute("fan_mode", text), Intent("HassClimateSetFanMode", "fan_mode")
            ),
        },
        usual="temperature",
        worked_together=True,
        named=True,
    ),
    "water_heater": Domain(
        {
            "power": Control(lambda state, _: state != "off", set_to=_switching()),
            "mode": _STATE,
            "temperature": Control(attribute("temperature")),
            **_RANGE,
        },
        usual="temperature",
        named=True,
    ),
    "cover": Domain(
        {
            "position": Control(
                _position,
                Intent("HassSetPosition", "position", feature=4),
                {100: Intent("HassTurnOn"), 0: Intent("HassTurnOff")},
            ),
            "tilt": Control(attribute("current_tilt_position")),
            "moving": _MOVING,
        },
        {
            "open_cover": {"position": 100},
            "close_cover": {"position": 0},
            "open_cover_tilt": {"tilt": 100},
            "close_cover_tilt": {"tilt": 0},
        },
        usual="position",
        worked_together=True,
        guarded_classes=("garage", "gate", "door"),
        named=True,
    ),
    "valve": Domain(
        {"position": Control(_position), "moving": _MOVING},
        {"open_valve": {"position": 100}, "close_valve": {"position": 0}},
        usual="position",
        guarded=True,
    ),
    "media_player": Domain(
        {
            "power": Control(
                lambda state, _: state not in ("off", "standby"), set_to=_switching(on=128, off=256)
            ),
            "playing": Control(
                state_in("playing", "buffering"),
                set_to={True: Intent("HassMediaUnpause"), False: Intent("HassMediaPause")},
            ),
            "idle": Control(lambda state, _: state in ("idle", "on") or None),
            "volume": Control(
                attribute("volume_level", share), Intent("HassSetVolume", "volume_level", feature=4)
            ),
            "muted": Control(
                attribute("is_volume_muted", bool),
                set_to={
                    True: Intent("HassMediaPlayerMute"),
                    False: Intent("HassMediaPlayerUnmute"),
                },
            ),
            "source": Control(attribute("source", text)),
        },
        {
            **{service: {"playing": True} for service in ("media_play", "play_media")},
            **{service: {"playing": False} for service in ("media_pause", "media_stop")},
            **{service: {"volume": ANY_VALUE} for service in ("volume_up", "volume_down")},
        },
        toggles={"media_play_pause": "playing"},
        usual="volume",
        named=True,
    ),
    "vacuum": Domain(
        _cleaner("cleaning", "HassVacuumStart", "HassVacuumReturnToBase"),
        {
            **{service: {"cleaning": True} for service in ("start", "clean_area")},
            **{service: {"cleaning": False} for service in ("pause", "stop")},
            "return_to_base": {"home": True},
        },
        roams=True,
        named=True,
    ),
    "lawn_mower": Domain(
        _cleaner("mowing", "HassLawnMowerStartMowing", "HassLawnMowerDock"),
        {"start_mowing": {"cleaning": True}, "pause": {"cleaning": False}, "dock": {"home": True}},
        roams=True,
        named=True,
    ),
    "lock": Domain(
        {"locked": Control(state_in("locked", "locking", unless="jammed"))},
        {"lock": {"locked": True}, "unlock": {"locked": False}, "open": {"locked": False}},
        guarded=True,
        named=True,
    ),
    "alarm_control_panel": Domain(
        {"state": Control(lambda now, _: now if now.startswith(("armed", "disarmed")) else None)},
        {"alarm_disarm": {"state": "disarmed"}}
        | {
            f"alarm_arm_{mode}": {"state": f"armed_{mode}"}
            for mode in ("home", "away", "night", "vacation", "custom_bypass")
        },
        guarded=True,
    ),
    "siren": Domain(_PLAIN, guarded=True),
    "timer": Domain(
        {"running": Control(state_in("active"))},
        {"start": {"running": True}, "pause": {"running": False}, "cancel": {"running": False}},
    ),
    "switch": Domain(_SWITCH, relay=True, named=True),
    "input_boolean": Domain(_SWITCH, relay=True),
    **dict.fromkeys(("number", "input_number", "counter"), _NUMBER),
    **dict.fromkeys(("select", "input_select"), Domain({"state": _STATE})),
    # These have no intent here: nobody can tell whether one unlocks a door.
    "scene": Domain(runs_others=True),
    "script": Domain(runs_others=True, relay=True),
    **dict.fromkeys(("button", "input_button"), Domain(relay=True)),
    **dict.fromkeys(("assist_satellite", "notify"), Domain()),
    **dict.fromkeys(("todo", "tts"), Domain(passive=True)),
    **dict.fromkeys(
        ("sensor", "binary_sensor", "person", "device_tracker", "zone", "sun", "weather"),
        Domain(_PLAIN, passive=True),
    ),
    **dict.fromkeys(
        ("update", "event", "calendar", "conversation", "stt", "image"),
        Domain(_PLAIN, passive=True),
    ),
}
NAMED_DOMAINS = tuple(domain for domain, entry in DOMAINS.items() if entry.named)
_ANY_OTHER = Domain(_PLAIN)


def entry_of(domain: str) -> Domain:
    """Return a domain's entry. One that has none is on, off or in some state."""
    return DOMAINS.get(domain, _ANY_OTHER)
