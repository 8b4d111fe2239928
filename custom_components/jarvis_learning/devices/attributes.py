"""The values that corrections and rules can name."""

from dataclasses import dataclass, replace

# No room is heated to this many degrees Celsius, nor kept at so few Fahrenheit.
_WHOLE_DEGREES_FROM = 40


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

    def at(self, value: float) -> Attribute:
        """Return it as it is around a value: Fahrenheit and hot water go by whole degrees."""
        is_coarse = self.unit is None and value >= _WHOLE_DEGREES_FROM
        return replace(self, alike=1, step=1) if is_coarse else self


ATTRIBUTES = {
    "brightness": Attribute(("light",), alike=7),
    "position": Attribute(("cover", "valve"), alike=7),
    "volume": Attribute(("media_player",), alike=5),
    "speed": Attribute(("fan",), alike=7),
    "temperature": Attribute(("climate", "water_heater"), 0.5, -40, 250, step=0.1, unit=None),
    "color_temperature": Attribute(("light",), 250, 1000, 12000, step=10, unit="K"),
}
