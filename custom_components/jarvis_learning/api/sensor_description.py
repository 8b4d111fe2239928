"""How a sensor is described."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorEntityDescription, SensorStateClass
from homeassistant.helpers.typing import StateType

from ..runtime import Runtime


@dataclass(frozen=True, kw_only=True)
class LearningSensorDescription[T](SensorEntityDescription):
    """A sensor. Its functions run up to once a second, so they must not scan a long table."""

    state_class: SensorStateClass | None = SensorStateClass.MEASUREMENT
    topics: frozenset[str]
    """The tables whose changes it shows."""
    value_fn: Callable[[T, str | None], StateType | datetime]
    """Gets the feature's parts and the stable id of the sensor's person, or None for everyone."""
    attributes_fn: Callable[[Runtime, T, str | None], Mapping[str, Any]] | None = None
    personal: bool = False
    """Each person gets one too, named by the translation key `person_<key>` with `{person}`."""


def percent(share: float | None) -> float | None:
    """Return a share as a sensor shows it."""
    return None if share is None else round(share * 100, 1)


def without(figures: dict[str, Any], *keys: str) -> dict[str, Any]:
    """Return the figures that are left for the attributes."""
    return {key: value for key, value in figures.items() if key not in keys}
