"""What holds for an aspect in every domain. Those that rules can name are called attributes."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Any

from .domains import DOMAINS
from .values import ANY_VALUE, Data, Value, number, percent, share, text

# No room is heated to this many degrees Celsius, nor kept at so few Fahrenheit.
_WHOLE_DEGREES_FROM = 40
_KELVIN_ROUNDING_SHARE = 0.07


@dataclass(frozen=True, slots=True)
class Aspect:
    """One part of a device's state."""

    name: str
    fields: Mapping[str, Callable[[Any], Value | None]] = field(default_factory=dict)
    """The fields of a service call that set it, and how each is read."""
    _: KW_ONLY
    noise: float = 0
    """What a device's own reports wander by."""
    rounding: Callable[[float, Data], float] | None = None
    """How far a device with these attributes may round a value."""
    in_degrees: bool = False
    switches: bool = False
    """It is what "on" and "off" come to in some domain."""
    left_open: bool = False
    """A bare "turn on" leaves it to the device, and a person may then want it otherwise."""
    lost_when_off: bool = False
    drifts: bool = False
    """Devices and their hubs shift it through the day by themselves."""
    incidental: bool = False
    """Unless a call asked for it, it says nothing about what was wanted."""
    resting: bool | None = None
    """Locks lock themselves, vacuums go home and timers run out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Attribute(Aspect):
    """A number that corrections and rules can name."""

    alike: float
    """How far apart two values may be and still mean the same preference."""
    unit: str | None = "%"
    """None for the house's unit of temperature."""
    lowest: float = 0
    highest: float = 100
    limits: tuple[str, str] | None = None
    """The attributes in which a device states a range of its own."""
    step: float = 1
    """What a learned value is rounded to."""
    nudge: float = 20
    """A step with no number, such as "brighter"."""

    @property
    def domains(self) -> tuple[str, ...]:
        """The domains that have it. The first is meant where a sentence names no device."""
        return tuple(domain for domain, entry in DOMAINS.items() if self.name in entry.aspects)

    def at(self, value: float) -> Attribute:
        """Return it as it is around a value: Fahrenheit and hot water go by whole degrees."""
        is_coarse = self.in_degrees and value >= _WHOLE_DEGREES_FROM
        return replace(self, alike=1, step=1) if is_coarse else self

    def nudge_in(self, temperature_unit: str) -> float:
        """Return the step with no number in a house with this unit."""
        return self.nudge * 2 if self.in_degrees and temperature_unit == "°F" else self.nudge


def _off_the_grid(wanted: float, data: Data) -> float:
    step = number(data.get("target_temp_step")) or 1
    rest = round(wanted % step, 2)
    return 0 if rest in (0, step) else round(max(rest, step - rest) + 0.01, 2)


def _nearest_white(kelvin: float, data: Data) -> float:
    """Allow for a light that takes any colour temperature, and shows the nearest that it can."""
    lowest = number(data.get("min_color_temp_kelvin")) or kelvin
    highest = number(data.get("max_color_temp_kelvin")) or kelvin
    return kelvin * _KELVIN_ROUNDING_SHARE + max(lowest - kelvin, kelvin - highest, 0)


_DEGREES: dict[str, Any] = {"noise": 0.26, "rounding": _off_the_grid, "in_degrees": True}
_ALL = (
    Attribute(
        "brightness",
        {
            "brightness": lambda value: percent(value) if number(value) else 0,
            "brightness_pct": number,
            **dict.fromkeys(("brightness_step", "brightness_step_pct"), lambda _: ANY_VALUE),
        },
        noise=2.5,
        rounding=lambda *_: 4,
        alike=7,
        left_open=True,
        lost_when_off=True,
    ),
    Attribute("position", {"position": number}, noise=3, alike=7, switches=True),
    Attribute(
        "volume", {"volume_level": share}, noise=1.5, rounding=lambda *_: 3, alike=5, nudge=10
    ),
    Attribute(
        "speed",
        {"percentage": number},
        noise=1.5,
        rounding=lambda _, data: (number(data.get("percentage_step")) or 1) - 0.01,
        alike=7,
        left_open=True,
        lost_when_off=True,
    ),
    Attribute(
        "temperature",
        {"temperature": number},
        **_DEGREES,
        alike=0.5,
        unit=None,
        lowest=-40,
        highest=250,
        limits=("min_temp", "max_temp"),
        step=0.1,
        nudge=1,
        left_open=True,
    ),
    Attribute(
        "color_temperature",
        {"color_temp_kelvin": number},
        noise=120,
        rounding=_nearest_white,
        alike=250,
        unit="K",
        lowest=1000,
        highest=12000,
        step=10,
        nudge=500,
        left_open=True,
        drifts=True,
        incidental=True,
    ),
    Attribute(
        "humidity",
        {"humidity": number},
        noise=0.9,
        rounding=lambda _, data: (number(data.get("target_humidity_step")) or 5) / 2,
        alike=3,
        limits=("min_humidity", "max_humidity"),
        left_open=True,
    ),
    Aspect("temperature_low", {"target_temp_low": number}, **_DEGREES),
    Aspect("temperature_high", {"target_temp_high": number}, **_DEGREES),
    Aspect("hue", noise=12, rounding=lambda *_: 25, incidental=True),
    Aspect("effect", {"effect": text}, incidental=True),
    Aspect("mode", dict.fromkeys(("hvac_mode", "operation_mode", "mode"), text)),
    Aspect("preset", {"preset_mode": text}),
    Aspect("fan_mode", {"fan_mode": text}),
    Aspect("tilt", {"tilt_position": number}, noise=3),
    Aspect("oscillating", {"oscillating": bool}),
    Aspect("muted", {"is_volume_muted": bool}),
    Aspect("source", {"source": text}, incidental=True),
    Aspect("state", {"option": text}),
    Aspect("value", rounding=lambda _, data: (number(data.get("step")) or 0) / 2),
    Aspect("power", switches=True),
    Aspect("home"),
    Aspect("playing", switches=True, lost_when_off=True),
    Aspect("idle", incidental=True),
    Aspect("moving", incidental=True),
    Aspect("locked", resting=True),
    Aspect("cleaning", resting=False),
    Aspect("running", resting=False),
)
ASPECTS = {aspect.name: aspect for aspect in _ALL}
ATTRIBUTES = {aspect.name: aspect for aspect in _ALL if isinstance(aspect, Attribute)}


def aspect_of(name: str) -> Aspect:
    """Return an aspect's facts. A stored watch may name one that has none."""
    return ASPECTS.get(name) or Aspect(name)
