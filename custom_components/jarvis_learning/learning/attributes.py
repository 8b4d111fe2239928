"""The values that corrections and rules can name."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Attribute:
    """Where an attribute occurs, its range, and its unit (None for the house's temperature)."""

    domains: tuple[str, ...]
    alike: float
    """How far apart two values may be and still mean the same wish."""
    lowest: float = 0
    highest: float = 100
    step: float = 1
    unit: str | None = "%"


ATTRIBUTES = {
    "brightness": Attribute(("light",), alike=7),
    "position": Attribute(("cover", "valve"), alike=7),
    "volume": Attribute(("media_player",), alike=5),
    "speed": Attribute(("fan",), alike=7),
    "temperature": Attribute(("climate", "water_heater"), 0.5, -40, 250, step=0.1, unit=None),
    "color_temperature": Attribute(("light",), 250, 1000, 12000, step=10, unit="K"),
}
