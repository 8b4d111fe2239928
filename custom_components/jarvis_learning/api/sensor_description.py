"""How a sensor is described."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.components.sensor import SensorEntityDescription
from homeassistant.helpers.typing import StateType

from ..coordinator import LearningCoordinator


@dataclass(frozen=True, kw_only=True)
class LearningSensorDescription(SensorEntityDescription):
    """A sensor. Its functions run up to once a second, so they must not scan a long table."""

    topics: frozenset[str]
    """The tables whose changes it shows."""
    value_fn: Callable[[LearningCoordinator, str | None], StateType | datetime]
    """Gets the stable id of the sensor's person, or None for the whole household."""
    attributes_fn: Callable[[LearningCoordinator, str | None], Mapping[str, Any]] | None = None
    personal: bool = False
    """Each person gets one too, named by the translation key `person_<key>` with `{person}`."""
